/* Keeps state out of Lua, where the database would never see it. After loading, each table that a
 * handler could reach is emptied into a hidden one, which it reads through `__index` with no call,
 * and refuses to be written. Nothing can guard a file-level local, so those are listed with their
 * values, and compared after each call. */
#include "games/adventure/modules/scripts/api.h"

static const char iterator_mark;

void push_iterator_mark(lua_State *lua)
{
    lua_pushlightuserdata(lua, (void *)&iterator_mark);
}

static int refuse_assignment(lua_State *lua)
{
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1) && lua_type(lua, 2) == LUA_TSTRING)
        sandbox_raise(lua,
                      "cannot set the global \"%.40s\": write \"local\" before it, or to have it "
                      "last, keep it in vars",
                      lua_tostring(lua, 2));
    sandbox_raise(
        lua, "cannot change a table that was made when the script was loaded: " KEEP_IT_IN_VARS);
}

static int frozen_length(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

void frozen_contents(lua_State *lua, int index)
{
    if (luaL_getmetafield(lua, index, "__index") == LUA_TNIL)
        lua_pushvalue(lua, index);
}

/* Places on the stack, during freeze_all(). */
enum { SEEN = 1, WAITING, UPVALUES, CURRENT };

/* False if it had been seen before. Pops it. */
static bool see(lua_State *lua)
{
    lua_pushvalue(lua, -1);
    bool is_new = lua_rawget(lua, SEEN) == LUA_TNIL;
    lua_pop(lua, 1);
    lua_pushboolean(lua, true);
    lua_rawset(lua, SEEN);
    return is_new;
}

static void add_to_waiting(lua_State *lua, int index)
{
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index))
        return;
    lua_pushvalue(lua, index);
    lua_pushvalue(lua, -1);
    if (see(lua))
        lua_rawseti(lua, WAITING, (lua_Integer)lua_rawlen(lua, WAITING) + 1);
    else
        lua_pop(lua, 1);
}

/* Moves the contents of the table at CURRENT into a hidden one, which sits at CURRENT + 2, above
 * the new metatable. Each key and value is queued to be frozen in its turn. */
static void freeze_table(lua_State *lua)
{
    lua_Integer length = (lua_Integer)lua_rawlen(lua, CURRENT);
    lua_createtable(lua, 0, 3);
    lua_createtable(lua, length < STEPS_IN_CALL ? (int)length : 0, 0);
    for (lua_pushnil(lua); lua_next(lua, CURRENT);) {
        add_to_waiting(lua, -2);
        add_to_waiting(lua, -1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, CURRENT + 2);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, CURRENT);
    }
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_assignment);
    lua_setfield(lua, -2, "__newindex");
    lua_pushinteger(lua, length);
    lua_pushcclosure(lua, frozen_length, 1);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, CURRENT);
}

/* Each local takes three places in the list: a function, its upvalue's number, and the value. */
static void list_upvalues(lua_State *lua)
{
    struct sandbox *sandbox = sandbox_of(lua);
    if (lua_iscfunction(lua, CURRENT)) {
        if (lua_getupvalue(lua, CURRENT, 1) && lua_touserdata(lua, -1) == &iterator_mark)
            sandbox_raise(lua, "an iterator cannot be kept for later: " KEEP_IT_IN_VARS);
        return;
    }
    const char *name;
    for (int i = 1; (name = lua_getupvalue(lua, CURRENT, i)); i++) {
        lua_pushlightuserdata(lua, lua_upvalueid(lua, CURRENT, i));
        /* Most functions have _ENV, the globals, but only a script that names it can change it. */
        if (see(lua) && (strcmp(name, "_ENV") != 0 || strstr(sandbox->script->text, name))) {
            lua_Integer place = 3 * (lua_Integer)sandbox->upvalue_count++;
            add_to_waiting(lua, -1);
            lua_rawseti(lua, UPVALUES, place + 3);
            lua_pushinteger(lua, i);
            lua_rawseti(lua, UPVALUES, place + 2);
            lua_pushvalue(lua, CURRENT);
            lua_rawseti(lua, UPVALUES, place + 1);
        }
        lua_settop(lua, CURRENT);
    }
}

void freeze_all(lua_State *lua)
{
    enum { MOST_LOCALS = 1000 };
    lua_settop(lua, 0);
    for (int i = SEEN; i <= UPVALUES; i++)
        lua_newtable(lua);
    lua_pushvalue(lua, UPVALUES);
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_UPVALUES);
    lua_pushglobaltable(lua);
    add_to_waiting(lua, -1);
    lua_pushliteral(lua, "");
    luaL_getmetafield(lua, -1, "__index");
    add_to_waiting(lua, -1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_HANDLERS);
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        add_to_waiting(lua, -1);
        lua_pop(lua, 1);
    }
    lua_settop(lua, UPVALUES);
    for (lua_Integer i = 1; lua_rawgeti(lua, WAITING, i) != LUA_TNIL; i++) {
        if (lua_istable(lua, CURRENT))
            freeze_table(lua);
        else
            list_upvalues(lua);
        lua_settop(lua, UPVALUES);
    }
    if (sandbox_of(lua)->upvalue_count > MOST_LOCALS)
        sandbox_raise(lua, "its functions share more locals than the limit of %d", MOST_LOCALS);
}

/* Of the two on top of the stack. To Lua, 1 equals 1.0, and NaN does not equal itself. */
static bool are_identical(lua_State *lua)
{
    if (lua_type(lua, -1) != LUA_TNUMBER || lua_type(lua, -2) != LUA_TNUMBER)
        return lua_rawequal(lua, -1, -2);
    if (lua_isinteger(lua, -1) || lua_isinteger(lua, -2))
        return lua_isinteger(lua, -1) == lua_isinteger(lua, -2) && lua_rawequal(lua, -1, -2);
    return values_are_equal((struct value){VALUE_REAL, .real = lua_tonumber(lua, -1)},
                            (struct value){VALUE_REAL, .real = lua_tonumber(lua, -2)});
}

/* It allocates nothing, and so needs no protection. */
const char *freeze_restore_locals(lua_State *lua)
{
    const char *changed = NULL;
    if (!sandbox_of(lua)->upvalue_count)
        return NULL;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_UPVALUES);
    int list = lua_gettop(lua);
    for (lua_Integer place = 0; place < 3 * (lua_Integer)sandbox_of(lua)->upvalue_count;
         place += 3) {
        lua_rawgeti(lua, list, place + 1);
        lua_rawgeti(lua, list, place + 2);
        int number = (int)lua_tointeger(lua, -1);
        lua_getupvalue(lua, list + 1, number);
        lua_rawgeti(lua, list, place + 3);
        if (!are_identical(lua))
            changed = lua_setupvalue(lua, list + 1, number);
        lua_settop(lua, list);
    }
    lua_pop(lua, 1);
    return changed;
}

void freeze_watch_locals(struct sandbox *sandbox, int line)
{
    if (!sandbox->changed_at && freeze_restore_locals(sandbox->lua))
        sandbox->changed_at = sandbox->last_line;
    sandbox->last_line = line;
    /* This only ends the second run. explain_changed_local() words the error. */
    if (sandbox->changed_at)
        sandbox_raise(sandbox->lua, "found");
}
