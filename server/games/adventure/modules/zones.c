#include "games/adventure/modules/zones.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/lasting.h"
#include "sim/layout.h"

/* A player's variables, which no flag can be called. A written room keeps its number. */
#define PREFIX "zone:"
#define WAY_BACK PREFIX "way_back"
#define HAS_JUMPED PREFIX "has_jumped"
#define CAME_BY PREFIX "came_by"

enum { WALKING, JUMPING, JUMPING_BOUND };

bool zones_own_variable(const char *name)
{
    return !strncmp(name, PREFIX, strlen(PREFIX));
}

static const struct zone *zone_here(const struct entity *entity)
{
    return zone_of_room(sim_rooms(entity->sim), entity->cell);
}

static const struct zone *zone_of_kind(const struct entity *object)
{
    return &sim_rooms(object->sim)->zones[object->kind->zone];
}

bool zones_exit_is_unfenced(void *sim, const struct exit *exit)
{
    const struct zone *near = zone_of_room(sim_rooms(sim), exit->from);
    const struct zone *far = zone_of_room(sim_rooms(sim), exit->to);
    return near == far || (!near->is_confined && !far->is_confined);
}

bool zones_exit_is_plain(void *sim, const struct exit *exit)
{
    return door_is_plain(NULL, exit) && zones_exit_is_unfenced(sim, exit);
}

int32_t zones_outer_room(const struct entity *player)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    int64_t room = variables_get(&player->variables, WAY_BACK) - 1;
    if (!zone_is_enclosed(zone_here(player)))
        return player->cell;
    if (room_exists(rooms, room) && !zone_is_enclosed(zone_of_room(rooms, (int32_t)room)))
        return (int32_t)room;
    return adventure_plan(player->sim)->entrance;
}

static void note_way_back(struct entity *player, int32_t from)
{
    if (zone_is_enclosed(zone_here(player)) &&
        !zone_is_enclosed(zone_of_room(sim_rooms(player->sim), from)))
        entity_set_variable(player, WAY_BACK, from + 1);
}

/* No rule reacts to it, since it is no move of the game's. */
void zones_jump(struct entity *player, int32_t room, bool is_bound)
{
    int32_t from = player->cell;
    verb_transport.carry_out(&(struct action){.actor = player, .destination = room});
    note_way_back(player, from);
    entity_set_variable(player, HAS_JUMPED, true);
    if (zone_is_enclosed(zone_here(player)))
        entity_set_variable(player, CAME_BY, is_bound ? JUMPING_BOUND : JUMPING);
}

bool zones_has_jumped(const struct entity *player)
{
    return variables_get(&player->variables, HAS_JUMPED);
}

void zones_go_back(struct entity *player)
{
    action_perform((struct action){
        .verb = &verb_transport, .actor = player, .destination = zones_outer_room(player)});
}

void zones_mend(struct entity *player, const struct entity *was)
{
    const struct zone *now = zone_here(player);
    const struct zone *before = zone_here(was);
    bool has_closed = now->is_private && !before->is_private &&
                      variables_get(&was->variables, CAME_BY) == WALKING;
    bool is_put_out = zone_is_enclosed(before) && strcmp(before->name, now->name) != 0;
    int32_t room = (int32_t)variables_get(&was->variables, WAY_BACK) - 1;
    const struct rooms *rooms = sim_rooms(player->sim);
    if (!has_closed && !(is_put_out && room_exists(rooms, room)))
        return;
    if (!room_exists(rooms, room) || zone_is_enclosed(zone_of_room(rooms, room)))
        room = adventure_plan(player->sim)->entrance;
    adventurer_put(player, room);
    adventurer_note_displacement(player, LET_OUT);
}

void zones_remove_retired(struct sim *sim, const struct sim *old)
{
    if (!module_is_on(old, &zones_module))
        return;
    for (const struct entity *was = old->entities; was; was = was->by_id.next) {
        if (!kind_is_object(was->kind) || !zone_of_kind(was)->is_confined)
            continue;
        struct entity *object = sim_entity(sim, was->id);
        if (!object || entity_is_gone(object) || !object->kind->retired)
            continue;
        while (object->contents)
            holding_release(object->contents);
        entity_destroy(object);
    }
}

/* `give up` costs a visitor nothing. */
static bool instead(const struct action *action)
{
    if (action->verb != &verb_give_up || !zone_is_enclosed(zone_here(action->actor)))
        return false;
    event_tell(action->actor, "You find your way back out.");
    zones_go_back(action->actor);
    return true;
}

