/* Carries a deed out once for each way that it could go, and makes one state of the outcomes.
 *
 * Wherever the game could go several ways, run_choose() takes the next of the stepper's `picks`. So
 * running a deed again with each set of picks in turn visits all its outcomes. */
#include <stdlib.h>
#include <sys/param.h>

#include "games/adventure/prover/run.h"

/* A vacancy is not filled for a player who has one of the kind. */
static void age_vacancies(struct state *state)
{
    for (int32_t i = 0; i < state->item_count; i++) {
        struct item *item = &state_items(state)[i];
        if (item->state == ITEM_VACANCY && !state_count(state, item->variable, HELD))
            item->state |= ITEM_MAY_BE_BACK;
    }
}

static void start_run(struct run *run, struct stepper *stepper, struct state *state)
{
    run->facts.measure = run_measure;
    run->stepper = stepper;
    run->model = stepper->model;
    run->state = state;
    run->queued = 0;
    stepper->depth = 0;
}

/* Counts on to the next set of picks, as an odometer does. */
static bool next_picks(struct stepper *stepper)
{
    while (stepper->fork_count &&
           ++stepper->picks[stepper->fork_count - 1] == stepper->widths[stepper->fork_count - 1])
        stepper->fork_count--;
    return stepper->fork_count;
}

bool step_outcome(struct stepper *stepper, const struct state *from, const struct deed *deed,
                  struct state *to, bool is_first)
{
    struct model *model = stepper->model;
    if (is_first) {
        stepper->fork_count = 0;
        stepper->notes = (struct step_notes){.repeats = 1};
    } else if (!next_picks(stepper)) {
        return false;
    }
    if (stepper->is_rationed && model->effort <= 0) {
        stepper->notes.is_lost = true;
        return true;
    }
    model->effort -= 20 + (from->value_count + 2 * from->item_count) / 2 +
                     (int64_t)(model->trigger_count / 4 + 4 * model->rulebook->quest_count);
    struct run run;
    start_run(&run, stepper, to);
    state_copy(to, from);
    to->room = deed->room;
    int waits = stepper->notes.waits;
    stepper->notes.waits = 0;
    stepper->notes.is_lost = false;
    run_deed(&run, deed);
    stepper->notes.waits = MAX(stepper->notes.waits, waits);
    age_vacancies(to);
    return true;
}

/* Adds an outcome to those in `into`. One that wins need not be gone on from. */
static bool join(struct stepper *stepper, struct state *into, const struct state *outcome,
                 unsigned doubt)
{
    if (into->room == outcome->room && state_hash(into) == state_hash(outcome))
        return true;
    stepper->notes.varies = true;
    stepper->doubts |= doubt;
    if (stepper->is_hopeful)
        return false;
    if (into->has_won)
        state_copy(into, outcome);
    return outcome->has_won || state_merge(stepper->model, into, outcome, doubt);
}

/* With `may_not_happen`, `to` starts as a copy of `from`, and that is one more outcome. */
static bool join_outcomes(struct stepper *stepper, const struct state *from,
                          const struct deed *deed, struct state *to, unsigned may_not_happen)
{
    for (int count = 0;; count++) {
        struct state *outcome = count || may_not_happen ? stepper->scratch : to;
        if (!step_outcome(stepper, from, deed, outcome, !count))
            return true;
        if (count == MOST_OUTCOMES)
            stepper->gaps |= stepper->notes.doubts;
        if (stepper->notes.is_lost || count == MOST_OUTCOMES)
            return false;
        unsigned doubt = may_not_happen ? may_not_happen : stepper->notes.doubts;
        if (outcome != to && !join(stepper, to, outcome, doubt))
            return false;
    }
}

static bool allow_for(struct stepper *stepper, struct state *state, enum deed_verb verb,
                      int32_t index, unsigned doubt)
{
    state_copy(stepper->before, state);
    struct deed deed = {.verb = verb, .room = state->room, .index = index};
    return join_outcomes(stepper, stepper->before, &deed, state, doubt);
}

