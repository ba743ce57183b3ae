/* On seeing a player, walks off to move the goal or to empty a vending machine. */
#include "games/adventure/core/doors.h"
#include "games/adventure/core/holding.h"
#include "games/adventure/core/routes.h"
#include "games/adventure/core/walking.h"
#include "games/adventure/modules/chase/chase.h"
#include "games/adventure/modules/food/vending.h"
#include "games/adventure/modules/goal.h"
#include "games/adventure/modules/hiding.h"
#include "games/adventure/modules/record/record.h"
#include "games/adventure/modules/students/student.h"
#include "games/adventure/modules/zones.h"

enum plot { LURKING, FETCHING, HIDING, SABOTAGING, RETURNING };

enum { PLOT = STUDENT_ATTRIBUTE_COUNT, DESTINATION, POST, CALM_UNTIL };
static const struct attribute attributes[] = {
    STUDENT_ATTRIBUTES,
    [PLOT] = NUMBER_ATTRIBUTE("plot", LURKING, LURKING, RETURNING),
    [DESTINATION] = {.name = "destination", .type = ATTRIBUTE_ROOM},
    [POST] = {.name = "post", .type = ATTRIBUTE_ROOM},
    [CALM_UNTIL] = {.name = "calm_until"},
    {0},
};

enum { MOVE_PERCENT = STUDENT_PARAMETER_COUNT, HAS_KEYS };
static const struct parameter parameters[] = {
    STUDENT_PARAMETERS(3, 10),
    [MOVE_PERCENT] = NUMBER_PARAMETER("move_percent", 50, 0, 100),
    [HAS_KEYS] = NUMBER_PARAMETER("has_keys", 1, 0, 1),
    {0},
};

enum {
    PLOTS_MOVE = STUDENT_EVENT_COUNT,
    PLOTS_SABOTAGE,
    GRABS,
    HIDES,
    EMPTIES,
    CAUGHT,
    INFORMS,
    HURRYING,
    LADEN
};
static const struct event_type events[] = {
    STUDENT_EVENTS("{actor} says, \"Missing? I know nothing about anyone missing. Who told you?\"",
                   "{actor} mutters, \"All right. I never saw you, and I never will.\""),
    [PLOTS_MOVE] = EVENT(
        "plots_move", TO_ROOM,
        "{actor} spots {target} and hisses into a sleeve, \"They're on to us. I'm moving {text}.\"",
        .tone = TONE_WARNING),
    [PLOTS_SABOTAGE] = EVENT(
        "plots_sabotage", TO_ROOM,
        "{actor} spots {target} and smirks. \"Let's see how far they get on an empty stomach.\"",
        .tone = TONE_WARNING),
    [GRABS] = EVENT("grabs", TO_ROOM, "{actor} grabs {thing}! Quick, 'talk' some sense into them!",
                    .tone = TONE_WARNING),
    [HIDES] =
        EVENT("hides", TO_ROOM, "{actor} tucks {thing} into a corner, and whistles innocently."),
    [EMPTIES] =
        EVENT("empties", TO_ROOM,
              "{actor} thumps {thing} in just the right spot, and makes off with everything in it.",
              .tone = TONE_WARNING),
    [CAUGHT] =
        EVENT("caught", TO_ROOM, "Caught red-handed by {target}, {actor} lets go of {thing}.",
              .tone = TONE_GOOD),
    [INFORMS] = EVENT(
        "informs", TO_ROOM,
        "{actor} sees what {target} {target:are|is} carrying, and whistles. Help comes running.",
        .tone = TONE_WARNING),
    [HURRYING] = EVENT("note_hurrying", TO_ACTOR, "in a hurry"),
    [LADEN] = EVENT("note_laden", TO_ACTOR, "dragging a wriggling sack"),
    {0},
};

/* What the plot is after, if it is in that room. */
static struct entity *quarry_in(const struct entity *self, int32_t cell)
{
    const struct kind *goal = adventure_plan(self->sim)->goal;
    bool fetching = entity_get(self, PLOT) == FETCHING;
    EACH_ENTITY (object, area_cell(self->area, cell)->others)
        if (fetching ? object->kind == goal && !holding_keeper(object) : vending_has_stock(object))
            return object;
    return NULL;
}

static bool plot_ends_at(void *context, int32_t cell)
{
    const struct entity *self = context;
    int64_t plot = entity_get(self, PLOT);
    if (plot == FETCHING || plot == SABOTAGING)
        return quarry_in(self, cell);
    return cell == entity_get(self, plot == HIDING ? DESTINATION : POST);
}

/* The goal goes only through plain doors, so the round stays as winnable as it was dealt. */
static bool may_pass(void *context, const struct exit *exit)
{
    struct entity *self = context;
    if (entity_get(self, PLOT) == HIDING)
        return zones_exit_is_plain(self->sim, exit);
    if (!zones_exit_is_unfenced(self->sim, exit) || !door_conditions_hold(self, exit))
        return false;
    return entity_parameter(self, HAS_KEYS) || door_lets_through(self, exit);
}

