/* What scripts can do to the game. Each checks all that the verb or setter behind it takes on
 * trust. A new one goes in the list of core/scriptbook.c too, if it could help or hinder a win. */
#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/outfit.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/scope.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/rules/effects.h"
#include "games/adventure/modules/scripts/api.h"
#include "games/adventure/modules/scripts/timers.h"
#include "games/players.h"
#include "sim/layout.h"

enum { STEPS_FOR_DEED = 300, STEPS_FOR_PLAYER = 3000, STEPS_FOR_MAKING = 1000 };
enum { MOST_IN_ROOM = 200, DEEPEST_HOLDER = 4 };

struct entity *check_subject(lua_State *lua, int index)
{
    struct entity *entity = check_entity(lua, index);
    const struct entity *placed = entity_outermost(entity);
    if (!placed->area)
        sandbox_raise(lua, "that is in no room just now");
    check_may_change(lua, entity);
    int64_t onlookers = area_cell(placed->area, placed->cell)->player_count;
    sandbox_charge(lua, (entity->name ? STEPS_FOR_PLAYER : STEPS_FOR_DEED) + 4 * onlookers);
    return entity;
}

static struct entity *check_actor(lua_State *lua)
{
    struct entity *actor = check_subject(lua, 1);
    if (entity_category(actor) == CATEGORY_THING || !actor->area)
        sandbox_raise(lua, "only a player or a character can do that");
    return actor;
}

static bool is_away(const struct entity *entity)
{
    return entity->name && !player_is_in_rooms(entity);
}

/* The charge of nothing raises the error of any limit that the action's own handlers passed. */
static int push_outcome(lua_State *lua, bool done)
{
    sandbox_charge(lua, 0);
    lua_pushboolean(lua, done);
    return 1;
}

static bool stays_in_zone(const void *context, const struct exit *exit)
{
    const struct sandbox *sandbox = context;
    return !sandbox->script->is_enclosed ||
           room_zone(world_rooms(sandbox->world), exit->to) == sandbox->script->zone;
}

static int take_exit(lua_State *lua, struct entity *walker, const struct exit *exit)
{
    if (!exit || is_away(walker) || !stays_in_zone(sandbox_of(lua), exit))
        return push_outcome(lua, false);
    return push_outcome(lua, walk(walker, exit));
}

static int go(lua_State *lua)
{
    struct entity *walker = check_actor(lua);
    return take_exit(lua, walker,
                     room_exit_called(sim_rooms(walker->sim), walker->cell, check_text(lua, 2)));
}

static int wander(lua_State *lua)
{
    struct entity *walker = check_actor(lua);
    int32_t room = walker->cell;
    if (!is_away(walker))
        walk_at_random(walker, stays_in_zone, sandbox_of(lua));
    return push_outcome(lua, walker->cell != room);
}

static int step_toward(lua_State *lua)
{
    struct entity *walker = check_actor(lua);
    struct route route = {0};
    route_to(walker->sim, walker->cell, check_room(lua, 2),
             (struct search_terms){.passable = door_lets_through, .context = walker}, &route);
    const struct exit *exit = route.count ? route.steps[0] : NULL;
    route_free(&route);
    sandbox_charge(lua, 5 * (int64_t)walker->sim->search.reached_count);
    return take_exit(lua, walker, exit);
}

static struct entity *check_thing(lua_State *lua, int index)
{
    struct entity *thing = check_subject(lua, index);
    if (entity_category(thing) != CATEGORY_THING)
        sandbox_raise(lua, "that must be a thing");
    return thing;
}

static int take(lua_State *lua)
{
    struct entity *actor = check_actor(lua);
    struct entity *thing = check_thing(lua, 2);
    if (is_away(actor) || !scope_reaches(actor, thing))
        return push_outcome(lua, false);
    return push_outcome(lua, action_do(&verb_take, actor, thing));
}

static int drop(lua_State *lua)
{
    struct entity *actor = check_actor(lua);
    struct entity *thing = check_thing(lua, 2);
    if (is_away(actor) || thing->holder != actor)
        return push_outcome(lua, false);
    return push_outcome(lua, action_do(&verb_drop, actor, thing));
}

