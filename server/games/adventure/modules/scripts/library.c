/* The parts of Lua's library that are safe, with guards on those that loop in C, where the hook
 * does not run, or that would differ from one run to the next. */
#include <lualib.h>

#include "games/adventure/modules/scripts/api.h"

static int call_guarded(lua_State *lua)
{
    lua_tocfunction(lua, lua_upvalueindex(2))(lua);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void library_guard(lua_State *lua, const char *name, lua_CFunction check)
{
    lua_getfield(lua, -1, name);
    lua_pushcfunction(lua, check);
    lua_pushcclosure(lua, call_guarded, 2);
    lua_setfield(lua, -2, name);
}

static int charge_for_arguments(lua_State *lua)
{
    int64_t steps = 5;
    for (int i = lua_gettop(lua); i > 0; i--)
        steps += 1 + (lua_type(lua, i) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, i) / 2 : 0);
    sandbox_charge(lua, steps);
    return 0;
}

static int check_repeat(lua_State *lua)
{
    size_t length;
    size_t gap;
    luaL_checklstring(lua, 1, &length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &gap);
    if (count > LONGEST_STRING ||
        (count > 0 && (size_t)count * (length + gap) > LONGEST_STRING + gap))
        sandbox_raise(lua, "a string is at most %d bytes, or repeats", LONGEST_STRING);
    sandbox_charge(lua, count);
    return 0;
}

/* Lua would print its address. */
static void hide_address(lua_State *lua, int index)
{
    if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        lua_pushstring(lua, luaL_typename(lua, index));
        lua_replace(lua, index);
    }
}

static int check_tostring(lua_State *lua)
{
    hide_address(lua, 1);
    sandbox_charge(lua, 20);
    return 0;
}

static int check_format(lua_State *lua)
{
    size_t length;
    const char *format = luaL_checklstring(lua, 1, &length);
    for (size_t at = 0; at < length; at++) {
        if (format[at] != '%')
            continue;
        at += 1 + strspn(format + at + 1, "-+ #0123456789.");
        if (at < length && format[at] == 'p')
            sandbox_raise(lua, "%%p is not available");
        sandbox_charge(lua, 40);
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        hide_address(lua, i);
    return charge_for_arguments(lua);
}

/* It catches a script's own errors, but never a limit's. */
static int protected_call(lua_State *lua)
{
    luaL_checkany(lua, 1);
    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM && !sandbox_of(lua)->meter->overrun)
        sandbox_of(lua)->meter->overrun = OUT_OF_MEMORY;
    sandbox_charge(lua, 20);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

static lua_Integer draw(lua_State *lua, lua_Integer least, lua_Integer most)
{
    lua_Unsigned span = (lua_Unsigned)most - (lua_Unsigned)least;
    if (least > most || span >= UINT32_MAX)
        sandbox_raise(lua, "there must be from 1 to 4294967295 numbers to choose from");
    return least + random_below(&check_game(lua)->random, (uint32_t)span + 1);
}

static int random_number(lua_State *lua)
{
    if (lua_isnone(lua, 1))
        lua_pushnumber(lua, (lua_Number)draw(lua, 0, INT32_MAX) / ((lua_Number)INT32_MAX + 1));
    else if (lua_isnone(lua, 2))
        lua_pushinteger(lua, draw(lua, 1, luaL_checkinteger(lua, 1)));
    else
        lua_pushinteger(lua, draw(lua, luaL_checkinteger(lua, 1), luaL_checkinteger(lua, 2)));
    return 1;
}

static int roll_dice(lua_State *lua)
{
    lua_Integer count = luaL_checkinteger(lua, 1);
    lua_Integer sides = luaL_checkinteger(lua, 2);
    lua_Integer sum = 0;
    sandbox_charge(lua, count);
    for (; count > 0; count--)
        sum += draw(lua, 1, sides);
    lua_pushinteger(lua, sum);
    return 1;
}

static int pick(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_Integer count = luaL_len(lua, 1);
    if (count < 1)
        return 0;
    lua_geti(lua, 1, draw(lua, 1, count));
    return 1;
}

static void withhold(lua_State *lua, const char *const *names)
{
    for (; *names; names++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *names);
    }
}

static void guard_all(lua_State *lua, const char *const *names)
{
    for (; *names; names++)
        library_guard(lua, *names, charge_for_arguments);
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

void library_open(lua_State *lua)
{
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    withhold(lua,
             NAMES("collectgarbage", "dofile", "getmetatable", "load", "loadfile", "print",
                   "rawequal", "rawget", "rawlen", "rawset", "setmetatable", "warn", "xpcall"));
    library_guard(lua, "tostring", check_tostring);
    guard_all(lua, NAMES("tonumber", "select"));
    lua_register(lua, "pcall", protected_call);
    lua_register(lua, "dice", roll_dice);
    lua_register(lua, "pick", pick);

    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    withhold(lua, NAMES("dump", "pack", "packsize", "unpack"));
    guard_all(lua, NAMES("char", "lower", "reverse", "upper"));
    library_guard(lua, "rep", check_repeat);
    library_guard(lua, "format", check_format);

    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    guard_all(lua, NAMES("char", "codepoint", "len", "offset"));

    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    withhold(lua, NAMES("randomseed"));
    lua_pushcfunction(lua, random_number);
    lua_setfield(lua, -2, "random");
    lua_pop(lua, 4);
}
