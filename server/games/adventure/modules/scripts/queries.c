/* What scripts can find out. None of it changes anything. */
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/reference.h"
#include "games/adventure/modules/rules/state.h"
#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/cache.h"

/* Adds it to the list on top of the stack. */
static void append(lua_State *lua, const struct entity *entity)
{
    sandbox_charge(lua, 15);
    push_entity(lua, entity);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

/* Those of the kind that is the second argument, if there is one. */
static int list_objects(lua_State *lua, struct entity *list)
{
    const struct kind *kind = lua_isnoneornil(lua, 2) ? NULL : check_kind(lua, 2);
    lua_newtable(lua);
    EACH_ENTITY (object, list) {
        sandbox_charge(lua, 1);
        if (kind ? object->kind == kind : kind_is_object(object->kind))
            append(lua, object);
    }
    return 1;
}

static int contents(lua_State *lua)
{
    return list_objects(lua, check_entity(lua, 1)->contents);
}

static int has(lua_State *lua)
{
    const struct entity *keeper = check_entity(lua, 1);
    const struct kind *kind = check_kind(lua, 2);
    sandbox_charge(lua, MOST_CARRIED);
    push_entity(lua, holding_find(keeper, kind));
    return 1;
}

static int find(lua_State *lua)
{
    const struct entity *seeker = check_entity(lua, 1);
    const char *words = check_text(lua, 2);
    if (!seeker->area)
        sandbox_raise(lua, "only one who is in a room can find things");
    const struct entity *found = sim_player(seeker->sim, words);
    if (!found || !found->present || !in_same_room(found, seeker)) {
        int64_t count = MOST_CARRIED / 10;
        EACH_WITHIN (object, objects_beside(seeker))
            count++;
        sandbox_charge(lua, count * (50 + (int64_t)strlen(words)));
        struct buffer *typed = &sandbox_of(lua)->scratch;
        buffer_clear(typed);
        names_normalise(typed, words);
        struct reference reference = reference_find(seeker, buffer_text(typed), NULL, NULL, false);
        found = reference.count && typed->length ? reference.things[0] : NULL;
        reference_free(&reference);
    }
    push_entity(lua, found);
    return 1;
}

static int quest(lua_State *lua)
{
    const struct entity *player = check_entity(lua, 1);
    const char *name = check_text(lua, 2);
    const struct rulebook *rulebook = rulebook_of(player->sim);
    sandbox_charge(lua, (int64_t)rulebook->quest_count);
    for (size_t i = 0; i < rulebook->quest_count; i++) {
        const struct quest *each = &rulebook->quests[i];
        if (strcmp(each->name, name) != 0)
            continue;
        int64_t counter = flag_value(each->counter, player);
        if (counter)
            lua_pushinteger(lua, counter - 1);
        else
            lua_pushnil(lua);
        lua_pushboolean(lua, counter > (int64_t)each->step_count);
        return 2;
    }
    sandbox_raise(lua, "there is no quest \"%.60s\"", name);
}

static int room_contents(lua_State *lua)
{
    return list_objects(lua, objects_in(check_game(lua), check_room(lua, 1)));
}

static int room_players(lua_State *lua)
{
    const struct cell *cell = area_cell(check_game(lua)->home, check_room(lua, 1));
    lua_newtable(lua);
    EACH_ENTITY (player, cell->players)
        append(lua, player);
    return 1;
}

static int exits(lua_State *lua)
{
    const struct rooms *rooms = world_rooms(sandbox_of(lua)->world);
    int32_t room = check_room(lua, 1);
    lua_newtable(lua);
    EACH_EXIT (exit, rooms, room) {
        sandbox_charge(lua, 15);
        push_room(lua, exit->to);
        lua_setfield(lua, -2, exit_name(rooms, exit));
    }
    return 1;
}

static int door(lua_State *lua)
{
    const struct sim *sim = check_game(lua);
    const struct exit *exit =
        room_exit_called(sim_rooms(sim), check_room(lua, 1), check_text(lua, 2));
    sandbox_charge(lua, 50);
    lua_pushstring(lua, exit ? door_state_name(door_state(sim, exit)) : NULL);
    return 1;
}

static int room(lua_State *lua)
{
    push_room(lua, check_room(lua, 2));
    return 1;
}

static int player(lua_State *lua)
{
    push_entity(lua, sim_player(check_game(lua), check_text(lua, 2)));
    return 1;
}

static int entity(lua_State *lua)
{
    push_entity(lua, sim_entity(check_game(lua), luaL_optinteger(lua, 2, 0)));
    return 1;
}

static int players(lua_State *lua)
{
    const struct sim *sim = check_game(lua);
    lua_newtable(lua);
    for (const struct entity *each = NULL; (each = sim_next_present(sim, each));)
        append(lua, each);
    return 1;
}

static int all(lua_State *lua)
{
    struct sim *sim = check_game(lua);
    const struct kind *kind = check_kind(lua, 2);
    lua_newtable(lua);
    for (const struct entity *each = NULL;
         (each = cache_next_of_kind(sim, kind, each ? each->id : 0));)
        append(lua, each);
    return 1;
}

const luaL_Reg entity_queries[] = {
    {"contents", contents}, {"has", has}, {"find", find}, {"quest", quest}, {0}};
const luaL_Reg room_queries[] = {
    {"contents", room_contents}, {"players", room_players}, {"exits", exits}, {"door", door}, {0}};
const luaL_Reg world_queries[] = {{"room", room},       {"player", player}, {"entity", entity},
                                  {"players", players}, {"all", all},       {0}};