static bool may_run_out(const struct stepper *stepper, const struct state *state, int32_t flag)
{
    int32_t countdown = stepper->model->variables[flag].countdown;
    return countdown != NONE && stepper->pace != PACE_INSTANT && state->values[flag] > 0 &&
           !state->values[countdown];
}

/* Forgets whatever could change while the player thinks of the next command. */
static bool let_time_pass(struct stepper *stepper, struct state *state)
{
    const struct model *model = stepper->model;
    for (size_t i = 0; stepper->pace == PACE_BRISK && i < model->rulebook->flag_count; i++) {
        int32_t countdown = model->variables[i].countdown;
        if (countdown != NONE && state->values[countdown])
            state->values[countdown]--;
    }
    for (uint64_t before = 0; model->has_timers && before != state_hash(state);) {
        before = state_hash(state);
        for (int32_t i = 0; i < (int32_t)model->rulebook->flag_count; i++)
            if (may_run_out(stepper, state, i) &&
                !allow_for(stepper, state, DEED_EXPIRY, i, DOUBT_LASTS))
                return false;
        for (int32_t i = 0; i < (int32_t)model->rulebook->rule_count; i++) {
            const struct rule *rule = model->routines[i].rule;
            if (model->routines[i].active && rule->trigger == TRIGGER_EVERY &&
                rule_is_in_room(rule, state->room) &&
                !allow_for(stepper, state, DEED_TIMER, i, DOUBT_TIMER))
                return false;
        }
        if (model->has_quests && !allow_for(stepper, state, DEED_QUESTS, 0, DOUBT_LASTS))
            return false;
    }
    return true;
}

static bool settle(struct stepper *stepper, struct state *state)
{
    struct step_notes notes = stepper->notes;
    bool is_known = state->has_won || let_time_pass(stepper, state);
    while (is_known && state->scene_count && !state->has_won) {
        stepper->doubts |= DOUBT_SCENE;
        stepper->lag++;
        is_known = allow_for(stepper, state, DEED_SCENE, NONE, 0);
        notes.waits += stepper->notes.waits;
        notes.gained |= stepper->notes.gained;
        notes.is_risky |= stepper->notes.is_risky;
        notes.varies |= stepper->notes.varies;
        is_known = is_known && notes.waits <= MOST_WAITS &&
                   (state->has_won || let_time_pass(stepper, state));
    }
    stepper->notes = notes;
    stepper->lag = 0;
    return is_known;
}

bool step(struct stepper *stepper, const struct state *from, const struct deed *deed,
          struct state *to)
{
    return join_outcomes(stepper, from, deed, to, 0) &&
           (stepper->is_hopeful || settle(stepper, to));
}

bool step_arrive(struct stepper *stepper, struct state *state)
{
    struct state *first = state_keep(state);
    bool is_known =
        step(stepper, first, &(struct deed){.verb = DEED_QUESTS, .room = state->room}, state);
    free(first);
    return is_known;
}

enum answer step_is_open(struct stepper *stepper, const struct state *state,
                         const struct exit *exit)
{
    if (!exit->door)
        return YES;
    /* With no lock to record, going changes nothing but the room. */
    struct state *borrowed = (struct state *)state;
    int32_t room = state->room;
    struct run run;
    start_run(&run, stepper, borrowed);
    stepper->fork_count = 0;
    stepper->model->effort -= 4 + state->item_count / 8;
    borrowed->room = exit->from;
    bool is_open = run_built_in(&run, &(struct deed){.verb = DEED_GO, .exit = exit});
    borrowed->room = room;
    if (stepper->fork_count)
        return PERHAPS;
    return is_open ? YES : NO;
}

void stepper_start(struct stepper *stepper, struct model *model, const struct state *first,
                   bool is_hopeful)
{
    *stepper = (struct stepper){.model = model,
                                .is_hopeful = is_hopeful,
                                .scratch = state_workspace(first),
                                .before = state_workspace(first)};
}

void stepper_free(struct stepper *stepper)
{
    free(stepper->scratch);
    free(stepper->before);
}