static int give(lua_State *lua)
{
    struct action action = {.verb = &verb_hand_over, .actor = check_actor(lua)};
    action.thing = check_thing(lua, 2);
    action.target = check_subject(lua, 3);
    if (entity_category(action.target) == CATEGORY_THING)
        sandbox_raise(lua, "only a player or a character can be given things");
    if (is_away(action.actor) || action.thing->holder != action.actor ||
        action.target == action.actor || !in_same_room(action.actor, action.target))
        return push_outcome(lua, false);
    return push_outcome(lua, action_perform(action));
}

static int32_t check_destination(lua_State *lua, int index)
{
    int32_t room = check_room(lua, index);
    check_room_is_own(lua, room);
    return room;
}

static void check_space(lua_State *lua, int32_t room)
{
    int count = 0;
    EACH_ENTITY (object, objects_in(check_game(lua), room))
        if (kind_is_object(object->kind) && ++count == MOST_IN_ROOM)
            sandbox_raise(lua, "a script cannot put more than %d characters and things in a room",
                          MOST_IN_ROOM);
    sandbox_charge(lua, count);
}

/* Makes sure that one of the kind could be inside it. False if it is full. */
static bool can_hold(lua_State *lua, const struct entity *holder, const struct kind *kind)
{
    int depth = 0;
    for (const struct entity *outer = holder; outer->holder; outer = outer->holder)
        depth++;
    bool is_thing = entity_category(holder) == CATEGORY_THING;
    if (kind->behaviour->category != CATEGORY_THING || kind->behaviour->needs_room)
        sandbox_raise(lua, "a \"%s\" can only be in a room", kind->name);
    if (is_thing && !kind_has(holder->kind, TRAIT_BOX))
        sandbox_raise(lua, "that \"%s\" cannot hold things", holder->kind->name);
    if (is_thing && depth >= DEEPEST_HOLDER)
        sandbox_raise(lua, "nothing can be more than %d holders deep", DEEPEST_HOLDER);
    return holding_has_room(entity_outermost(holder));
}

static int move_to(lua_State *lua)
{
    struct entity *entity = check_subject(lua, 1);
    const struct object *place = to_object(lua, 2);
    if (place && place->type == OBJECT_ENTITY) {
        struct entity *holder = check_subject(lua, 2);
        bool fits = can_hold(lua, holder, entity->kind);
        bool is_in_thing = entity_category(holder) == CATEGORY_THING || holder->holder;
        if (is_in_thing && (entity->contents || entity == holder))
            sandbox_raise(lua, "what holds things cannot be put inside a thing");
        if (fits)
            holding_claim(holder, entity);
        return push_outcome(lua, fits);
    }
    int32_t room = check_destination(lua, 2);
    if (entity->name)
        return push_outcome(lua, action_perform((struct action){.verb = &verb_transport,
                                                                .actor = entity,
                                                                .destination = room,
                                                                .is_announced = true}));
    check_space(lua, room);
    holding_release(entity);
    entity_move(entity, entity->sim->home, room);
    return push_outcome(lua, true);
}

static const struct kind *check_new_kind(lua_State *lua)
{
    const struct kind *kind = check_kind(lua, 2);
    check_kind_is_own(lua, kind);
    if (kind->retired)
        sandbox_raise(lua, "the world no longer has the kind \"%s\"", kind->name);
    if (HASH_CNT(by_id, check_game(lua)->entities) >= MOST_OBJECTS)
        sandbox_raise(lua, "the game has reached its limit of %d characters and things",
                      MOST_OBJECTS);
    return kind;
}

/* It comes with whatever its kind carries or holds, and pays for those too. */
static int push_new(lua_State *lua, struct entity *object)
{
    outfit_give(object, NULL);
    sandbox_charge(lua, STEPS_FOR_MAKING * (object->sim->next_id - object->id));
    push_entity(lua, object);
    return 1;
}

