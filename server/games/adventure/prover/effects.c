/* modules/rules/effects.c, for a state. */
#include <sys/param.h>

#include "games/adventure/core/holding.h"
#include "games/adventure/prover/run.h"

/* The game stops making things of one kind on a floor at twice this. */
enum { MOST_TRACKED_LYING = 10 };

/* A counter that is never lowered stops just past the last number that means anything. One that is
 * could go on for ever, so past what is of use the prover stops counting. */
void run_set(struct run *run, int32_t index, int64_t value)
{
    const struct quantity *variable = &run->model->variables[index];
    if (!variable->tracked)
        return;
    value = MAX(0, MIN(value, LARGEST_VARIABLE));
    if (variable->flag && !flag_is_quest(variable->flag) && !(variable->writes & WRITE_SUBTRACT))
        value = MIN(value, variable->highest);
    run->stepper->notes.gained |=
        variable_is_wanted(variable) && run->state->values[index] != value;
    run->state->values[index] = (int32_t)value;
    if (variable->countdown != NONE && run->stepper->pace == PACE_BRISK) {
        assert(variable->flag);
        int32_t commands = (variable->flag->lasts + PROOF_PACE_SECONDS - 1) / PROOF_PACE_SECONDS;
        run->state->values[variable->countdown] = value ? MAX(0, commands - run->stepper->lag) : 0;
    }
}

static void lose_count(struct run *run, int32_t variable, unsigned doubt)
{
    state_lose_track(run->state, variable, doubt);
    run->stepper->notes.is_risky = true;
    run->stepper->notes.doubts |= doubt;
    run->stepper->doubts |= doubt;
}

static void add(struct run *run, int32_t index, int64_t number)
{
    const struct quantity *variable = &run->model->variables[index];
    int32_t value = run->state->values[index];
    if (value < 0)
        return;
    if (number > 0 && variable->writes & WRITE_SUBTRACT && value > variable_enough(variable))
        lose_count(run, index, DOUBT_AMOUNT);
    else
        run_set(run, index, value + number);
}

bool run_has_room(struct run *run)
{
    int32_t count = 0;
    for (int32_t i = 0; i < run->state->item_count; i++)
        count += state_items(run->state)[i].room == HELD;
    if (count >= MOST_CARRIED)
        run_give_up(run, DOUBT_AMOUNT);
    return count < MOST_CARRIED;
}

void run_make(struct run *run, int32_t index, int32_t room, int32_t holder, uint8_t how)
{
    const struct quantity *variable = &run->model->variables[index];
    struct state *state = run->state;
    int32_t count = 0;
    for (int32_t i = 0; i < state->item_count; i++)
        count += state_items(state)[i].variable == index;
    if (!variable->own_copy && !variable->is_asked_here)
        how &= (uint8_t)~OBJECT_COPY;
    if (state->values[index])
        return;
    if (state_add_item(state, (struct item){room, index, (int16_t)holder, how}) == NONE ||
        count > 2 * variable->placed + variable_enough(variable) + variable->made)
        lose_count(run, index, DOUBT_AMOUNT);
    run->stepper->notes.gained |= variable_is_wanted(variable);
}

static bool is_held(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)run, (void)unused;
    return item->room == HELD;
}

static bool is_lying(const struct run *run, const struct item *item, const struct deed *unused)
{
    (void)unused;
    return item->room == run->state->room;
}

static void destroy(struct run *run, int32_t index, item_test *test)
{
    const struct quantity *variable = &run->model->variables[index];
    int32_t item = run_pick(run, index, test, NULL);
    if (item == NONE)
        return;
    run->stepper->notes.gained |= variable_is_wanted(variable);
    state_remove_item(run->state, item);
}

static void give(struct run *run, int32_t index)
{
    const struct quantity *variable = &run->model->variables[index];
    int32_t room = variable->portable ? HELD : run->state->room;
    int32_t count = state_count(run->state, index, room);
    bool only_piles_up = !(variable->writes & (WRITE_TAKE | WRITE_REMOVE)) && !variable->follows &&
                         !(variable->portable && variable_is_delicate(variable));
    if (only_piles_up && count >= variable->highest)
        return;
    if (room != HELD && count >= MOST_TRACKED_LYING)
        lose_count(run, index, DOUBT_AMOUNT);
    else if (room != HELD || run_has_room(run))
        run_make(run, index, room, NONE, OBJECT_COPY);
}

static bool may_be_back(const struct state *state, int32_t variable, int32_t room)
{
    for (int32_t i = 0; i < state->item_count; i++) {
        const struct item *item = &state_items(state)[i];
        if (item->variable == variable && item->room == room && item->state & ITEM_MAY_BE_BACK)
            return true;
    }
    return false;
}

static void change_items(struct run *run, const struct effect *effect, int32_t index)
{
    struct state *state = run->state;
    bool names_room = effect->type == EFFECT_PLACE && effect->room != NO_ROOM;
    int32_t room = names_room ? effect->room : state->room;
    if (effect->type >= EFFECT_PLACE && may_be_back(state, index, room))
        lose_count(run, index, DOUBT_RETURNS);
    for (int64_t i = 0; i < effect->number && !state->values[index]; i++) {
        if (effect->type == EFFECT_GIVE)
            give(run, index);
        else if (effect->type == EFFECT_TAKE)
            destroy(run, index, is_held);
        else if (effect->type == EFFECT_REMOVE)
            destroy(run, index, is_lying);
        else if (state_count(state, index, room) < effect->number)
            run_make(run, index, room, NONE, OBJECT_COPY);
    }
}

static void start_scene(struct run *run, int32_t routine, size_t next)
{
    struct state *state = run->state;
    if (state->scene_count == MOST_TRACKED_SCENES)
        run_give_up(run, DOUBT_SCENE);
    else
        state->scenes[state->scene_count++] = (struct scene){routine, (int32_t)next};
}

void run_routine(struct run *run, int32_t index, size_t next)
{
    const struct routine *routine = &run->model->routines[index];
    struct step_notes *notes = &run->stepper->notes;
    struct state *state = run->state;
    run->model->effort -= 2 + 3 * (int64_t)routine->effects->count;
    notes->acted = true;
    notes->is_risky |= !routine->harmless;
    if (notes->routine_count < MOST_NOTED)
        notes->routines[notes->routine_count++] = index;
    while (next < routine->effects->count && !state->has_won) {
        const struct effect *effect = &routine->effects->all[next++];
        int32_t subject = model_subject(run->model, effect->flag, effect->kind);
        if (effect->type == EFFECT_WAIT) {
            start_scene(run, index, next);
            break;
        }
        if (effect->type == EFFECT_WIN) {
            state->has_won = true;
        } else if (effect->type == EFFECT_MOVE) {
            run_queue(run, (struct deed){.verb = DEED_ENTER, .room = state->room});
            state->room = effect->room;
        } else if (subject == NONE || !run->model->variables[subject].tracked) {
            continue;
        } else if (effect->type == EFFECT_SET) {
            run_set(run, subject, effect->number);
        } else if (effect->type == EFFECT_ADD) {
            add(run, subject, effect->number);
        } else {
            change_items(run, effect, subject);
        }
    }
    run_queue(run, (struct deed){.verb = DEED_QUESTS});
}
