/* What a script calls as it is loaded, to say what sets off each of its functions. */
#include <ctype.h>

#include "common/text.h"
#include "games/adventure/modules/scripts/api.h"

enum { LONGEST_HELP = 2000 };

/* Its texts are Lua's, which the table of handlers keeps alive. */
static const char *keep(lua_State *lua, const char *text)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_HANDLERS);
    lua_pushstring(lua, text);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, -3) == LUA_TNIL) {
        lua_copy(lua, -2, -1);
        lua_pushvalue(lua, -1);
        lua_pushvalue(lua, -1);
        lua_rawset(lua, -5);
    }
    const char *kept = lua_tostring(lua, -1);
    lua_pop(lua, 3);
    return kept;
}

static const char *check_name(lua_State *lua, enum handler_type type)
{
    const char *name = check_text(lua, 1);
    bool is_good = *name && strlen(name) <= LONGEST_KEY;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        bool is_letter = islower(*at) || (isupper(*at) && type == HANDLER_NAMED) || *at > 127;
        bool is_gap = *at == ' ' && type != HANDLER_COMMAND;
        is_good &= is_letter || is_gap || isdigit(*at) || *at == '_' || *at == '-';
    }
    struct buffer *clean = &sandbox_of(lua)->scratch;
    buffer_clear(clean);
    text_clean(clean, name, strlen(name));
    if (!is_good || strcmp(buffer_text(clean), name) != 0)
        sandbox_raise(lua, "\"%.60s\" must be one word of up to %d small letters, digits, _ and -",
                      name, LONGEST_KEY);
    return keep(lua, name);
}

static const char *check_help(lua_State *lua, int index)
{
    struct buffer *clean = &sandbox_of(lua)->scratch;
    const char *text = check_text(lua, index);
    buffer_clear(clean);
    text_clean_lines(clean, text);
    if (clean->length > LONGEST_HELP)
        sandbox_raise(lua, "help is at most %d bytes long", LONGEST_HELP);
    return keep(lua, buffer_text(clean));
}

static void read_option(lua_State *lua, const char *key, int value, struct handler *handler)
{
    bool is_command = handler->type == HANDLER_COMMAND;
    bool is_action = handler->type == HANDLER_INSTEAD || handler->type == HANDLER_AFTER;
    if (!strcmp(key, "kind") && handler->type != HANDLER_NAMED)
        handler->kind = check_kind(lua, value);
    else if (!strcmp(key, "room") && (is_command || is_action))
        handler->room = check_room(lua, value);
    else if (!strcmp(key, "help") && is_command)
        handler->help = check_help(lua, value);
    else if (!strcmp(key, "syntax") && is_command)
        handler->syntax = check_help(lua, value);
    else if (!strcmp(key, "anyone") && is_action)
        handler->for_anyone = lua_toboolean(lua, value);
    else
        sandbox_raise(lua, "there is no option \"%.40s\" here", key);
}

/* They come before the function. A text alone is a command's help, or else a kind. */
static void read_options(lua_State *lua, struct handler *handler)
{
    if (lua_gettop(lua) < 3)
        return;
    if (!lua_istable(lua, 2)) {
        read_option(lua, handler->type == HANDLER_COMMAND ? "help" : "kind", 2, handler);
        return;
    }
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            sandbox_raise(lua, "each option needs a name, as in {kind = \"parrot\"}");
        read_option(lua, lua_tostring(lua, -2), lua_gettop(lua), handler);
    }
}

static int count_alike(const struct sandbox *sandbox, const struct handler *handler)
{
    const struct handler *earlier = (const struct handler *)sandbox->declared.data;
    int count = 0;
    for (size_t i = 0; i < sandbox->declared.length / sizeof *earlier; i++)
        count += earlier[i].type == handler->type && earlier[i].kind == handler->kind &&
                 earlier[i].room == handler->room && earlier[i].period == handler->period &&
                 (handler->period || !strcmp(earlier[i].name, handler->name));
    return count;
}

static int declare(lua_State *lua)
{
    struct sandbox *sandbox = sandbox_of(lua);
    struct handler handler = {.type = (enum handler_type)lua_tointeger(lua, lua_upvalueindex(1)),
                              .name = "",
                              .room = NO_ROOM};
    size_t count = sandbox->declared.length / sizeof handler;
    if (sandbox->sim)
        sandbox_raise(lua, "handlers are declared at the top of a script, not inside one another");
    if (count == MOST_HANDLERS_IN_SCRIPT)
        sandbox_raise(lua, "there are more handlers than the limit of %d", MOST_HANDLERS_IN_SCRIPT);
    int function = lua_gettop(lua) < 3 ? 2 : 3;
    luaL_checktype(lua, function, LUA_TFUNCTION);
    read_options(lua, &handler);
    if (handler.type == HANDLER_EVERY) {
        handler.period = check_seconds(lua, 1);
        handler.name = keep(lua, lua_pushfstring(lua, "every %I %s %d", (lua_Integer)handler.period,
                                                 handler.kind ? handler.kind->name : "-",
                                                 count_alike(sandbox, &handler)));
    } else {
        handler.name = check_name(lua, handler.type);
    }
    if ((handler.type == HANDLER_NAMED || handler.type == HANDLER_COMMAND) &&
        count_alike(sandbox, &handler))
        sandbox_raise(lua, "\"%s\" is declared twice", handler.name);
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller) && caller.currentline > 0)
        handler.line = caller.currentline;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_HANDLERS);
    lua_pushvalue(lua, function);
    lua_rawseti(lua, -2, (lua_Integer)count + 1);
    buffer_add(&sandbox->declared, &handler, sizeof handler);
    return 0;
}

void declarations_open(lua_State *lua)
{
    static const char *const names[] = {[HANDLER_COMMAND] = "command",
                                        [HANDLER_INSTEAD] = "instead",
                                        [HANDLER_AFTER] = "after",
                                        [HANDLER_EVERY] = "every",
                                        [HANDLER_NAMED] = "handler"};
    for (int type = 0; type <= HANDLER_NAMED; type++) {
        lua_pushinteger(lua, type);
        lua_pushcclosure(lua, declare, 1);
        lua_setglobal(lua, names[type]);
    }
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_HANDLERS);
}
