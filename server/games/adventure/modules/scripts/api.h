/* What scripts are given: part of Lua's own library, made safe, and the game. `rookery.lua`
 * describes it for editors, and a test keeps the two in step. */
#pragma once

#include "games/adventure/modules/scripts/sandbox.h"

/* Each of these adds to the globals. */
void library_open(lua_State *lua);
void tables_open(lua_State *lua);
void patterns_open(lua_State *lua);
void declarations_open(lua_State *lua);
void objects_open(lua_State *lua);

/* library.c: replaces the table's function by one that calls `check` first, with its arguments.
 * The table is on top of the stack. */
void library_guard(lua_State *lua, const char *name, lua_CFunction check);

/* freezing.c. Once a script has been loaded, all that its functions can reach is made constant. */
void freeze_all(lua_State *lua);
#define KEEP_IT_IN_VARS "a script's own state would be lost, so keep it in vars"
/* Pushes the table that holds the contents of the one at `index`, which is itself unless frozen. */
void frozen_contents(lua_State *lua, int index);
/* An iterator keeps its place, so it cannot be frozen. Such a closure's first upvalue is this. */
void push_iterator_mark(lua_State *lua);
/* Puts back any file-level local that has been assigned to, and returns the name of one; or NULL.
 */
const char *freeze_restore_locals(lua_State *lua);
/* An `on_line` that sets `changed_at` to the line of such an assignment. */
void freeze_watch_locals(struct sandbox *sandbox, int line);

/* objects.c. An entity is held by its id, so one that is gone is an error and never a crash. */
enum object_type { OBJECT_ENTITY, OBJECT_ROOM, OBJECT_WORLD, OBJECT_VARS, OBJECT_TYPES };
struct object {
    enum object_type type;
    int64_t id; /* a room's index; else an entity's id, which for the world is 0 */
};
void push_object(lua_State *lua, enum object_type type, int64_t id);
/* These two push nil for NULL, a fixture or NO_ROOM. */
void push_entity(lua_State *lua, const struct entity *entity);
void push_room(lua_State *lua, int32_t room);
/* NULL if the value is no object. */
const struct object *to_object(lua_State *lua, int index);
/* The `check_` functions raise an error rather than fail. */
struct sim *check_game(lua_State *lua);
struct entity *check_entity(lua_State *lua, int index);
/* An entity, or for the world the area. */
struct entity *check_owner(lua_State *lua, int index);
/* A room, or its key. */
int32_t check_room(lua_State *lua, int index);
const struct kind *check_kind(lua_State *lua, int index);
/* As a number of ticks. */
int64_t check_seconds(lua_State *lua, int index);
/* A string with no NUL in it. */
const char *check_text(lua_State *lua, int index);
/* A script of a private or confined zone acts only on what is there. */
void check_room_is_own(lua_State *lua, int32_t room);
void check_entity_is_own(lua_State *lua, const struct entity *entity);
/* One of a confined zone also leaves alone what visitors bring, and makes none of it. */
void check_kind_is_own(lua_State *lua, const struct kind *kind);
void check_may_change(lua_State *lua, const struct entity *entity);

/* deeds.c. One that the script may change, which is somewhere in the rooms. */
struct entity *check_subject(lua_State *lua, int index);

/* vars.c */
struct value check_value(lua_State *lua, int index);
void push_value(lua_State *lua, struct value value);
int vars_index(lua_State *lua);
int vars_assign(lua_State *lua);
/* Pushes a table with a copy of the vars at `index`. */
void push_vars_copy(lua_State *lua, int index);

/* The methods, in lists that end with a NULL name. */
extern const luaL_Reg entity_speech[], room_speech[], world_speech[];
extern const luaL_Reg entity_queries[], room_queries[], world_queries[];
extern const luaL_Reg entity_deeds[], entity_numbers[], room_deeds[], timer_methods[];
