#include "games/adventure/modules/scripts/sandbox.h"

#include <stdio.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/modules/scripts/advice.h"

enum { STEPS_PER_HOOK = 100, FRAMES_SHOWN = 8, LONGEST_ERROR = 400 };
/* Past a limit, the allocator still gives this much, so that the error can be raised at a line. */
enum { MOST_BYTES = 3 * BYTES_IN_CALL + BYTES_KEPT, STRING_HEADER = 25 };

enum { DEEPEST_CALL = 500, LONG_STRING = 1000, STEPS_PER_WARY_HOOK = 10 };

static void spend(struct meter *meter, int64_t steps)
{
    if (steps > meter->steps)
        meter->steps = -1;
    else
        meter->steps -= steps;
    if (!meter->overrun && (meter->steps < 0 || time_limit_is_passed(&meter->time)))
        meter->overrun = "it ran for too long";
}

void sandbox_charge(lua_State *lua, int64_t steps)
{
    struct meter *meter = sandbox_of(lua)->meter;
    spend(meter, steps > 0 ? steps : 0);
    if (meter->overrun)
        sandbox_raise(lua, "%s", meter->overrun);
}

_Noreturn void sandbox_raise(lua_State *lua, const char *format, ...)
{
    char text[LONGEST_ERROR];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lua_pushstring(lua, text);
    lua_error(lua);
    abort();
}

static void hook(lua_State *lua, lua_Debug *place)
{
    struct sandbox *sandbox = sandbox_of(lua);
    if (place->event == LUA_HOOKLINE) {
        if (sandbox->on_line)
            sandbox->on_line(sandbox, place->currentline);
        return;
    }
    /* Lua's own limit leaves so many frames that collecting them would hold up the game. */
    lua_Debug frame;
    if (!sandbox->meter->overrun && lua_getstack(lua, DEEPEST_CALL, &frame))
        sandbox->meter->overrun = "it went more than 500 calls deep; does a function call itself?";
    time_limit_look(&sandbox->meter->time);
    sandbox_charge(lua, lua_gethookcount(lua));
}

static void set_hook(struct sandbox *sandbox)
{
    bool is_wary = sandbox->keeps_long_string || sandbox->meter->has_long_string;
    lua_sethook(sandbox->lua, hook, LUA_MASKCOUNT | (sandbox->on_line ? LUA_MASKLINE : 0),
                is_wary ? STEPS_PER_WARY_HOOK : STEPS_PER_HOOK);
}

static void note_overrun(struct sandbox *sandbox, const char *which)
{
    if (!sandbox->meter->overrun)
        sandbox->meter->overrun = which;
    lua_sethook(sandbox->lua, hook, LUA_MASKCOUNT, 1);
}

/* For a new block, `old_size` says what sort of object it is for. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    struct sandbox *sandbox = context;
    size_t had = block ? old_size : 0;
    if (size > had && sandbox->meter) {
        if (!block && old_size == LUA_TSTRING && size > LONG_STRING &&
            !sandbox->meter->has_long_string) {
            sandbox->meter->has_long_string = true;
            set_hook(sandbox);
        }
        if (!block && old_size == LUA_TSTRING && size > LONGEST_STRING + STRING_HEADER)
            note_overrun(sandbox, "it made a string of more than 16000 bytes");
        if (size > MOST_BYTES || sandbox->bytes + size - had > MOST_BYTES)
            return NULL;
        sandbox->meter->bytes -= (int64_t)(size - had);
        if (sandbox->meter->bytes < 0)
            note_overrun(sandbox, OUT_OF_MEMORY);
    }
    sandbox->bytes += size - had;
    if (size)
        return memory_resize(block, 1, size);
    free(block);
    return NULL;
}

struct sandbox *sandbox_new(void)
{
    struct sandbox *sandbox = memory_new(1, sizeof *sandbox);
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(struct sandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    return sandbox;
}

void sandbox_free(struct sandbox *sandbox)
{
    if (!sandbox)
        return;
    sandbox->meter = NULL;
    lua_close(sandbox->lua);
    buffer_free(&sandbox->scratch);
    buffer_free(&sandbox->error);
    buffer_free(&sandbox->traceback);
    buffer_free(&sandbox->declared);
    free(sandbox);
}

/* Lua puts "script:12: " before most messages. That is taken off, and its line is kept. */
static void note_message(struct sandbox *sandbox, const char *message)
{
    static const char chunk[] = "script:";
    buffer_clear(&sandbox->error);
    buffer_clear(&sandbox->traceback);
    sandbox->error_line = 0;
    if (!strncmp(message, chunk, strlen(chunk))) {
        char *end;
        long line = strtol(message + strlen(chunk), &end, 10);
        if (line > 0 && line <= LONGEST_SCRIPT && end[0] == ':' && end[1] == ' ') {
            sandbox->error_line = (int)line;
            message = end + 2;
        }
    }
    text_clean(&sandbox->error, message, text_cut(message, LONGEST_ERROR));
    const char *advice = advice_for_error(message);
    if (advice)
        buffer_format(&sandbox->error, "; %s", advice);
}

static int note_error(lua_State *lua)
{
    struct sandbox *sandbox = sandbox_of(lua);
    if (lua_type(lua, 1) == LUA_TSTRING)
        note_message(sandbox, lua_tostring(lua, 1));
    else
        note_message(sandbox, "error() was given something other than a text");
    lua_Debug frame;
    for (int level = 0, shown = 0; shown < FRAMES_SHOWN && lua_getstack(lua, level, &frame);
         level++) {
        lua_getinfo(lua, "nl", &frame);
        if (frame.currentline <= 0)
            continue;
        if (!sandbox->error_line)
            sandbox->error_line = frame.currentline;
        buffer_format(&sandbox->traceback, "\n  at %s:%d", sandbox->script->name,
                      frame.currentline);
        if (frame.name) {
            buffer_add_text(&sandbox->traceback, ", in ");
            text_clean(&sandbox->traceback, frame.name, text_cut(frame.name, LONGEST_KEY));
        }
        shown++;
    }
    return 1;
}

bool sandbox_run(struct sandbox *sandbox, lua_CFunction body, void *context)
{
    lua_State *lua = sandbox->lua;
    struct meter *meter = sandbox->meter;
    int top = lua_gettop(lua);
    int status = LUA_ERRMEM;
    spend(meter, STEPS_PER_HOOK);
    if (!meter->overrun && lua_checkstack(lua, 3)) {
        set_hook(sandbox);
        lua_pushcfunction(lua, note_error);
        lua_pushcfunction(lua, body);
        lua_pushlightuserdata(lua, context);
        status = lua_pcall(lua, 1, 0, top + 1);
        lua_settop(lua, top);
    }
    if (status == LUA_OK && !meter->overrun)
        return true;
    if (status != LUA_ERRRUN) {
        if (!meter->overrun)
            meter->overrun = OUT_OF_MEMORY;
        note_message(sandbox, meter->overrun);
    }
    return false;
}
