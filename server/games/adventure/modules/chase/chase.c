#include "games/adventure/modules/chase/chase.h"

#include "games/adventure/core/holding.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/chase/pursuit.h"
#include "games/adventure/modules/chase/quarry.h"
#include "games/adventure/modules/chase/tricks.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/rounds/essentials.h"

/* Chasers start this many rooms away, or as far as there are rooms. */
enum { HEAD_START = 3, ROOMS_LOOKED_AT = 64 };

/* None appears before a player's eyes, nor in a confined zone, which it could not leave. */
static bool may_appear_in(const struct sim *sim, int32_t room)
{
    return !area_cell(sim->home, room)->player_count &&
           !zone_of_room(sim_rooms(sim), room)->is_confined;
}

/* Spread along the way, with the last beside the entrance. */
static void set_ambushes(const struct kind *kind, const struct entity *player,
                         const struct entity *goal, int64_t count)
{
    struct route way = chase_way_home(player);
    int64_t rooms = (int64_t)way.count - 1;
    for (int64_t i = 1, last = 0; i <= count; i++) {
        int64_t step = rooms * i / count - 1;
        if (step <= last || !may_appear_in(player->sim, way.steps[step]->to))
            continue;
        pursuer_send(kind, way.steps[step]->to, goal, PURSUIT_WAITING);
        last = step;
    }
    route_free(&way);
}

/* An empty room from which the player is HEAD_START steps away, or the furthest short of that. */
static int32_t starting_room(const struct entity *player)
{
    struct sim *sim = player->sim;
    struct search_terms terms = {.most_cells = ROOMS_LOOKED_AT, .backwards = true};
    search_rooms(&sim->search, sim_rooms(sim), player->cell, &terms);
    int32_t chosen = NO_ROOM, furthest = 0;
    uint32_t seen = 0;
    for (int32_t i = 0; i < sim->search.reached_count; i++) {
        int32_t room = sim->search.reached[i];
        int32_t distance = search_distance(&sim->search, room);
        if (distance > HEAD_START || !may_appear_in(sim, room))
            continue;
        if (distance > furthest)
            seen = 0;
        furthest = distance;
        if (!random_below(&sim->random, ++seen))
            chosen = room;
    }
    return chosen;
}

/* Each chase after the same goal has one ambush fewer, so that nobody is held up for ever. */
static void raise_alarm(struct entity *player, struct entity *goal)
{
    struct sim *sim = player->sim;
    int64_t earlier = chase_begin(goal);
    bool announced = false;
    EACH_OWN_KIND (kind, sim, &pursuer_behaviour.base) {
        if (!announced)
            event_emit(sim, (struct event){.type = kind->events[PURSUER_ALARM],
                                           .wording = kind->wordings[PURSUER_ALARM],
                                           .actor = player,
                                           .thing = goal});
        announced = true;
        set_ambushes(kind, player, goal, kind->values[PURSUER_AMBUSHERS].number - earlier);
        for (int64_t i = 0; i < kind->values[PURSUER_CHASERS].number; i++) {
            int32_t room = starting_room(player);
            if (room != NO_ROOM)
                pursuer_send(kind, room, goal, PURSUIT_CHASING);
        }
    }
}

/* The goal, if the player has it and is being chased for it; else NULL. */
static struct entity *chased_for(const struct entity *player)
{
    struct entity *goal = player->name ? goal_kept_by(player) : NULL;
    return goal && chase_number(goal) ? goal : NULL;
}

bool chase_reinforce(const struct entity *player, int32_t room)
{
    const struct entity *goal = chased_for(player);
    if (!goal)
        return false;
    EACH_OWN_KIND (kind, player->sim, &pursuer_behaviour.base) {
        pursuer_send(kind, room, goal, PURSUIT_CHASING);
        return true;
    }
    return false;
}

static struct entity *ambusher_beyond(const struct entity *player, const struct exit *exit)
{
    EACH_ENTITY (other, objects_in(player->sim, exit->to))
        if (is_pursuer(other) && pursuer_is_waiting(other) && pursuer_threatens(other, player) &&
            chase_leads_home(player, exit))
            return other;
    return NULL;
}

static void meet_pursuers(struct entity *player)
{
    bool is_confronted = false;
    EACH_ENTITY (other, objects_beside(player)) {
        if (is_pursuer(other) && pursuer_threatens(other, player)) {
            pursuer_confront(other, player);
            is_confronted = true;
        }
    }
    if (is_confronted)
        return;
    EACH_EXIT (exit, sim_rooms(player->sim), player->cell) {
        struct entity *ambusher = ambusher_beyond(player, exit);
        if (ambusher)
            event_voice(ambusher, PURSUER_GLIMPSED,
                        (struct event){.actor = ambusher,
                                       .target = player,
                                       .direction = exit_name(sim_rooms(player->sim), exit)});
    }
}

