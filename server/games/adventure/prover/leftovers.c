/* Finds the world's flags that one player can leave in the way of the next. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/verdict.h"

enum { MOST_VALUES = 8, MOST_IN_ALL_SUBSETS = 6 };

struct leftover {
    int32_t flag;
    int32_t values[MOST_VALUES];
    int value_count;
};

struct tester {
    struct prover prover;
    struct deeds plan; /* the last that won */
    struct state *start, *state;
    struct state *bare; /* the first state, before anyone has arrived */
    enum outcome usual; /* with every flag clear */
};

static void add_value(struct leftover *leftover, const struct prospect *prospect, int64_t value)
{
    for (int i = 0; i < leftover->value_count; i++)
        if (leftover->values[i] == value)
            return;
    if (value > 0 && value <= prospect->most && leftover->value_count < MOST_VALUES)
        leftover->values[leftover->value_count++] = (int32_t)value;
}

/* A counter is tried at the highest number that means anything, and at the lowest few. */
static size_t list_leftovers(struct tester *tester, const bool *blocks, struct leftover *leftovers)
{
    const struct model *model = &tester->prover.model;
    struct bound *bound = &tester->prover.hopeful.bound;
    size_t count = 0;
    bound_find(bound, tester->bare, true);
    for (int32_t i = 0; i < (int32_t)model->rulebook->flag_count; i++) {
        const struct quantity *variable = &model->variables[i];
        const struct flag *flag = variable->flag;
        if (flag->of_player || flag->lasts || blocks[i] || flag->comes_back_is_given ||
            !variable_is_delicate(variable))
            continue;
        struct leftover leftover = {.flag = i};
        const struct prospect *prospect = &bound->prospects[i];
        add_value(&leftover, prospect,
                  prospect->most < variable->highest ? prospect->most : variable->highest);
        for (int32_t value = 1; flag->is_counter && value <= MOST_VALUES; value++)
            add_value(&leftover, prospect, value <= variable->highest ? value : 0);
        if (leftover.value_count)
            leftovers[count++] = leftover;
    }
    return count;
}

/* Where no win was sure to begin with, a flag blocks if it takes away all hope of one. */
static bool can_still_win(struct tester *tester)
{
    struct prover *prover = &tester->prover;
    struct state *state = tester->state;
    /* With no time left to tell, it is safer for a flag to come back. */
    if (prover->model.effort <= 0)
        return false;
    state_copy(state, tester->start);
    if (prover_is_dead_end(prover, state, tester->usual == NOT_PROVED ? PROOF_GLANCE : 0) == YES)
        return false;
    if (tester->usual == NOT_PROVED)
        return true;
    if (!step_arrive(&prover->sure.stepper, state))
        return false;
    struct state *arrived = state_keep(state);
    for (size_t i = 0; i < tester->plan.count && !state->has_won; i++)
        plan_replay(&prover->sure, state, &tester->plan.all[i], 1);
    struct search_result result = {0};
    bool wins = state->has_won || prover_find_plan(prover, arrived, PROOF_BRIEF_EFFORT, &result);
    search_result_free(&result);
    free(arrived);
    return wins;
}

static bool blocks_at_some_value(struct tester *tester, const struct leftover *leftover)
{
    bool blocks = false;
    for (int i = leftover->value_count; i-- > 0 && !blocks;) {
        tester->start->values[leftover->flag] = leftover->values[i];
        blocks = !can_still_win(tester);
    }
    if (blocks)
        tester->start->values[leftover->flag] = 0;
    return blocks;
}

/* Flags that are harmless alone may not be together. Then the last of them comes back. */
static void try_together(struct tester *tester, const struct leftover *leftovers, size_t count,
                         bool *blocks)
{
    bool tries_all = count <= MOST_IN_ALL_SUBSETS;
    for (unsigned subset = 3; subset < (tries_all ? 1U << count : 4); subset++) {
        state_copy(tester->start, tester->bare);
        for (size_t i = 0; i < count; i++) {
            bool is_last = !tries_all || subset >> i == 1;
            if (blocks[leftovers[i].flag] || (tries_all && !(subset >> i & 1)))
                continue;
            if (is_last)
                blocks[leftovers[i].flag] = blocks_at_some_value(tester, &leftovers[i]);
            else
                tester->start->values[leftovers[i].flag] = leftovers[i].values[0];
        }
    }
}

void prover_find_blocking_flags(const struct problem *problem, bool *blocks)
{
    struct tester tester = {0};
    struct prover *prover = &tester.prover;
    struct search_result win = {0};
    prover_start(prover, problem);
    tester.bare = state_first(&prover->model);
    tester.start = state_workspace(tester.bare);
    tester.state = state_workspace(tester.bare);
    struct leftover *leftovers = memory_new(prover->model.rulebook->flag_count, sizeof *leftovers);
    size_t count = prover->model.has_win ? list_leftovers(&tester, blocks, leftovers) : 0;
    if (count && !prover_find_plan(prover, prover->sure.first, problem->effort * 2 / 3, &win))
        tester.usual = NOT_PROVED;
    tester.plan = win.plan;
    prover->model.effort = problem->effort / 2;
    size_t harmless = 0;
    for (size_t i = 0; i < count; i++) {
        state_copy(tester.start, tester.bare);
        blocks[leftovers[i].flag] = blocks_at_some_value(&tester, &leftovers[i]);
        if (!blocks[leftovers[i].flag])
            leftovers[harmless++] = leftovers[i];
    }
    try_together(&tester, leftovers, harmless, blocks);
    search_result_free(&win);
    free(leftovers);
    free(tester.bare);
    free(tester.start);
    free(tester.state);
    prover_free(prover);
}
