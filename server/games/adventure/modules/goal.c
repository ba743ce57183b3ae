#include "games/adventure/modules/goal.h"

#include "games/adventure/core/carrying.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/core/winning.h"
#include "games/adventure/modules/record/record.h"

enum { MISSION, FOUND_GOAL, GOAL_FOUND, MAY_LEAVE, NOT_AT_ENTRANCE, EMPTY_HANDED, CALLS, WON };
static const struct event_type events[] = {
    [MISSION] = EVENT("mission", TO_ACTOR,
                      "Your mission: find {text}, return to where you started, and 'leave'.",
                      .tone = TONE_GOOD),
    [FOUND_GOAL] =
        EVENT("found_goal", TO_ACTOR, "Now get back to {text}, and 'leave'.", .tone = TONE_GOOD),
    [GOAL_FOUND] =
        EVENT("goal_found", TO_EVERYONE, "{actor} {have|has} found {thing}!", .tone = TONE_GOOD),
    [MAY_LEAVE] =
        EVENT("may_leave", TO_ACTOR, "This is the way out. All that is left is to 'leave'.",
              .tone = TONE_GOOD, .choices = "leave"),
    [NOT_AT_ENTRANCE] = EVENT("not_at_entrance", TO_ACTOR, "The way out is at {text}."),
    [EMPTY_HANDED] = EVENT("empty_handed", TO_ACTOR, "You cannot leave without {text}."),
    [CALLS] = EVENT("calls", TO_ROOM, "{actor} {set|sets} off home with {thing}."),
    [WON] =
        EVENT("won", TO_EVERYONE, "{actor} {have|has} brought {thing} home.", .tone = TONE_GOOD),
    {0},
};

static const struct extension narrator = {.categories = 1 << CATEGORY_AREA, .events = events};

static struct event goal_event(struct entity *player, int index, struct entity *goal)
{
    const struct sim *sim = player->sim;
    const char *entrance = room_name(sim_rooms(sim), adventure_plan(sim)->entrance);
    return extension_event(sim->home, &narrator, index,
                           (struct event){.actor = player, .thing = goal, .text = entrance});
}

static void say(struct entity *player, int index, struct entity *goal)
{
    event_emit(player->sim, goal_event(player, index, goal));
}

void goal_announce_found(struct entity *player, struct entity *goal)
{
    say(player, GOAL_FOUND, goal);
    record_add(player, FEAT_GOAL);
}

struct entity *goal_kept_by(const struct entity *keeper)
{
    const struct kind *goal = adventure_plan(keeper->sim)->goal;
    return goal ? holding_find(keeper, goal) : NULL;
}

struct entity *goal_receiver(const struct action *action)
{
    struct entity *receiver = carrying_receiver(action);
    if (!receiver || !receiver->name || action->thing->kind != adventure_plan(receiver->sim)->goal)
        return NULL;
    return receiver;
}

static bool can_leave(const struct entity *player)
{
    return player->cell == adventure_plan(player->sim)->entrance && goal_kept_by(player);
}

static bool check_leave(const struct action *action)
{
    struct entity *player = action->actor;
    const struct kind *goal = adventure_plan(player->sim)->goal;
    if (can_leave(player))
        return true;
    if (!goal)
        narrate_deed(player, SAY_NO_MISSION, NULL);
    else if (!goal_kept_by(player))
        event_emit_naming(player->sim, goal_event(player, EMPTY_HANDED, NULL), goal);
    else
        say(player, NOT_AT_ENTRANCE, NULL);
    return false;
}

static void leave(struct action *action)
{
    struct entity *player = action->actor;
    action->thing = goal_kept_by(player);
    say(player, CALLS, action->thing);
    say(player, WON, action->thing);
    record_add(player, FEAT_RETURN);
    winning_declare(player);
    entity_destroy(action->thing);
}

const struct verb verb_leave = {.name = "leave", .check = check_leave, .carry_out = leave};

static void after(const struct action *action)
{
    struct entity *receiver = goal_receiver(action);
    if (receiver)
        say(receiver, FOUND_GOAL, action->thing);
    if (action->verb == &verb_go && action->actor->name && can_leave(action->actor))
        say(action->actor, MAY_LEAVE, NULL);
}

static void offer_actions(const struct entity *player, const struct entity *subject,
                          struct choices *actions)
{
    if (!subject && can_leave(player))
        choices_add_primary(actions, "Leave", "leave");
}

static bool mission(struct entity *player)
{
    const struct kind *goal = adventure_plan(player->sim)->goal;
    if (goal)
        event_emit_naming(player->sim, goal_event(player, MISSION, NULL), goal);
    return goal;
}

const struct module goal_module = {
    .name = "goal",
    .behaviours = BEHAVIOURS(&rodney_behaviour.base),
    .extensions = EXTENSIONS(&narrator),
    .after = after,
    .offer_actions = offer_actions,
    .mission = mission,
};
