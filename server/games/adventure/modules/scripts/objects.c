/* The world, its rooms and its entities as Lua values, and their fields. */
#include "common/memory.h"
#include "games/adventure/core/object.h"
#include "games/adventure/modules/scripts/api.h"
#include "sim/layout.h"
#include "sim/wording.h"

static const char *const type_names[] = {"entity", "room", "world", "vars"};

/* One value stands for each, so that they compare equal and can be keys. The table of them holds
 * them weakly, and the metatables follow it in the registry. */
void push_object(lua_State *lua, enum object_type type, int64_t id)
{
    lua_Integer key = id * OBJECT_TYPES + type;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_OBJECTS);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(struct object *)lua_newuserdatauv(lua, sizeof(struct object), 0) =
            (struct object){type, id};
        lua_rawgeti(lua, LUA_REGISTRYINDEX, REGISTRY_OBJECTS + 1 + type);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_replace(lua, -2);
}

void push_entity(lua_State *lua, const struct entity *entity)
{
    if (entity && (entity->name || kind_is_object(entity->kind)))
        push_object(lua, OBJECT_ENTITY, entity->id);
    else
        lua_pushnil(lua);
}

void push_room(lua_State *lua, int32_t room)
{
    if (room == NO_ROOM)
        lua_pushnil(lua);
    else
        push_object(lua, OBJECT_ROOM, room);
}

/* Scripts can reach no other userdata, light or full. */
const struct object *to_object(lua_State *lua, int index)
{
    return lua_touserdata(lua, index);
}

struct sim *check_game(lua_State *lua)
{
    struct sim *sim = sandbox_of(lua)->sim;
    if (!sim)
        sandbox_raise(lua,
                      "there is no game while a script is being loaded; do this inside a handler");
    sandbox_charge(lua, 10);
    return sim;
}

static _Noreturn void refuse_argument(lua_State *lua, int index, const char *wanted)
{
    const struct object *object = to_object(lua, index);
    sandbox_raise(lua, "expected %s, not %s%s", wanted,
                  object ? type_names[object->type] : luaL_typename(lua, index),
                  index == 1 ? "; a method is called with a colon, as in player:tell(...)" : "");
}

static struct entity *entity_of(lua_State *lua, const struct object *object)
{
    struct sim *sim = check_game(lua);
    struct entity *player = sandbox_of(lua)->player;
    /* The one most asked for. No player is removed while a handler runs. */
    if (player && player->id == object->id)
        return player;
    struct entity *entity = object->id ? sim_entity(sim, object->id) : sim->home;
    if (!entity)
        sandbox_raise(lua, "that character or thing no longer exists");
    return entity;
}

struct entity *check_entity(lua_State *lua, int index)
{
    const struct object *object = to_object(lua, index);
    if (!object || object->type != OBJECT_ENTITY)
        refuse_argument(lua, index, "a player, a character or a thing");
    return entity_of(lua, object);
}

struct entity *check_owner(lua_State *lua, int index)
{
    const struct object *object = to_object(lua, index);
    if (!object || object->type == OBJECT_ROOM)
        refuse_argument(lua, index, "the world, a player, a character or a thing");
    return entity_of(lua, object);
}

const char *check_text(lua_State *lua, int index)
{
    size_t length;
    if (!lua_isstring(lua, index))
        refuse_argument(lua, index, "a text");
    const char *text = lua_tolstring(lua, index, &length);
    if (strlen(text) != length)
        sandbox_raise(lua, "a text cannot have a zero byte in it");
    sandbox_charge(lua, (int64_t)length / 4);
    return text;
}

int32_t check_room(lua_State *lua, int index)
{
    const struct sandbox *sandbox = sandbox_of(lua);
    const struct object *object = to_object(lua, index);
    if (object && object->type == OBJECT_ROOM)
        return (int32_t)object->id;
    if (index == 1 || !lua_isstring(lua, index))
        refuse_argument(lua, index, "a room");
    const char *key = check_text(lua, index);
    int32_t room = scriptbook_room(sandbox->book, world_rooms(sandbox->world), key);
    if (room == NO_ROOM)
        sandbox_raise(lua, "no room has the key \"%.60s\"", key);
    return room;
}

const struct kind *check_kind(lua_State *lua, int index)
{
    const char *name = check_text(lua, index);
    const struct kind *kind = world_kind(sandbox_of(lua)->world, name);
    sandbox_charge(lua, 20);
    if (!kind || !kind_is_object(kind))
        sandbox_raise(lua, "there is no kind \"%.60s\"; a new one is made under \"kinds\"", name);
    return kind;
}

int64_t check_seconds(lua_State *lua, int index)
{
    lua_Number count = luaL_checknumber(lua, index);
    if (!(count > 0 && count <= MOST_SECONDS))
        sandbox_raise(lua, "seconds must be more than 0, and at most %d", MOST_SECONDS);
    int64_t ticks = (int64_t)(count * TICKS_PER_SECOND + 0.5);
    return ticks ? ticks : 1;
}

void check_room_is_own(lua_State *lua, int32_t room)
{
    const struct sandbox *sandbox = sandbox_of(lua);
    if (sandbox->script->is_enclosed &&
        (room == NO_ROOM || room_zone(world_rooms(sandbox->world), room) != sandbox->script->zone))
        sandbox_raise(lua, "this script may act only in its own zone");
}

void check_entity_is_own(lua_State *lua, const struct entity *entity)
{
    check_room_is_own(lua, entity_outermost(entity)->cell);
}

