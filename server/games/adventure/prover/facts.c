/* What a player has, sees and can reach: core/scope.c and core/conditions.c, for a state. */
#include "games/adventure/prover/run.h"

/* Returns a number for which an unknown condition holds, or one for which it fails. */
static int64_t guess(struct run *run, const struct condition *condition, int32_t value)
{
    return run_choose(run, 2, (unsigned)-value) ? condition->least : condition->least - 1;
}

static int64_t count_worn(const struct state *state, int32_t variable)
{
    int64_t count = 0;
    for (int32_t i = 0; i < state->item_count; i++)
        count +=
            state_items(state)[i].variable == variable && state_items(state)[i].state & OBJECT_WORN;
    return count;
}

static int64_t count_here(struct run *run, int32_t variable)
{
    const struct state *state = run->state;
    int64_t count = state_count(state, variable, state->room);
    for (int32_t i = 0; i < state->item_count && !count; i++) {
        const struct item *item = &state_items(state)[i];
        if (item->variable == variable && item->room == state->room &&
            item->state & ITEM_MAY_BE_BACK)
            return run_choose(run, 2, DOUBT_RETURNS);
    }
    return count;
}

static int64_t count_players(struct run *run, const struct condition *condition)
{
    if (condition->least <= 1)
        return 1;
    /* Another player could do much more than stand there. */
    run->stepper->gaps |= DOUBT_PLAYERS;
    return run->stepper->is_hopeful ? guess(run, condition, -DOUBT_PLAYERS) : 1;
}

static bool may_be_here(const struct run *run, int32_t index)
{
    const struct quantity *variable = &run->model->variables[index];
    return !variable->unplaced || model_may_roam_to(run->model, variable->kind, run->state->room);
}

int64_t run_measure(const struct facts *facts, const struct condition *condition)
{
    struct run *run = (struct run *)facts;
    const struct state *state = run->state;
    if (condition->type == CONDITION_CHANCE)
        return condition->most < 100 && run_choose(run, 2, DOUBT_CHANCE) ? 100 : 1;
    if (condition->type == CONDITION_PLAYERS)
        return count_players(run, condition);
    if (condition->type == CONDITION_NUMBER)
        return guess(run, condition, -DOUBT_BUILT_IN);
    int32_t subject = model_subject(run->model, condition->flag, condition->kind);
    int32_t value = state->values[subject];
    if (condition->type == CONDITION_FLAG)
        return value < 0 ? guess(run, condition, value) : value;
    if (condition->type == CONDITION_HERE ? !may_be_here(run, subject)
                                          : !run->model->variables[subject].portable)
        return 0;
    if (value)
        return guess(run, condition, value);
    if (condition->type == CONDITION_HERE)
        return count_here(run, subject);
    if (condition->type == CONDITION_WEARING)
        return count_worn(state, subject);
    return state_count(state, subject, HELD);
}

bool run_has(struct run *run, const struct kind *kind)
{
    struct condition has = {.type = CONDITION_HAS, .kind = kind, .least = 1};
    return run_measure(&run->facts, &has) > 0;
}

bool run_is_lit(struct run *run)
{
    const struct model *model = run->model;
    const struct state *state = run->state;
    if (!room_details(model->rooms, state->room)->dark)
        return true;
    for (int32_t i = 0; i < state->item_count; i++) {
        const struct item *item = &state_items(state)[i];
        if (model->variables[item->variable].is_light &&
            (item->room == HELD || item->room == state->room) && item_is_shown(model, state, item))
            return true;
    }
    for (int32_t i = 0; i < model->variable_count; i++)
        if (model->variables[i].is_light && state->values[i])
            return run_choose(run, 2, (unsigned)-state->values[i]);
    return false;
}

bool run_reaches(struct run *run, const struct kind *kind, bool held)
{
    const struct model *model = run->model;
    const struct state *state = run->state;
    int32_t variable = model_kind(model, kind);
    if (variable == NONE)
        return false;
    if (state->values[variable]) {
        bool is_possible = model->variables[variable].portable ||
                           (!held && may_be_here(run, variable) && run_is_lit(run));
        if (is_possible && run->stepper->meets_roamers && model->variables[variable].unplaced &&
            model_frequents(model, kind, state->room))
            return true;
        return is_possible && run_choose(run, 2, (unsigned)-state->values[variable]);
    }
    bool needs_light = false;
    for (int32_t i = 0; i < state->item_count; i++) {
        const struct item *item = &state_items(state)[i];
        if (item->variable != variable || !item_is_shown(model, state, item))
            continue;
        /* One who is led stands in the room. */
        if (item->room == HELD && !kind_has(kind, TRAIT_FOLLOWS))
            return true;
        needs_light |= item->room == HELD || (item->room == state->room && !held);
    }
    return needs_light && run_is_lit(run);
}

static bool are_alike(const struct model *model, const struct item *one, const struct item *other)
{
    return one->room == other->room && one->holder == other->holder && one->state == other->state &&
           !kind_has(model->variables[one->variable].kind, TRAIT_BOX);
}

int32_t run_pick(struct run *run, int32_t variable, item_test *test, const struct deed *deed)
{
    enum { MOST_UNLIKE = 8 };
    const struct item *items = state_items(run->state);
    int32_t unlike[MOST_UNLIKE];
    int count = 0;
    for (int32_t i = 0; i < run->state->item_count; i++) {
        if (items[i].variable != variable || items[i].state & ITEM_VACANCY ||
            !test(run, &items[i], deed))
            continue;
        int same = 0;
        while (same < count && !are_alike(run->model, &items[unlike[same]], &items[i]))
            same++;
        if (same == MOST_UNLIKE)
            run_give_up(run, DOUBT_WHICH);
        else if (same == count)
            unlike[count++] = i;
    }
    return count ? unlike[run_choose(run, count, DOUBT_WHICH)] : NONE;
}
