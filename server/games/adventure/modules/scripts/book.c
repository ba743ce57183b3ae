#include "games/adventure/modules/scripts/book.h"

#include <stdlib.h>
#include <strings.h>

#include "games/adventure/modules/scripts/api.h"
#include "games/typing.h"

enum { LOADING_MICROSECONDS = 50000 };

static int load(lua_State *lua)
{
    struct sandbox *sandbox = sandbox_of(lua);
    library_open(lua);
    tables_open(lua);
    patterns_open(lua);
    declarations_open(lua);
    objects_open(lua);
    const char *text = sandbox->script->text;
    if (luaL_loadbufferx(lua, text, strlen(text), "=script", "t") != LUA_OK)
        lua_error(lua);
    lua_call(lua, 0, 0);
    sandbox->meter->bytes = BYTES_IN_CALL;
    freeze_all(lua);
    lua_settop(lua, 0);
    lua_gc(lua, LUA_GCCOLLECT);
    if (sandbox->bytes > BYTES_KEPT)
        sandbox_raise(lua, "it keeps more than %d MB of tables and functions", BYTES_KEPT >> 20);
    return 0;
}

bool script_load(const struct world *world, const struct scriptbook *book,
                 const struct script *script, struct sandbox **sandbox)
{
    struct meter meter = {
        .steps = STEPS_IN_CALL, .bytes = BYTES_IN_CALL, .time.allowed = LOADING_MICROSECONDS};
    struct sandbox *new = *sandbox = sandbox_new();
    new->script = script;
    new->world = world;
    new->book = book;
    new->meter = &meter;
    bool is_loaded = sandbox_run(new, load, NULL);
    new->keeps_long_string = meter.has_long_string;
    new->meter = NULL;
    return is_loaded;
}

int script_syntax_fault(const char *text, struct buffer *cause)
{
    lua_State *lua = luaL_newstate();
    long line = 0;
    if (lua && luaL_loadbufferx(lua, text, strlen(text), "=", "t") != LUA_OK) {
        char *rest = (char *)lua_tostring(lua, -1);
        if (*rest == ':')
            line = strtol(rest + 1, &rest, 10);
        buffer_add_text(cause, rest + strspn(rest, ": "));
    }
    if (lua)
        lua_close(lua);
    return (int)line;
}

static const char *copy(struct world *world, const char *text)
{
    return text ? world_copy_text(world, text, strlen(text)) : NULL;
}

/* FNV-1a. */
static uint32_t digest_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
}

static void keep_handlers(struct world *world, struct script *script, const struct buffer *declared)
{
    script->handler_count = declared->length / sizeof(struct handler);
    struct handler *handlers = world_allocate(world, script->handler_count, sizeof *handlers);
    script->handlers = handlers;
    script->is_enclosed = zone_is_enclosed(&world_rooms(world)->zones[script->zone]);
    for (size_t i = 0; i < script->handler_count; i++) {
        handlers[i] = ((const struct handler *)declared->data)[i];
        handlers[i].script = script;
        handlers[i].is_reserved =
            handlers[i].type == HANDLER_COMMAND && line_is_reserved(handlers[i].name);
        handlers[i].name = copy(world, handlers[i].name);
        handlers[i].syntax = copy(world, handlers[i].syntax);
        handlers[i].help = copy(world, handlers[i].help);
    }
}

static int by_key(const void *left, const void *right, void *rooms)
{
    return strcasecmp(room_details(rooms, *(const int32_t *)left)->key,
                      room_details(rooms, *(const int32_t *)right)->key);
}

static void index_rooms(struct world *world, struct scriptbook *book)
{
    const struct rooms *rooms = world_rooms(world);
    if (rooms->columns)
        return;
    int32_t *keyed = world_allocate(world, (size_t)rooms->count, sizeof *keyed);
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_details(rooms, room)->key)
            keyed[book->room_count++] = room;
    qsort_r(keyed, book->room_count, sizeof *keyed, by_key, (void *)rooms);
    book->rooms_by_key = keyed;
}

static int by_trigger(const void *left, const void *right)
{
    const struct handler *a = *(const struct handler *const *)left;
    const struct handler *b = *(const struct handler *const *)right;
    if (a->type != b->type)
        return (int)a->type - (int)b->type;
    int order = strcmp(a->name, b->name);
    if (order)
        return order;
    return (int)(a->script != b->script ? a->script - b->script : a - b);
}

static void index_handlers(struct world *world, struct scriptbook *book)
{
    size_t total = 0;
    for (size_t i = 0; i < book->script_count; i++)
        total += book->scripts[i].handler_count;
    book->handlers = world_allocate(world, total, sizeof(struct handler *));
    for (size_t i = 0; i < book->script_count; i++)
        for (size_t j = 0; j < book->scripts[i].handler_count; j++)
            book->handlers[book->handler_count++] = &book->scripts[i].handlers[j];
    qsort(book->handlers, total, sizeof(struct handler *), by_trigger);
}

const struct scriptbook *scriptbook_compile(struct world *world, const struct script *scripts,
                                            size_t count, script_complaint *complain, void *context)
{
    struct scriptbook *book = world_allocate(world, 1, sizeof *book);
    struct script *kept = world_allocate(world, count, sizeof *kept);
    bool is_sound = true;
    book->scripts = kept;
    book->script_count = count;
    index_rooms(world, book);
    for (size_t i = 0; i < count; i++) {
        kept[i] = (struct script){copy(world, scripts[i].name), copy(world, scripts[i].text),
                                  scripts[i].zone, .digest = digest_of(scripts[i].text)};
        struct sandbox *sandbox;
        if (script_load(world, book, &kept[i], &sandbox)) {
            keep_handlers(world, &kept[i], &sandbox->declared);
        } else {
            complain(context, i, sandbox->error_line, buffer_text(&sandbox->error));
            is_sound = false;
        }
        sandbox_free(sandbox);
    }
    index_handlers(world, book);
    return is_sound ? book : NULL;
}