void check_kind_is_own(lua_State *lua, const struct kind *kind)
{
    const struct sandbox *sandbox = sandbox_of(lua);
    if (script_is_fenced_from(sandbox->script, world_rooms(sandbox->world), kind))
        sandbox_raise(lua, "this script may use only its own zone's kinds, and \"%s\" is not one",
                      kind->name);
}

void check_may_change(lua_State *lua, const struct entity *entity)
{
    check_entity_is_own(lua, entity);
    if (!entity->name)
        check_kind_is_own(lua, entity->kind);
}

static void push_name(lua_State *lua, const struct entity *entity)
{
    struct buffer *name = &sandbox_of(lua)->scratch;
    buffer_clear(name);
    wording_name(name, entity, DEFINITE);
    lua_pushlstring(lua, name->data, name->length);
}

/* A type's members are a table, from each name to a method or to one of these. */
enum field {
    VARS,
    NAME,
    ID,
    KIND,
    ROOM,
    HOLDER,
    EXISTS,
    IS_PLAYER,
    IS_CHARACTER,
    IS_PLAYING,
    KEY,
    ZONE,
    TIME
};
static const char *const field_names[] = {
    "vars",      "name",         "id",         "kind", "room", "holder", "exists",
    "is_player", "is_character", "is_playing", "key",  "zone", "time"};

static void push_entity_field(lua_State *lua, const struct entity *entity, enum field field)
{
    if (field == NAME)
        push_name(lua, entity);
    else if (field == ID)
        lua_pushinteger(lua, entity->id);
    else if (field == KIND)
        lua_pushstring(lua, entity->kind->name);
    else if (field == ROOM)
        push_room(lua, entity_outermost(entity)->cell);
    else if (field == HOLDER)
        push_entity(lua, entity->holder);
    else if (field == IS_PLAYER)
        lua_pushboolean(lua, entity->name != NULL);
    else if (field == IS_CHARACTER)
        lua_pushboolean(lua, entity_category(entity) == CATEGORY_CHARACTER);
    else
        lua_pushboolean(lua, entity->present);
}

static void push_room_field(lua_State *lua, int32_t room, enum field field)
{
    const struct rooms *rooms = world_rooms(sandbox_of(lua)->world);
    if (field == KEY)
        lua_pushstring(lua, ROOM_KEY(rooms, room));
    else if (field == ZONE)
        lua_pushstring(lua, rooms->zones[room_zone(rooms, room)].name);
    else
        lua_pushstring(lua, room_name(rooms, room));
}

static void push_field(lua_State *lua, const struct object *object, enum field field)
{
    if (field == VARS)
        push_object(lua, OBJECT_VARS, object->id);
    else if (field == EXISTS)
        lua_pushboolean(lua, sim_entity(check_game(lua), object->id) != NULL);
    else if (field == TIME)
        lua_pushnumber(lua, (lua_Number)check_game(lua)->tick / TICKS_PER_SECOND);
    else if (object->type == OBJECT_ENTITY)
        push_entity_field(lua, entity_of(lua, object), field);
    else
        push_room_field(lua, (int32_t)object->id, field);
}

static int index_object(lua_State *lua)
{
    const struct object *object = to_object(lua, 1);
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TNIL)
        sandbox_raise(lua, "the %s has nothing called \"%.40s\"", type_names[object->type],
                      check_text(lua, 2));
    if (type == LUA_TNUMBER)
        push_field(lua, object, (enum field)lua_tointeger(lua, -1));
    return 1;
}

static int refuse_field(lua_State *lua)
{
    sandbox_raise(lua,
                  "fields cannot be set; keep your own values in vars, as in player.vars.score");
}

static int describe(lua_State *lua)
{
    const struct object *object = to_object(lua, 1);
    if (object->type == OBJECT_ENTITY || object->type == OBJECT_ROOM)
        push_field(lua, object, NAME);
    else
        lua_pushstring(lua, type_names[object->type]);
    return 1;
}

static void add_type(lua_State *lua, enum object_type type, unsigned fields,
                     const luaL_Reg *const *methods)
{
    lua_newtable(lua);
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(field_names); i++) {
        if (fields >> i & 1) {
            lua_pushinteger(lua, (lua_Integer)i);
            lua_setfield(lua, -2, field_names[i]);
        }
    }
    for (; *methods; methods++)
        luaL_setfuncs(lua, *methods, 0);
    lua_pushcclosure(lua, type == OBJECT_VARS ? vars_index : index_object, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, type == OBJECT_VARS ? vars_assign : refuse_field);
    lua_setfield(lua, -2, "__newindex");
    lua_pushcfunction(lua, describe);
    lua_setfield(lua, -2, "__tostring");
    lua_pushstring(lua, type_names[type]);
    lua_setfield(lua, -2, "__name");
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_OBJECTS + 1 + type);
}

#define METHODS(...) ((const luaL_Reg *const[]){__VA_ARGS__, NULL})

void objects_open(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, REGISTRY_OBJECTS);
    add_type(lua, OBJECT_ENTITY, (1 << KEY) - 1,
             METHODS(entity_speech, entity_queries, entity_deeds, entity_numbers, timer_methods));
    add_type(lua, OBJECT_ROOM, 1 << NAME | 1 << KEY | 1 << ZONE,
             METHODS(room_speech, room_queries, room_deeds));
    add_type(lua, OBJECT_WORLD, 1 << VARS | 1 << TIME,
             METHODS(world_speech, world_queries, timer_methods));
    add_type(lua, OBJECT_VARS, 0, METHODS(NULL));
    push_object(lua, OBJECT_WORLD, 0);
    lua_setglobal(lua, "world");
}