static bool find_plot_end(struct entity *self, struct route *route)
{
    struct search_terms terms = {.passable = may_pass, .wanted = plot_ends_at, .context = self};
    return route_to_nearest(self->sim, self->cell, terms, route) == WAY_FOUND;
}

static bool try_plot(struct entity *self, enum plot plot, struct entity *player)
{
    entity_set(self, PLOT, plot);
    if (!find_plot_end(self, NULL)) {
        entity_set(self, PLOT, LURKING);
        return false;
    }
    entity_set(self, POST, self->cell);
    if (plot == FETCHING)
        event_emit_naming(
            self->sim,
            event_spoken_by(self, PLOTS_MOVE, (struct event){.actor = self, .target = player}),
            adventure_plan(self->sim)->goal);
    else
        student_say(self, PLOTS_SABOTAGE, player, 0);
    return true;
}

static void calm_down(struct entity *self)
{
    entity_set(self, PLOT, LURKING);
    entity_set(self, CALM_UNTIL,
               self->sim->tick + seconds(entity_parameter(self, STUDENT_REST_SECONDS)));
}

static void lurk(struct entity *self)
{
    struct entity *player = student_sees(self);
    if (!player || play_is_paused(self->sim))
        return;
    enum regard regard = regard_for(self, player);
    if (regard == REGARD_FRIEND || self->sim->tick < entity_get(self, CALM_UNTIL)) {
        student_approach(self, NULL);
        return;
    }
    if (chase_reinforce(player, self->cell)) {
        student_say(self, INFORMS, player, 0);
        calm_down(self);
        return;
    }
    bool moves = regard == REGARD_GRUDGE ||
                 random_chance(&self->sim->random, entity_parameter(self, MOVE_PERCENT));
    if (try_plot(self, moves ? FETCHING : SABOTAGING, player))
        return;
    if (!try_plot(self, moves ? SABOTAGING : FETCHING, player))
        calm_down(self);
}

static void act_on(struct entity *self, int index, struct entity *object, struct entity *player)
{
    event_voice(self, index, (struct event){.actor = self, .target = player, .thing = object});
}

static void give_up_loot(struct entity *self, int index, struct entity *player)
{
    struct entity *goal = goal_kept_by(self);
    if (goal) {
        holding_release(goal);
        act_on(self, index, goal, player);
    }
    entity_set(self, PLOT, RETURNING);
}

static void finish_plot(struct entity *self)
{
    int64_t plot = entity_get(self, PLOT);
    struct entity *quarry = quarry_in(self, self->cell);
    if (plot == RETURNING) {
        calm_down(self);
    } else if (plot == HIDING || !quarry) {
        give_up_loot(self, HIDES, NULL);
    } else if (plot == FETCHING) {
        holding_claim(self, quarry);
        act_on(self, GRABS, quarry, NULL);
        entity_set(self, DESTINATION, hiding_place_near(self->sim, self->cell));
        entity_set(self, PLOT, HIDING);
    } else {
        vending_empty(quarry);
        act_on(self, EMPTIES, quarry, NULL);
        entity_set(self, PLOT, RETURNING);
    }
}

static void think(struct entity *self)
{
    student_await_beat(self);
    if (entity_get(self, PLOT) == LURKING) {
        lurk(self);
        return;
    }
    struct route route = {0};
    if (find_plot_end(self, &route) && route.count)
        action_perform((struct action){
            .verb = &verb_go, .actor = self, .exit = route.steps[0], .has_every_key = true});
    else
        finish_plot(self);
    route_free(&route);
}

static void talk(struct entity *self, struct entity *player)
{
    if (!goal_kept_by(self)) {
        student_say(self, STUDENT_RESTING, player, 0);
        return;
    }
    give_up_loot(self, CAUGHT, player);
    student_resent(self, player);
    record_add(player, FEAT_FOIL);
}

static const char *note(const struct entity *self)
{
    int64_t plot = entity_get(self, PLOT);
    if (plot == LURKING || plot == RETURNING)
        return NULL;
    return self->kind->wordings[plot == HIDING ? LADEN : HURRYING];
}

const struct object_behaviour nefarious_behaviour = {
    .base =
        {
            .name = "nefarious",
            .category = CATEGORY_CHARACTER,
            .appearance =
                {.noun = "nefarious student",
                 .description =
                     "Collar up, hat down, pockets jingling with keys. Someone worth following."},
            .attributes = attributes,
            .parameters = parameters,
            .events = events,
            .spawn = student_await_beat,
            .think = think,
            .note = note,
            .needs_room = true,
        },
    .traits = TRAIT_LEADS,
    .talk = talk,
    .accepted = student_borrow_phone,
};
