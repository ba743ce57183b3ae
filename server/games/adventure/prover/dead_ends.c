/* Walks along a win, and at each point tries whatever else a player might do there. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/explain.h"
#include "games/adventure/prover/verdict.h"

/* A search costs far more than a bound, so each routine and exit gets only so many. */
enum { MOST_SEARCHES_EACH = 4, TOLD = 255 };

struct scout {
    struct prover prover;
    const struct listener *warnings;
    const bool *told_exits;
    uint8_t *routine_tries, *exit_tries, *meal_tries; /* searches so far, or TOLD */
    int64_t ample_effort; /* with more than this left, every step gets a search */
    bool is_cut_short;
    struct deeds tempting;
    struct state *after;
};

/* The routine that a step is to be blamed on; NONE if it is the exit, or nothing. */
static int32_t culprit_of(const struct model *model, const struct step_notes *notes)
{
    for (int i = 0; i < notes->routine_count; i++)
        if (!model->routines[notes->routines[i]].harmless)
            return notes->routines[i];
    return NONE;
}

static void tell(struct scout *scout, const struct deeds *trail, struct deed deed,
                 struct finding place)
{
    struct deeds plan = {0};
    struct buffer text = {0};
    for (size_t i = 0; i < trail->count; i++)
        deeds_add(&plan, trail->all[i]);
    deeds_add(&plan, deed);
    prover_add_dead_end(&scout->prover, &plan, &text);
    if (!place.file && !place.exit && plan.count)
        place.room = plan.all[plan.count - 1].room;
    finding_tell(scout->warnings, place, "%sa dead end: %s",
                 place.exit ? "this exit can be a trap, and " : "", buffer_text(&text));
    buffer_free(&text);
    free(plan.all);
}

static void try_deed(struct scout *scout, const struct state *state, const struct deeds *trail,
                     const struct deed *deed)
{
    struct prover *prover = &scout->prover;
    const struct model *model = &prover->model;
    struct stepper *stepper = &prover->sure.stepper;
    if (!step(stepper, state, deed, scout->after) || !stepper->notes.acted || scout->after->has_won)
        return;
    bool is_walk = deed->verb == DEED_GO && deed->exit;
    if (is_walk && scout->told_exits[deed->exit - model->rooms->exits] &&
        scout->after->room == deed->exit->to)
        return;
    int32_t routine = culprit_of(model, &stepper->notes);
    uint8_t *tries = NULL;
    if (routine != NONE)
        tries = &scout->routine_tries[routine];
    else if (is_walk)
        tries = &scout->exit_tries[deed->exit - model->rooms->exits];
    else if (deed->verb == DEED_EAT && deed->thing.kind)
        tries = &scout->meal_tries[model_kind(model, deed->thing.kind)];
    if (!tries || *tries == TOLD)
        return;
    bool searches = *tries < MOST_SEARCHES_EACH || model->effort > scout->ample_effort;
    if (*tries < MOST_SEARCHES_EACH)
        ++*tries;
    enum answer is_dead = prover_is_dead_end(prover, scout->after, searches ? PROOF_GLANCE : 0);
    scout->is_cut_short |= is_dead == PERHAPS;
    if (is_dead != YES)
        return;
    *tries = TOLD;
    struct finding place = {.exit = deed->exit, .room = deed->room};
    tell(scout, trail, *deed,
         routine == NONE ? place : finding_at_routine(&model->routines[routine]));
}

static bool is_same_deed(const struct deed *one, const struct deed *other)
{
    return one->verb == other->verb && one->room == other->room && one->phrase == other->phrase &&
           one->thing.kind == other->thing.kind && one->exit == other->exit;
}

/* Such a deed is worth trying in each room, since it can be done in only some. */
static bool names_roamer(const struct model *model, const struct phrase *phrase)
{
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(phrase, &at));)
        if (noun->kind && model->variables[model_kind(model, noun->kind)].unplaced)
            return true;
    return false;
}

/* What lies beyond a point of no return is tried once the win itself has gone there. */
static void look_about(struct scout *scout, const struct state *state, const struct deeds *trail,
                       const struct deed *intended)
{
    struct player *player = &scout->prover.sure;
    range_find(&player->range, state);
    moves_list(&player->range, state, DEEDS_TEMPTING, &scout->tempting);
    size_t count = 0;
    for (size_t i = 0; i < scout->tempting.count; i++) {
        const struct deed *deed = &scout->tempting.all[i];
        bool is_repeat = count && deed->phrase &&
                         deed->phrase == scout->tempting.all[count - 1].phrase &&
                         !names_roamer(player->model, deed->phrase);
        if (range_has(&player->range, deed->room, REGION_HOME) && !is_same_deed(deed, intended) &&
            !is_repeat)
            scout->tempting.all[count++] = *deed;
    }
    for (size_t i = 0; i < count && scout->prover.model.effort > 0; i++)
        try_deed(scout, state, trail, &scout->tempting.all[i]);
}

static void walk_along(struct scout *scout, const struct deeds *plan)
{
    struct player *player = &scout->prover.sure;
    struct state *state = state_workspace(player->first);
    struct state *ahead = state_workspace(player->first);
    struct deeds trail = {0};
    bool is_fresh = true;
    for (size_t i = 0; i < plan->count && scout->prover.model.effort > 0; i++) {
        look_about(scout, state, &trail, &plan->all[i]);
        /* A thorough player, who picks up more than this win needs, has other mistakes to make. */
        state_copy(ahead, state);
        if (is_fresh)
            player_do_safe_deeds(player, ahead, &trail);
        if (trail.count > i && !ahead->has_won)
            look_about(scout, ahead, &trail, &plan->all[i]);
        trail.count = i;
        deeds_add(&trail, plan->all[i]);
        plan_replay(player, state, &plan->all[i], 1);
        is_fresh = player->stepper.notes.is_risky || plan->all[i].verb == DEED_GO;
    }
    free(trail.all);
    free(state);
    free(ahead);
}

bool prover_warn_of_dead_ends(const struct problem *problem, const bool *told,
                              const struct listener *warnings)
{
    struct scout scout = {.warnings = warnings, .told_exits = told};
    struct prover *prover = &scout.prover;
    struct search_result win = {0};
    prover_start(prover, problem);
    if (prover->model.has_win &&
        (prover_find_plan(prover, prover->sure.first, problem->effort * 2 / 3, &win) ||
         prover_find_hasty_plan(prover, &win))) {
        prover_trim_win(prover, &win.plan);
        prover->model.effort = problem->effort / 8;
        scout.routine_tries = memory_new((size_t)prover->model.routine_count, 1);
        scout.exit_tries = memory_new(prover->model.rooms->exit_count, 1);
        scout.meal_tries = memory_new((size_t)prover->model.variable_count, 1);
        scout.ample_effort = prover->model.effort * 3 / 4;
        prover->sure.stepper.meets_roamers = true;
        scout.after = state_workspace(prover->sure.first);
        walk_along(&scout, &win.plan);
        scout.is_cut_short |= prover->model.effort <= 0;
    }
    search_result_free(&win);
    free(scout.routine_tries);
    free(scout.exit_tries);
    free(scout.meal_tries);
    free(scout.tempting.all);
    free(scout.after);
    prover_free(prover);
    return !scout.is_cut_short;
}
