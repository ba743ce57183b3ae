#include "games/adventure/modules/resets.h"

#include "games/adventure/core/doors.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/things.h"

static int32_t zone_of(const struct sim *sim, int32_t room)
{
    return room_details(sim_rooms(sim), room)->zone;
}

/* Zones are out of step with each other. A reset that is very near is let go by, so that nothing
 * comes back as soon as it has gone. */
void reset_await(struct entity *fixture)
{
    enum { TICKS_APART = 487 };
    const struct sim *sim = fixture->sim;
    const struct zone *zones = sim_rooms(sim)->zones;
    int64_t zone = zone_of(sim, fixture->cell);
    int64_t period = seconds(zones[zone].reset_seconds);
    if (!period)
        period = seconds(zones[0].reset_seconds ? zones[0].reset_seconds : USUAL_RESET_SECONDS);
    int64_t wait = period - (sim->tick + zone * TICKS_APART) % period;
    entity_think_in(fixture, wait < period / 4 ? wait + period : wait);
}

void reset_note_action(const struct action *action)
{
    struct sim *sim = action->actor->sim;
    const struct door *door = action->exit ? exit_door(sim_rooms(sim), action->exit) : NULL;
    bool has_door = door && door->noun && door_state(sim, action->exit) != door->start;
    bool has_container = action->thing && container_is_disturbed(action->thing);
    if (!action->actor->name || (!has_door && !has_container))
        return;
    EACH_ENTITY (other, objects_in(sim, action->room))
        if (other->kind->behaviour == &room_reset_behaviour)
            return;
    reset_await(entity_spawn(sim, world_kind(sim->world, room_reset_behaviour.name), sim->home,
                             action->room));
}

/* Would the door, which has just been locked, have let someone home who now cannot get there? */
static bool locks_someone_in(struct sim *sim, const struct exit *exit, enum door_state before)
{
    for (struct entity *player = NULL; (player = sim_next_present(sim, player));) {
        if (!player->area)
            continue;
        int32_t zone = zone_of(sim, player->cell);
        bool is_near = zone == zone_of(sim, exit->from) || zone == zone_of(sim, exit->to);
        if (!is_near || route_leads_home(player, player->cell, NULL))
            continue;
        door_set_state(sim, exit, before);
        if (route_leads_home(player, player->cell, NULL))
            return true;
        door_set_state(sim, exit, DOOR_LOCKED);
    }
    return false;
}

/* False if it must wait. */
static bool reset_door(struct sim *sim, const struct exit *exit)
{
    const struct door *door = exit_door(sim_rooms(sim), exit);
    if (!door || !door->noun || door_state(sim, exit) == door->start)
        return true;
    if (area_cell(sim->home, exit->to)->player_count)
        return false;
    enum door_state before = door_state(sim, exit);
    door_set_state(sim, exit, door->start);
    return door->start != DOOR_LOCKED || !locks_someone_in(sim, exit, before);
}

/* False if some of it must wait. */
static bool reset_room(struct sim *sim, int32_t room)
{
    if (area_cell(sim->home, room)->player_count)
        return false;
    bool is_done = true;
    EACH_EXIT (exit, sim_rooms(sim), room)
        is_done &= reset_door(sim, exit);
    EACH_ENTITY (object, objects_in(sim, room))
        if (container_is_disturbed(object) && kind_is_fixed(object->kind))
            container_reset(object);
    return is_done;
}

static void think(struct entity *self)
{
    if (!adventure_plan(self->sim)->resets || reset_room(self->sim, self->cell))
        entity_destroy(self);
    else
        entity_think_in(self, seconds(RESET_RETRY_SECONDS));
}

const struct behaviour room_reset_behaviour = {
    .name = "room reset", .needs_room = true, .think = think};
