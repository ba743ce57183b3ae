/* What scripts show to players. */
#include "common/text.h"
#include "games/adventure/modules/scripts/api.h"
#include "sim/wording.h"

#define SCRIPTED(key, who, words, ...)                                                             \
    {                                                                                              \
        .name = (key), .audience = (who), .wording = (words), .free_text = true, __VA_ARGS__       \
    }

static const struct event_type to_self = SCRIPTED("told", TO_ACTOR, "{text}", .tone = TONE_PLAIN);
static const struct event_type to_target =
    SCRIPTED("told", TO_PARTIES, "{text}", .tone = TONE_PLAIN);
static const struct event_type to_others =
    SCRIPTED("seen", TO_ONLOOKERS, "{text}", .tone = TONE_PLAIN);
static const struct event_type to_room = SCRIPTED("seen", TO_ROOM, "{text}", .tone = TONE_PLAIN);
static const struct event_type to_all =
    SCRIPTED("heard", TO_EVERYONE, "{text}", .tone = TONE_PLAIN);
static const struct event_type speech =
    SCRIPTED("line", TO_ROOM, "{actor} {say|says}, \"{text}\"", .tone = TONE_SPEECH);

/* The argument at `index` is the text. It is paid for by its length and by its audience. */
static int emit(lua_State *lua, struct event event, int index, size_t listeners)
{
    struct sim *sim = check_game(lua);
    struct buffer *clean = &sandbox_of(lua)->scratch;
    const char *text = check_text(lua, index);
    buffer_clear(clean);
    text_clean_lines(clean, text);
    size_t length = clean->length + (event.wording ? strlen(event.wording) : 0);
    sandbox_charge(lua, (int64_t)(100 + 4 * length + listeners * (4 + length / 64)));
    event.text = buffer_text(clean);
    event_emit(sim, event);
    return 0;
}

static size_t count_beside(lua_State *lua, const struct entity *entity)
{
    const struct entity *placed = entity_outermost(entity);
    check_entity_is_own(lua, entity);
    return placed->area ? (size_t)area_cell(placed->area, placed->cell)->player_count : 0;
}

/* To anyone else it is the caller's deed, which they may have ignored. */
static int tell(lua_State *lua)
{
    struct entity *entity = check_entity(lua, 1);
    if (entity == sandbox_of(lua)->player)
        return emit(lua, (struct event){.type = &to_self, .actor = entity}, 2, 1);
    check_entity_is_own(lua, entity);
    return emit(lua, (struct event){.type = &to_target, .target = entity}, 2, 1);
}

static int tell_others(lua_State *lua)
{
    struct entity *entity = check_entity(lua, 1);
    return emit(lua, (struct event){.type = &to_others, .actor = entity}, 2,
                count_beside(lua, entity));
}

static int say(lua_State *lua)
{
    struct entity *entity = check_entity(lua, 1);
    if (entity->name)
        sandbox_raise(lua, "a script cannot put words in a player's mouth");
    return emit(lua, (struct event){.type = &speech, .actor = entity}, 2,
                count_beside(lua, entity));
}

static struct entity *optional_entity(lua_State *lua, const char *key)
{
    if (lua_getfield(lua, 3, key) == LUA_TNIL)
        return NULL;
    struct entity *entity = check_entity(lua, lua_gettop(lua));
    check_entity_is_own(lua, entity);
    return entity;
}

static int act(lua_State *lua)
{
    struct event event = {.type = &to_room, .actor = check_entity(lua, 1)};
    const char *wording = check_text(lua, 2);
    lua_settop(lua, 3);
    if (lua_isnil(lua, 3)) {
        lua_newtable(lua);
        lua_replace(lua, 3);
    }
    luaL_checktype(lua, 3, LUA_TTABLE);
    struct buffer *scratch = &sandbox_of(lua)->scratch;
    buffer_clear(scratch);
    text_clean_lines(scratch, wording);
    event.wording = lua_pushstring(lua, buffer_text(scratch));
    buffer_clear(scratch);
    if (!wording_check(event.wording, scratch))
        sandbox_raise(lua, "%s", buffer_text(scratch));
    event.target = optional_entity(lua, "target");
    event.thing = optional_entity(lua, "thing");
    lua_getfield(lua, 3, "amount");
    event.amount = luaL_optinteger(lua, -1, 0);
    if (lua_getfield(lua, 3, "text") == LUA_TNIL)
        lua_pushliteral(lua, "");
    /* A blank can stand for far more than its own length. */
    size_t longest = strlen(check_text(lua, lua_gettop(lua))) + LONGEST_KEY;
    for (const char *blank = event.wording; (blank = strchr(blank, '{')); blank++)
        sandbox_charge(lua, 4 * (int64_t)longest);
    return emit(lua, event, lua_gettop(lua), count_beside(lua, event.actor));
}

/* An event finds its room by one who is in it. */
static int tell_room(lua_State *lua)
{
    int32_t room = check_room(lua, 1);
    const struct cell *cell = area_cell(check_game(lua)->home, room);
    check_room_is_own(lua, room);
    return emit(lua, (struct event){.type = &to_room, .thing = cell->players}, 2,
                (size_t)cell->player_count);
}

static int tell_world(lua_State *lua)
{
    struct entity *home = check_owner(lua, 1);
    check_room_is_own(lua, NO_ROOM);
    return emit(lua, (struct event){.type = &to_all}, 2, home->sim->present_count);
}

const luaL_Reg entity_speech[] = {
    {"tell", tell}, {"tell_others", tell_others}, {"say", say}, {"act", act}, {0}};
const luaL_Reg room_speech[] = {{"tell", tell_room}, {0}};
const luaL_Reg world_speech[] = {{"tell", tell_world}, {0}};
