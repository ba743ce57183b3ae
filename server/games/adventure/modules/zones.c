#include "games/adventure/modules/zones.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/player.h"
#include "games/adventure/core/walking.h"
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
        return !near->is_confined && !far->is_confined;
    if (variables_get(&walker->variables, CAME_BY) != JUMPING_BOUND)
        return true;
    event_tell(walker, "You came into this zone by \"goto\", so leave it by \"goto back\".");
    return false;
}

static bool allows(const struct action *action)
{
    if (action->verb == &verb_go)
        return allows_step(action);
    bool leaves_it = action->verb == &verb_drop || action->verb == &verb_put ||
                     (action->verb == &verb_give && action->target && !action->target->name);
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

static void enter(struct entity *player)
{
    size_t left_behind = 0;
    for (struct entity *stray; (stray = first_stray(player)); left_behind++) {
        while (stray->contents)
            entity_hand_to(stray->contents, stray->holder);
        entity_destroy(stray);
    }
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

const struct module zones_module = {
    .name = "zones", .instead = instead, .allows = allows, .after = after, .enter = enter};