static bool allows_step(const struct action *action)
{
    struct entity *walker = action->actor;
    const struct zone *near = zone_here(walker);
    const struct zone *far = zone_of_room(sim_rooms(walker->sim), action->exit->to);
    if (near == far)
        return true;
    if (!walker->name)
        return zones_exit_is_unfenced(walker->sim, action->exit);
    if (variables_get(&walker->variables, CAME_BY) != JUMPING_BOUND)
        return true;
    event_tell(walker, "You came into this zone by \"goto\", so leave it by \"goto back\".");
    return false;
}

/* A builder who came by `goto` would take it back with them, to anywhere in the world. */
static bool may_be_given_things(const struct entity *receiver)
{
    return receiver->name && variables_get(&receiver->variables, CAME_BY) != JUMPING_BOUND;
}

static bool allows(const struct action *action)
{
    if (action->verb == &verb_go)
        return allows_step(action);
    bool leaves_it =
        action->verb == &verb_drop || action->verb == &verb_put ||
        (action->verb == &verb_give && action->target && !may_be_given_things(action->target));
    const struct zone *zone = zone_here(action->actor);
    if (!leaves_it || !zone->is_confined || !action->thing || zone_of_kind(action->thing) == zone)
        return true;
    if (action->actor->name)
        event_tell(action->actor, "That is not from here, so you keep hold of it.");
    return false;
}

static struct entity *first_stray(const struct entity *player)
{
    EACH_WITHIN (object, player->contents)
        if (kind_is_object(object->kind) && zone_of_kind(object)->is_confined &&
            zone_of_kind(object) != zone_here(player))
            return object;
    return NULL;
}

/* In a world of rounds nothing comes back by itself, so the next visitor would find it gone.
 * NO_ROOM if no room is short of one. */
static int32_t room_that_lacks(struct sim *sim, const struct kind *kind)
{
    const struct rooms *rooms = sim_rooms(sim);
    if (module_is_on(sim, &lasting_module))
        return NO_ROOM;
    for (size_t i = 0; i < rooms->content_count; i++) {
        struct content content = rooms->contents[i];
        if (content.kind != kind)
            continue;
        EACH_ENTITY (object, objects_in(sim, content.room))
            content.count -= object->kind == kind;
        if (content.count > 0)
            return content.room;
    }
    return NO_ROOM;
}

static void take_back(struct entity *stray)
{
    while (stray->contents)
        entity_hand_to(stray->contents, stray->holder);
    int32_t room = room_that_lacks(stray->sim, stray->kind);
    if (room == NO_ROOM) {
        entity_destroy(stray);
        return;
    }
    holding_release(stray);
    entity_move(stray, stray->sim->home, room);
}

static void enter(struct entity *player)
{
    size_t left_behind = 0;
    for (struct entity *stray; (stray = first_stray(player)); left_behind++)
        take_back(stray);
    if (left_behind && player->present)
        event_tell(player, "What you picked up back there stays behind.");
    if (!zone_is_enclosed(zone_here(player)) && (variables_get(&player->variables, WAY_BACK) ||
                                                 variables_get(&player->variables, CAME_BY))) {
        entity_set_variable(player, WAY_BACK, 0);
        entity_set_variable(player, CAME_BY, WALKING);
    }
}

static void after(const struct action *action)
{
    struct entity *player = action->actor;
    if (action->verb != &verb_go || !player->name ||
        zone_of_room(sim_rooms(player->sim), action->room) == zone_here(player))
        return;
    note_way_back(player, action->room);
    entity_set_variable(player, CAME_BY, WALKING);
}

static bool is_outside(void *sim, int32_t room)
{
    return !zone_is_enclosed(zone_of_room(sim_rooms(sim), room));
}

/* What a visitor loses by fainting, or by staying away, is not left to the zone's builder. */
static void abandoned(struct entity *object)
{
    struct sim *sim = object->sim;
    if (object->area != sim->home || !zone_here(object)->is_confined ||
        zone_of_kind(object) == zone_here(object))
        return;
    struct search_terms terms = {.wanted = is_outside, .context = sim};
    int32_t room = search_rooms(&sim->search, sim_rooms(sim), object->cell, &terms);
    if (room == NO_ROOM)
        room = adventure_plan(sim)->entrance;
    entity_move(object, sim->home, room);
}

const struct module zones_module = {
    .name = "zones",
    .instead = instead,
    .allows = allows,
    .after = after,
    .enter = enter,
    .abandoned = abandoned,
};
