/* Whatever a player or a character does takes one path, once its words have been resolved:
 *
 *   1. Each module may act `instead`, which ends it.
 *   2. The verb checks that it can be done, and then each module whether it `allows` it. Whichever
 *      refuses says why.
 *   3. The verb carries it out, and reports it.
 *   4. Each module may react `after` it.
 *
 * Reactions are queued until the outermost action is over, so that none runs while that is half
 * done, or inside its walk over a list. A reaction may perform actions of its own. */
#pragma once

#include "games/adventure/core/module.h"

/* Reactions that set each other off stop after this many. */
enum { MOST_REACTIONS = 500 };

struct verb {
    const char *name;
    bool (*check)(const struct action *action); /* may be NULL */
    void (*carry_out)(struct action *action);
    bool takes_scenery; /* else it is told that scenery will not do, unless a module steps in */
};

struct action {
    const struct verb *verb;
    struct entity *actor;
    struct entity *thing, *target; /* either may be NULL, and by the reactions may be gone */
    /* In the place of either, where the player named scenery. */
    const struct scenery *scenery, *target_scenery;
    const struct exit *exit; /* or NULL */
    const char *text;        /* or NULL, as it always is for a reaction */
    int32_t destination;     /* a room, for those verbs that take one */
    bool in_passing;         /* one step of a longer walk, so the room is not shown */
    bool *halted;            /* if not NULL, such a step may end the walk, and then sets this */
    const char *itinerary;   /* or NULL; told to the walker if this step is taken */
    bool has_every_key;
    bool is_announced; /* those left behind have been told of this move already */
    bool *refused; /* or NULL; set if it fails, but not if something else is done in its place */

    /* Filled in on the way. */
    int32_t room; /* where it began */
    bool helpful; /* it was a service to the other players */
};

/* True if it was carried out by its verb. Either way, a rule or a script that it set off may have
 * destroyed any party but a player, so a character's code must look before it goes on. */
bool action_perform(struct action action);
/* What is done between these two counts as one action of the player's, of the verb `verb_other`, as
 * far as reactions go. */
void action_begin_group(struct sim *sim);
void action_end_group(struct entity *player);
/* The same, for a group that is nobody's action. */
void action_end_plain_group(struct sim *sim);
extern const struct verb verb_other;
/* True if some module `understands` the action's text, and has dealt with it. */
bool action_offer_words(struct action action);

static inline bool action_do(const struct verb *verb, struct entity *actor, struct entity *thing)
{
    return action_perform((struct action){.verb = verb, .actor = actor, .thing = thing});
}
