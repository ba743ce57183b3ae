/* Walking and sorting tables in an order that is the same on every run, and guards on the rest of
 * the table library. */
#include <lualib.h>

#include "games/adventure/modules/scripts/api.h"

typedef bool order(lua_State *lua, int one, int other);

static int rank_of_key(lua_State *lua, int index)
{
    int type = lua_type(lua, index);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION)
        sandbox_raise(lua, "a table that has a %s as a key cannot be walked",
                      lua_typename(lua, type));
    return type;
}

static bool key_is_before(lua_State *lua, int one, int other)
{
    int rank = rank_of_key(lua, one);
    if (rank != rank_of_key(lua, other))
        return rank < rank_of_key(lua, other);
    if (rank == LUA_TBOOLEAN)
        return lua_toboolean(lua, one) < lua_toboolean(lua, other);
    if (rank != LUA_TUSERDATA)
        return lua_compare(lua, one, other, LUA_OPLT);
    const struct object *a = to_object(lua, one);
    const struct object *b = to_object(lua, other);
    return a->type != b->type ? a->type < b->type : a->id < b->id;
}

static int64_t cost_of_comparing(lua_State *lua, int index)
{
    size_t length = lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
    return 6 + (int64_t)length / 2;
}

/* By the function that is the second argument, if there is one. */
static bool value_is_before(lua_State *lua, int one, int other)
{
    sandbox_charge(lua, cost_of_comparing(lua, one));
    if (lua_isnil(lua, 2))
        return lua_compare(lua, one, other, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, one);
    lua_pushvalue(lua, other);
    lua_call(lua, 2, 1);
    bool is_before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_before;
}

/* A merge sort, which is stable. It replaces the list on top of the stack by a sorted one. */
static void sort_list(lua_State *lua, lua_Integer count, order *is_before)
{
    int from = lua_gettop(lua);
    int to = from + 1;
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer start = 1; start <= count; start += 2 * width) {
            lua_Integer middle = start + width <= count ? start + width : count + 1;
            lua_Integer end = middle + width <= count ? middle + width : count + 1;
            for (lua_Integer at = start, left = start, right = middle; at < end; at++) {
                lua_rawgeti(lua, from, left);
                lua_rawgeti(lua, from, right);
                if (left < middle && (right == end || !is_before(lua, to + 2, to + 1))) {
                    lua_pop(lua, 1);
                    left++;
                } else {
                    lua_remove(lua, -2);
                    right++;
                }
                lua_rawseti(lua, to, at);
            }
        }
        lua_insert(lua, from);
    }
    lua_pop(lua, 1);
}

static int sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_Integer count = luaL_len(lua, 1);
    sandbox_charge(lua, count);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    sort_list(lua, count, value_is_before);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, 3, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

/* Pushes a plain table with the contents of the first argument. */
static void push_contents(lua_State *lua)
{
    const struct object *object = to_object(lua, 1);
    if (object && object->type == OBJECT_VARS) {
        push_vars_copy(lua, 1);
        return;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    frozen_contents(lua, 1);
}

enum { CONTENTS = 2, KEYS, KEYS_DONE };

static int next_pair(lua_State *lua)
{
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(KEYS_DONE));
    while (lua_rawgeti(lua, lua_upvalueindex(KEYS), ++done) != LUA_TNIL) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(KEYS_DONE));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(CONTENTS)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

static int pairs(lua_State *lua)
{
    lua_settop(lua, 1);
    push_iterator_mark(lua);
    push_contents(lua);
    lua_newtable(lua);
    lua_Integer count = 0;
    int64_t cost_of_pass = 0;
    for (lua_pushnil(lua); lua_next(lua, 3);) {
        sandbox_charge(lua, 4);
        cost_of_pass += cost_of_comparing(lua, -2);
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, 4, ++count);
    }
    /* The sort's steps would depend on the order that it starts from, so it has a fixed price. */
    for (lua_Integer width = 1; width < count; width *= 2)
        sandbox_charge(lua, cost_of_pass);
    sort_list(lua, count, key_is_before);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, KEYS_DONE);
    return 1;
}

static int next(lua_State *lua)
{
    enum { AFTER = 2, TABLE, BEST, KEY };
    lua_settop(lua, AFTER);
    push_contents(lua);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE);) {
        lua_pop(lua, 1);
        sandbox_charge(lua, cost_of_comparing(lua, KEY));
        if ((lua_isnil(lua, AFTER) || key_is_before(lua, AFTER, KEY)) &&
            (lua_isnil(lua, BEST) || key_is_before(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, TABLE) == LUA_TNIL ? 1 : 2;
}

static void charge_for_span(lua_State *lua, lua_Integer first, lua_Integer last)
{
    lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    if (first <= last)
        sandbox_charge(lua, span < STEPS_IN_ACTION ? 2 * (int64_t)span + 2 : INT64_MAX);
}

static lua_Integer length_of_list(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

static void charge_for_range(lua_State *lua, int first)
{
    lua_Integer length = length_of_list(lua);
    charge_for_span(lua, luaL_optinteger(lua, first, 1), luaL_optinteger(lua, first + 1, length));
}

static int check_concat(lua_State *lua)
{
    charge_for_range(lua, 3);
    return 0;
}

static int check_move(lua_State *lua)
{
    charge_for_range(lua, 2);
    return 0;
}

/* "..." would copy them all again, each time for a single step. */
static int check_unpack(lua_State *lua)
{
    enum { MOST_UNPACKED = 8000 };
    charge_for_range(lua, 2);
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    lua_Integer last = luaL_optinteger(lua, 3, length_of_list(lua));
    if (first <= last && last - first >= MOST_UNPACKED)
        sandbox_raise(lua, "at most %d values can be unpacked", MOST_UNPACKED);
    return 0;
}

static int check_insert(lua_State *lua)
{
    if (lua_gettop(lua) > 2)
        charge_for_span(lua, luaL_checkinteger(lua, 2), length_of_list(lua));
    return 0;
}

static int check_remove(lua_State *lua)
{
    if (!lua_isnoneornil(lua, 2))
        charge_for_span(lua, luaL_checkinteger(lua, 2), length_of_list(lua));
    return 0;
}

void tables_open(lua_State *lua)
{
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "next", next);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    library_guard(lua, "concat", check_concat);
    library_guard(lua, "unpack", check_unpack);
    library_guard(lua, "move", check_move);
    library_guard(lua, "insert", check_insert);
    library_guard(lua, "remove", check_remove);
    lua_pushcfunction(lua, sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
