#include "games/adventure/core/action.h"

static bool is_stopped(const struct action *action)
{
    const struct sim *sim = action->actor->sim;
    EACH_MODULE (module, sim, instead)
        if (module->instead(action))
            return true;
    if (action->verb->check && !action->verb->check(action))
        return true;
    EACH_MODULE (module, sim, allows)
        if (!module->allows(action))
            return true;
    return false;
}

/* The queue grows, and may move, as the reactions run. */
static void react(struct sim *sim)
{
    struct action action;
    for (size_t next = 0; next < sim->reactions.length / sizeof action && next < MOST_REACTIONS;
         next++) {
        memcpy(&action, sim->reactions.data + next * sizeof action, sizeof action);
        EACH_MODULE (module, sim, after)
            if (!entity_is_gone(action.actor))
                module->after(&action);
    }
    buffer_clear(&sim->reactions);
}

bool action_perform(struct action action)
{
    struct sim *sim = action.actor->sim;
    assert(action.actor->area == sim->home);
    action.room = action.actor->cell;
    sim->action_depth++;
    bool done = !is_stopped(&action);
    if (done) {
        action.verb->carry_out(&action);
        action.text = NULL;
        buffer_add(&sim->reactions, &action, sizeof action);
    }
    if (sim->action_depth == 1)
        react(sim);
    sim->action_depth--;
    return done;
}

bool action_offer_words(struct action action)
{
    EACH_MODULE (module, action.actor->sim, understands)
        if (module->understands(&action))
            return true;
    return false;
}
