#include "games/adventure/modules/chase/pursuit.h"

#include "common/text.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/chase/quarry.h"
#include "games/adventure/modules/chase/tricks.h"
#include "games/adventure/modules/difficulty.h"
#include "games/adventure/modules/hiding.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/regard.h"
#include "games/adventure/modules/spinner.h"
#include "games/adventure/modules/zones.h"
#include "games/players.h"

/* It is quicker against a player who has won before. */
static void think_after(struct entity *self, int parameter)
{
    const struct entity *goal = pursuer_quarry(self);
    const struct entity *player = goal ? holding_player(goal) : NULL;
    int64_t ticks = seconds(entity_parameter(self, parameter));
    entity_think_in(self, player ? difficulty_shorten(player, RATE_CHASE, ticks) : ticks);
}

static void await_step(struct entity *self)
{
    think_after(self, PURSUER_STEP_SECONDS);
}

void pursuer_send(const struct kind *kind, int32_t room, const struct entity *goal,
                  enum pursuit pursuit)
{
    struct entity *self = entity_spawn(goal->sim, kind, goal->sim->home, room);
    entity_set(self, PURSUER_QUARRY, goal->id);
    entity_set(self, PURSUER_CHASE, chase_number(goal));
    entity_set(self, PURSUER_PURSUIT, pursuit);
    await_step(self);
}

static void add_barred_ways(struct buffer *out, const struct entity *self,
                            const struct entity *player)
{
    const struct rooms *rooms = sim_rooms(self->sim);
    size_t count = 0, index = 0;
    EACH_EXIT (exit, rooms, self->cell)
        count += pursuer_bars(self, player, exit);
    EACH_EXIT (exit, rooms, self->cell)
        if (pursuer_bars(self, player, exit))
            buffer_format(out, "%s%s", text_list_separator(index++, count), exit_name(rooms, exit));
}

void pursuer_confront(struct entity *self, struct entity *player)
{
    struct buffer ways = {0};
    add_barred_ways(&ways, self, player);
    struct event event = pursuer_event(self, player);
    event.text = buffer_text(&ways);
    event_voice(self, ways.length ? PURSUER_BARS : PURSUER_CLOSES_IN, event);
    if (ways.length)
        tricks_suggest(self, player);
    buffer_free(&ways);
    if (!entity_get(self, PURSUER_WAITS_UNTIL))
        entity_set(self, PURSUER_WAITS_UNTIL,
                   self->sim->tick + seconds(entity_parameter(self, PURSUER_PATIENCE_SECONDS)));
    entity_set(self, PURSUER_FACING, player->id);
    think_after(self, PURSUER_SNATCH_SECONDS);
}

/* Another player, or a character whom the player has befriended; or NULL. */
static struct entity *escort_of(const struct entity *player)
{
    EACH_ENTITY (other, area_cell(player->area, player->cell)->players)
        if (other != player && player_is_in_rooms(other))
            return other;
    EACH_ENTITY (other, objects_beside(player))
        if (entity_category(other) == CATEGORY_CHARACTER &&
            regard_for(other, player) == REGARD_FRIEND)
            return other;
    return NULL;
}

static void snatch(struct entity *self, struct entity *goal)
{
    holding_claim(self, goal);
    entity_set(self, PURSUER_PURSUIT, PURSUIT_FLEEING);
    entity_set(self, PURSUER_HIDEOUT, hiding_place_near(self->sim, self->cell));
    struct event event = pursuer_event(self, NULL);
    event.text = room_name(sim_rooms(self->sim), entity_room(self, PURSUER_HIDEOUT));
    event_voice(self, PURSUER_SNATCHES, event);
    await_step(self);
}

static void lunge(struct entity *self, struct entity *goal, struct entity *player)
{
    struct entity *escort = escort_of(player);
    if (escort) {
        pursuer_say(self, PURSUER_HELD_OFF, escort);
        pursuer_daze(self);
        record_add(escort->name ? escort : player, FEAT_FOIL);
    } else if (!tricks_spend_decoy(self, player)) {
        snatch(self, goal);
    }
}

/* One step to the room; or for NO_ROOM, to the nearest that `terms` wants. It has every key. False
 * if it is there already, or there is no way. */
static bool step_toward(struct entity *self, struct search_terms terms, int32_t room)
{
    struct route route = {0};
    if (room == NO_ROOM)
        route_to_nearest(self->sim, self->cell, terms, &route);
    else
        route_to(self->sim, self->cell, room, terms, &route);
    const struct exit *exit = route.count ? route.steps[0] : NULL;
    route_free(&route);
    if (!exit)
        return false;
    return action_perform(
        (struct action){.verb = &verb_go, .actor = self, .exit = exit, .has_every_key = true});
}