static void after(const struct action *action)
{
    struct entity *receiver = goal_receiver(action);
    if (receiver) {
        if (!chase_number(action->thing) && !play_is_paused(receiver->sim) &&
            !receiver->sim->unopposed)
            raise_alarm(receiver, action->thing);
    } else if (action->verb == &verb_go && chased_for(action->actor)) {
        meet_pursuers(action->actor);
    }
}

static bool allows(const struct action *action)
{
    struct entity *player = action->actor;
    if (action->verb != &verb_go || !chased_for(player))
        return true;
    EACH_ENTITY (other, objects_beside(player)) {
        if (is_pursuer(other) && pursuer_bars(other, player, action->exit)) {
            pursuer_say(other, PURSUER_STILL_BARS, player);
            tricks_suggest(other, player);
            return false;
        }
    }
    return true;
}

static struct entity *stops_for(const struct entity *player)
{
    EACH_ENTITY (other, objects_beside(player))
        if (is_pursuer(other) && (pursuer_threatens(other, player) || pursuer_has_quarry(other)))
            return other;
    if (chased_for(player))
        EACH_EXIT (exit, sim_rooms(player->sim), player->cell)
            if (ambusher_beyond(player, exit))
                return ambusher_beyond(player, exit);
    return NULL;
}

static void abandoned(struct entity *object)
{
    if (object->kind == adventure_plan(object->sim)->goal)
        chase_end(object);
}

enum { HINT_RUN, HINT_ESCORT, HINT_THIEF, HINT_HIDEOUT, HINT_FETCH };
static const struct extension adviser = {
    .categories = 1 << CATEGORY_AREA,
    .events =
        (const struct event_type[]){
            [HINT_RUN] = EVENT("hint_run", TO_ACTOR,
                               "Hint: 'go start', and 'leave'. If the way is barred, your 'map' "
                               "may show a way round."),
            [HINT_ESCORT] = EVENT("hint_escort", TO_ACTOR,
                                  "Hint: {target} has {thing}, at {text}. Nobody is robbed with a "
                                  "friend beside them."),
            [HINT_THIEF] = EVENT("hint_thief", TO_ACTOR,
                                 "Hint: {a target} has {thing}, and is now at {text}. Get into the "
                                 "same room, and 'talk'."),
            [HINT_HIDEOUT] = EVENT("hint_hideout", TO_ACTOR,
                                   "The thief is making for {text}, slowly. You could wait there."),
            [HINT_FETCH] = EVENT("hint_fetch", TO_ACTOR, "Hint: fetch {thing} from {text}."),
            {0},
        },
};

static void advise(int index, struct event event, int32_t room)
{
    const struct sim *sim = event.actor->sim;
    event.text = room_name(sim_rooms(sim), room);
    extension_voice(sim->home, &adviser, index, event);
}

/* Once the alarm has been raised, it is no secret where the goal is. */
static bool hint(struct entity *player)
{
    const struct kind *kind = adventure_plan(player->sim)->goal;
    struct entity *goal = chased_for(player);
    if (!goal && kind)
        goal = essential_find(player->sim, kind);
    if (!goal || !chase_has_happened(goal) || entity_outermost(goal)->area != player->area)
        return false;
    struct entity *keeper = holding_keeper(goal);
    struct event event = {.actor = player, .target = keeper, .thing = goal};
    int32_t room = entity_outermost(goal)->cell;
    if (holding_player(goal) == player)
        advise(HINT_RUN, event, room);
    else if (keeper && keeper->name)
        advise(HINT_ESCORT, event, room);
    else if (keeper && entity_category(keeper) == CATEGORY_CHARACTER)
        advise(HINT_THIEF, event, room);
    else
        advise(HINT_FETCH, event, room);
    if (keeper && is_pursuer(keeper) && entity_room(keeper, PURSUER_HIDEOUT) != NO_ROOM)
        advise(HINT_HIDEOUT, event, entity_room(keeper, PURSUER_HIDEOUT));
    return true;
}

const struct module chase_module = {
    .name = "chase",
    .behaviours = BEHAVIOURS(&pursuer_behaviour.base, &decoy_behaviour.base),
    .extensions = EXTENSIONS(&quarry_extension, &trickster_extension, &adviser),
    .requires = MODULES(&record_module),
    .instead = tricks_instead,
    .allows = allows,
    .after = after,
    .offer_actions = tricks_offer,
    .stops_for = stops_for,
    .opponent = tricks_opponent,
    .hint = hint,
    .join = tricks_renew,
    .abandoned = abandoned,
};
