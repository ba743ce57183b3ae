#include "games/adventure/core/action.h"

#include "games/adventure/core/narration.h"

static bool names_scenery(const struct action *action)
{
    return action->scenery || action->target_scenery;
}

static bool is_refused(const struct action *action)
{
    const struct sim *sim = action->actor->sim;
    if (names_scenery(action) && !action->verb->takes_scenery) {
        narrate_deed(action->actor, SAY_ONLY_SCENERY, NULL);
        return true;
    }
    if (action->verb->check && !action->verb->check(action))
        return true;
    EACH_MODULE_WITH (module, sim, allows)
        if (!module->allows(action))
            return true;
    return false;
}

/* Steps 1 and 2 of action.h. */
static bool is_stopped(const struct action *action)
{
    EACH_MODULE_WITH (module, action->actor->sim, instead)
        if ((!names_scenery(action) || module->knows_scenery) && module->instead(action))
            return true;
    if (!is_refused(action))
        return false;
    if (action->refused)
        *action->refused = true;
    return true;
}

/* The queue grows, and may move, as the reactions run. */
static void react(struct sim *sim)
{
    struct action action = {0};
    for (size_t next = 0; next < sim->reactions.length / sizeof action && next < MOST_REACTIONS;
         next++) {
        memcpy(&action, sim->reactions.data + next * sizeof action, sizeof action);
        EACH_MODULE_WITH (module, sim, after)
            if (!entity_is_gone(action.actor))
                module->after(&action);
    }
    if (sim->reactions.length / sizeof action > MOST_REACTIONS)
        narrate(sim, SAY_ENDLESS, (struct event){.actor = action.actor, .amount = MOST_REACTIONS});
    buffer_clear(&sim->reactions);
}

void action_end_plain_group(struct sim *sim)
{
    assert(sim->action_depth > 0);
    if (sim->action_depth == 1) {
        react(sim);
        sim->actions_finished++;
    }
    sim->action_depth--;
}

/* Queues the action for its reactions. They may run after its caller has returned, so they are not
 * given its texts. */
static void finish(struct action *action, bool done)
{
    struct sim *sim = action->actor->sim;
    action->text = NULL;
    action->itinerary = NULL;
    action->refused = NULL;
    if (done)
        buffer_add(&sim->reactions, action, sizeof *action);
    action_end_plain_group(sim);
}

bool action_perform(struct action action)
{
    assert(action.actor->area == action.actor->sim->home);
    action.room = action.actor->cell;
    action.actor->sim->action_depth++;
    bool done = !is_stopped(&action);
    if (done)
        action.verb->carry_out(&action);
    finish(&action, done);
    return done;
}

const struct verb verb_other = {.name = ""};

void action_begin_group(struct sim *sim)
{
    sim->action_depth++;
}

void action_end_group(struct entity *player)
{
    finish(&(struct action){.verb = &verb_other, .actor = player, .room = player->cell}, true);
}

bool action_offer_words(struct action action)
{
    EACH_MODULE (module, action.actor->sim, understands)
        if (module->understands(&action))
            return true;
    return false;
}
