/* Wins that race a flag that lasts. One is found as if no time passed, and is then played a command
 * at a time against the clock. Where that fails, what starts the clock is done again, or later. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/verdict.h"

enum { MOST_REPAIRS = 64 };

struct race {
    struct player *hasty;
    struct player brisk;
    struct state *state;
    struct deeds commands; /* of the plan that was last timed */
};

bool prover_find_hasty_plan(struct prover *prover, struct search_result *result)
{
    if (!prover->model.has_countdowns)
        return false;
    search_result_free(result);
    prover->sure_has_started = player_set_pace(&prover->sure, PACE_INSTANT);
    return prover_find_plan(prover, prover->sure.first, prover->model.effort / 2, result);
}

/* How many deeds of the plan, from the first that goes wrong, are left undone. 0 for a win, and
 * SIZE_MAX if it does not even win when no time passes. */
static size_t time_plan(struct race *race, const struct deeds *plan)
{
    struct state *state = race->state;
    state_copy(state, race->hasty->first);
    if (!plan_replay(race->hasty, state, plan->all, plan->count) || !state->has_won)
        return SIZE_MAX;
    race->commands.count = 0;
    plan_spell_out(race->hasty, plan, &race->commands);
    state_copy(state, race->brisk.first);
    for (size_t i = 0; i < race->commands.count && !state->has_won; i++) {
        const struct deed *command = &race->commands.all[i];
        if (command->room != state->room || !plan_replay(&race->brisk, state, command, 1) ||
            race->brisk.stepper.notes.repeats > 1)
            return plan->count - (size_t)command->order;
    }
    return !state->has_won;
}

static bool starts_a_clock(const struct model *model, const struct step_notes *notes)
{
    for (int i = 0; i < notes->routine_count; i++) {
        const struct effects *effects = model->routines[notes->routines[i]].effects;
        for (size_t j = 0; j < effects->count; j++) {
            const struct effect *effect = &effects->all[j];
            if (effect->flag && effect->flag->lasts && effect_moves(effect, MORE))
                return true;
        }
    }
    return false;
}

/* The plan, with the deed at `from` done just before that at `to`; and with `repeats`, as well. */
static void rearrange(const struct deeds *plan, size_t from, size_t to, bool repeats,
                      struct deeds *out)
{
    out->count = 0;
    for (size_t i = 0; i < plan->count; i++) {
        if (i == to)
            deeds_add(out, plan->all[from]);
        if (i != from || repeats)
            deeds_add(out, plan->all[i]);
    }
}

/* Tries the deed at `from` at each later point, up to where the plan goes wrong. */
static bool put_off(struct race *race, struct deeds *plan, size_t from, size_t *undone)
{
    struct deeds trial = {0};
    bool is_better = false;
    for (size_t to = plan->count - *undone; to > from + 1 && !is_better; to--) {
        for (int repeats = 0; repeats < 2 && !is_better && race->hasty->model->effort > 0;
             repeats++) {
            rearrange(plan, from, to, repeats, &trial);
            size_t left = time_plan(race, &trial);
            is_better = left < *undone;
            if (is_better)
                *undone = left;
        }
    }
    free(is_better ? plan->all : trial.all);
    if (is_better)
        *plan = trial;
    return is_better;
}

static bool repair(struct race *race, struct deeds *plan, size_t *undone)
{
    size_t done = plan->count - *undone;
    bool *starts = memory_new(plan->count, sizeof *starts);
    state_copy(race->state, race->hasty->first);
    for (size_t i = 0; i < done; i++) {
        plan_replay(race->hasty, race->state, &plan->all[i], 1);
        starts[i] = starts_a_clock(race->hasty->model, &race->hasty->stepper.notes);
    }
    bool is_better = false;
    for (size_t i = done; i-- > 0 && !is_better;)
        if (starts[i])
            is_better = put_off(race, plan, i, undone);
    free(starts);
    return is_better;
}

static bool run_race(struct prover *prover, struct deeds *plan, struct buffer *walkthrough)
{
    struct race race = {.hasty = &prover->sure, .state = state_workspace(prover->sure.first)};
    player_start(&race.brisk, &prover->model, false);
    size_t undone = SIZE_MAX;
    if (player_set_pace(&race.brisk, PACE_BRISK))
        undone = time_plan(&race, plan);
    for (int i = 0; i < MOST_REPAIRS && undone && undone <= plan->count; i++)
        if (!repair(&race, plan, &undone))
            break;
    if (!undone && walkthrough)
        plan_write(&race.brisk, &race.commands, walkthrough);
    player_free(&race.brisk);
    free(race.state);
    free(race.commands.all);
    return !undone;
}

bool prover_wins_in_time(struct prover *prover, struct buffer *walkthrough)
{
    if (!prover->model.has_countdowns)
        return false;
    struct stepper *stepper = &prover->sure.stepper;
    unsigned doubts = stepper->doubts;
    unsigned gaps = stepper->gaps;
    struct search_result hasty = {0};
    bool wins = prover_find_hasty_plan(prover, &hasty);
    if (wins) {
        prover_trim_win(prover, &hasty.plan);
        wins = run_race(prover, &hasty.plan, walkthrough);
    }
    search_result_free(&hasty);
    prover->sure_has_started = player_set_pace(&prover->sure, PACE_ANY);
    stepper->doubts = doubts;
    stepper->gaps = gaps;
    return wins;
}