static void flee(struct entity *self, struct entity *goal)
{
    int32_t hideout = entity_room(self, PURSUER_HIDEOUT);
    if (hideout != NO_ROOM &&
        step_toward(self,
                    (struct search_terms){.passable = zones_exit_is_plain, .context = self->sim},
                    hideout))
        return;
    if (entity_is_gone(self) || !pursuer_has_quarry(self))
        return;
    holding_release(goal);
    pursuer_say(self, PURSUER_HIDES, NULL);
    chase_end(goal);
    entity_destroy(self);
}

static bool is_on_route(void *context, int32_t room)
{
    const struct route *route = context;
    for (size_t i = 0; i + 1 < route->count; i++)
        if (route->steps[i]->to == room)
            return true;
    return false;
}

/* Until it has been met, it keeps to the player's way home. Then it stands its ground for a while.
 */
static void lie_in_wait(struct entity *self, const struct entity *player)
{
    int64_t until = entity_get(self, PURSUER_WAITS_UNTIL);
    if ((until && self->sim->tick >= until) ||
        chase_steps_home(player, player->cell) < chase_steps_home(player, self->cell)) {
        entity_set(self, PURSUER_PURSUIT, PURSUIT_CHASING);
    } else if (!until && self->cell != player->cell) {
        struct route way = chase_way_home(player);
        step_toward(self, (struct search_terms){.wanted = is_on_route, .context = &way}, NO_ROOM);
        route_free(&way);
    }
}

static bool is_facing_someone(const struct entity *entity)
{
    return is_pursuer(entity) && entity_get(entity, PURSUER_FACING);
}

/* It leaves the player to one that has them already. It may drop out of the game: for want of
 * breath, or for a spinner. */
static void give_chase(struct entity *self, struct entity *goal, struct entity *player)
{
    int32_t room = entity_outermost(goal)->cell;
    if (room == self->cell || object_first(objects_in(self->sim, room), is_facing_someone))
        return;
    if (entity_get(self, PURSUER_STEPS_RUN) >= entity_parameter(self, PURSUER_STAMINA)) {
        if (player)
            pursuer_say(self, PURSUER_OUTRUN, player);
        entity_destroy(self);
        return;
    }
    entity_add(self, PURSUER_STEPS_RUN, 1);
    step_toward(self,
                (struct search_terms){.passable = zones_exit_is_unfenced, .context = self->sim},
                room);
    if (entity_is_gone(self))
        return;
    struct entity *spinner = object_first(objects_beside(self), is_spinner);
    if (!spinner)
        return;
    event_voice(self, PURSUER_ENTHRALLED, (struct event){.actor = self, .thing = spinner});
    entity_destroy(spinner);
    entity_destroy(self);
}

static void pursue(struct entity *self, struct entity *goal, int64_t facing)
{
    struct entity *player = holding_player(goal);
    if (player && !player_is_in_rooms(player))
        return;
    if (player && in_same_room(self, player) && facing == player->id) {
        lunge(self, goal, player);
        return;
    }
    if (!player && !holding_keeper(goal) && in_same_room(self, goal)) {
        snatch(self, goal);
        return;
    }
    if (!pursuer_is_waiting(self))
        give_chase(self, goal, player);
    else if (player)
        lie_in_wait(self, player);
    if (player && in_same_room(self, player) && pursuer_threatens(self, player))
        pursuer_confront(self, player);
}

static void think(struct entity *self)
{
    struct entity *goal = pursuer_quarry(self);
    if (!goal || play_is_paused(self->sim)) {
        EACH_ENTITY (held, self->contents)
            holding_release(held);
        entity_destroy(self);
        return;
    }
    int64_t facing = entity_get(self, PURSUER_FACING);
    entity_set(self, PURSUER_FACING, 0);
    entity_set(self, PURSUER_DAZED, false);
    await_step(self);
    if (pursuer_has_quarry(self))
        flee(self, goal);
    else
        pursue(self, goal, facing);
}

static const char *note(const struct entity *self)
{
    if (pursuer_has_quarry(self))
        return self->kind->wordings[PURSUER_NOTE_LADEN];
    if (entity_get(self, PURSUER_DAZED))
        return self->kind->wordings[PURSUER_NOTE_DAZED];
    return pursuer_is_waiting(self) ? self->kind->wordings[PURSUER_NOTE_WAITING] : NULL;
}

const struct object_behaviour pursuer_behaviour = {
    .base =
        {
            .name = "pursuer",
            .category = CATEGORY_CHARACTER,
            .appearance = {.description = "Out of breath, and holding a sack open."},
            .attributes = pursuer_attributes,
            .parameters = pursuer_parameters,
            .events = pursuer_events,
            .spawn = await_step,
            .think = think,
            .note = note,
            .needs_room = true,
            .yields_name = true,
        },
    .traits = TRAIT_LEADS,
    .talk = tricks_talk,
};
