/* One script's own Lua state, and the limits that it runs under. Lua's errors jump over C code, so
 * a function that Lua calls checks its arguments first, and holds nothing that needs freeing while
 * it calls Lua. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "games/adventure/core/scriptbook.h"
#include "games/adventure/modules/scripts/time_limit.h"
#include "sim/sim.h"

/* Work is counted in steps: one for each of Lua's instructions, and more for what is done in C. */
enum { STEPS_IN_CALL = 300000, STEPS_IN_ACTION = 500000 };
enum { BYTES_IN_CALL = 4 << 20, BYTES_KEPT = 2 << 20, LONGEST_STRING = 16000 };

/* The `overrun` of a call that has passed its limit of bytes. */
#define OUT_OF_MEMORY "it used too much memory"

/* What a call may still use. The calls that it sets off use the same. */
struct meter {
    int64_t steps, bytes;
    struct time_limit time;
    bool has_long_string; /* so the clocks are looked at more often */
    const char *overrun;  /* which limit has been passed, or NULL */
};

struct sandbox {
    lua_State *lua;
    const struct script *script;
    const struct world *world;
    const struct scriptbook *book;
    size_t bytes;
    bool keeps_long_string; /* since it was loaded */
    struct buffer scratch;

    /* Of the call under way. */
    struct meter *meter;
    struct sim *sim;                                    /* NULL while the script is being loaded */
    struct entity *player;                              /* whose doing it is, or NULL */
    void (*on_line)(struct sandbox *sandbox, int line); /* or NULL */

    /* Why the last call failed. The line is 0 if it is not known. */
    struct buffer error, traceback;
    int error_line;

    struct buffer declared;                   /* `struct handler`s, while it is being loaded */
    int upvalue_count, changed_at, last_line; /* see freezing.c */
};

/* Tables in the registry, after Lua's own two entries. */
enum { REGISTRY_HANDLERS = LUA_RIDX_LAST + 1, REGISTRY_UPVALUES, REGISTRY_OBJECTS };

/* With nothing in it. */
struct sandbox *sandbox_new(void);
void sandbox_free(struct sandbox *sandbox);
/* Runs `body` under the sandbox's meter, with `context` as its one argument. False if it raised an
 * error or passed a limit. */
bool sandbox_run(struct sandbox *sandbox, lua_CFunction body, void *context);

static inline struct sandbox *sandbox_of(lua_State *lua)
{
    return *(struct sandbox **)lua_getextraspace(lua);
}

/* Raises an error if a limit has been passed. */
void sandbox_charge(lua_State *lua, int64_t steps);
/* As luaL_error(), with printf()'s formats. */
PRINTF_LIKE(2) _Noreturn void sandbox_raise(lua_State *lua, const char *format, ...);