/* What does not fit is left in the room. */
static int make(lua_State *lua)
{
    const struct kind *kind = check_new_kind(lua);
    const struct object *place = to_object(lua, 1);
    struct entity *holder = place && place->type == OBJECT_ENTITY ? check_subject(lua, 1) : NULL;
    if (holder && can_hold(lua, holder, kind))
        return push_new(lua, entity_spawn_held(kind, holder));
    struct sim *sim = check_game(lua);
    int32_t room = holder ? entity_outermost(holder)->cell : check_destination(lua, 1);
    check_space(lua, room);
    return push_new(lua, entity_spawn(sim, kind, sim->home, room));
}

static int destroy(lua_State *lua)
{
    struct entity *object = check_subject(lua, 1);
    struct entity *player = sandbox_of(lua)->player;
    if (object->name)
        sandbox_raise(lua, "a player cannot be destroyed");
    if (player && !in_same_room(player, entity_outermost(object)))
        player = NULL;
    effects_consume(object, player);
    return 0;
}

static int win(lua_State *lua)
{
    struct entity *player = check_subject(lua, 1);
    if (!player->name)
        sandbox_raise(lua, "only a player can win");
    check_room_is_own(lua, NO_ROOM);
    sandbox_charge(lua, STEPS_IN_CALL / 20);
    rules_win(player, NULL, NULL);
    return 0;
}

static int set_door(lua_State *lua)
{
    static const char *const states[] = {
        [DOOR_OPEN] = "open", [DOOR_CLOSED] = "closed", [DOOR_LOCKED] = "locked", NULL};
    struct sim *sim = check_game(lua);
    const struct exit *exit =
        room_exit_called(sim_rooms(sim), check_destination(lua, 1), check_text(lua, 2));
    enum door_state state = (enum door_state)luaL_checkoption(lua, 3, NULL, states);
    const struct door *door = exit ? exit_door(sim_rooms(sim), exit) : NULL;
    if (!door || !door->noun || (state == DOOR_LOCKED && !door->key))
        sandbox_raise(lua, "there is no door that way which can be %s", states[state]);
    check_room_is_own(lua, exit->to);
    sandbox_charge(lua, STEPS_FOR_DEED);
    door_set_state(sim, exit, state);
    return 0;
}

static const struct handler *check_handler(lua_State *lua, int index)
{
    const struct script *script = sandbox_of(lua)->script;
    const char *name = check_text(lua, index);
    const struct handler *handler = script_handler(script, HANDLER_NAMED, name);
    sandbox_charge(lua, STEPS_FOR_DEED + (int64_t)script->handler_count);
    if (!handler)
        sandbox_raise(lua, "this script has no handler(\"%.40s\", ...)", name);
    return handler;
}

static int set_timer(lua_State *lua)
{
    const struct entity *owner = check_owner(lua, 1);
    int64_t ticks = check_seconds(lua, 2);
    if (lua_isfunction(lua, 3))
        sandbox_raise(lua, "a function cannot be saved, so a timer takes the name of a handler");
    const struct handler *handler = check_handler(lua, 3);
    if (!timer_set(owner, handler, ticks, check_value(lua, 4)))
        sandbox_raise(lua, "a script can have at most %d timers", MOST_TIMERS_IN_SCRIPT);
    return 0;
}

static int cancel_timer(lua_State *lua)
{
    const struct entity *owner = check_owner(lua, 1);
    lua_pushboolean(lua, timer_cancel(owner, check_handler(lua, 2)));
    return 1;
}

const luaL_Reg entity_deeds[] = {{"go", go},
                                 {"wander", wander},
                                 {"step_toward", step_toward},
                                 {"take", take},
                                 {"drop", drop},
                                 {"give", give},
                                 {"move_to", move_to},
                                 {"make", make},
                                 {"destroy", destroy},
                                 {"win", win},
                                 {0}};
const luaL_Reg room_deeds[] = {{"make", make}, {"set_door", set_door}, {0}};
const luaL_Reg timer_methods[] = {{"timer", set_timer}, {"cancel", cancel_timer}, {0}};
