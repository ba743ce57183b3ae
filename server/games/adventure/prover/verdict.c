#include "games/adventure/prover/verdict.h"

#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/prover/explain.h"

struct problem problem_of_deal(const struct stage *stage, uint64_t seed, int64_t effort)
{
    struct problem problem = {.stage = stage, .room = plan_of(stage)->entrance, .effort = effort};
    problem.objects = deal_draw(stage, seed, &problem.object_count);
    return problem;
}

void problem_free(struct problem *problem)
{
    free((void *)problem->objects);
    free((void *)problem->object_states);
    free((void *)problem->flags);
    free((void *)problem->unlocked);
}

void prover_start(struct prover *prover, const struct problem *problem)
{
    model_start(&prover->model, problem, false);
    prover->sure_has_started = player_start(&prover->sure, &prover->model, false);
    prover->hopeful_has_started = player_start(&prover->hopeful, &prover->model, true);
}

void prover_free(struct prover *prover)
{
    player_free(&prover->sure);
    player_free(&prover->hopeful);
    model_free(&prover->model);
}

static int64_t floor_for(const struct prover *prover, int64_t effort)
{
    return MAX(0, prover->model.effort - effort);
}

bool prover_find_plan(struct prover *prover, const struct state *from, int64_t effort,
                      struct search_result *result)
{
    *result = (struct search_result){.end = SEARCH_GAVE_UP};
    if (prover->sure_has_started)
        *result = search_for_win(&prover->sure, from, floor_for(prover, effort));
    return result->end == SEARCH_WON;
}

static bool has_won(void *unused, const struct state *state)
{
    (void)unused;
    return state->has_won;
}

void prover_trim_win(struct prover *prover, struct deeds *plan)
{
    for (size_t before = 0; before != plan->count;) {
        before = plan->count;
        plan_trim(&prover->sure, plan, has_won, NULL);
    }
}

static bool is_beyond_bound(void *context, const struct state *state)
{
    struct prover *prover = context;
    bound_find(&prover->hopeful.bound, state, false);
    return !prover->hopeful.bound.can_win && model_bound_is_sound(&prover->model);
}

/* A sure player's state may have vacancies, which a hopeful one takes no account of. */
enum answer prover_is_dead_end(struct prover *prover, const struct state *state, int64_t effort)
{
    if (is_beyond_bound(prover, state))
        return YES;
    if (!effort || prover->model.gaps)
        return PERHAPS;
    prover->hopeful.stepper.gaps = 0;
    struct search_result result =
        search_for_win(&prover->hopeful, state, floor_for(prover, effort));
    enum answer is_dead = result.end == SEARCH_WON ? NO : PERHAPS;
    if (result.end == SEARCH_EXHAUSTED && !prover->hopeful.stepper.gaps)
        is_dead = YES;
    search_result_free(&result);
    return is_dead;
}

static bool is_soon_dead(void *prover, const struct state *state)
{
    return prover_is_dead_end(prover, state, PROOF_GLANCE) == YES;
}

void prover_add_dead_end(struct prover *prover, struct deeds *plan, struct buffer *out)
{
    struct state *state = state_workspace(prover->sure.first);
    struct buffer lines = {0};
    plan_replay(&prover->sure, state, plan->all, plan->count);
    bool is_plain = is_beyond_bound(prover, state);
    state_test *is_dead = is_plain ? is_beyond_bound : is_soon_dead;
    for (size_t before = SIZE_MAX; before != plan->count;) {
        before = plan->count;
        plan_save_walking(&prover->sure, plan, is_dead, prover);
        plan_trim(&prover->sure, plan, is_dead, prover);
    }
    plan_write(&prover->sure, plan, &lines);
    state_copy(state, prover->sure.first);
    plan_replay(&prover->sure, state, plan->all, plan->count);
    buffer_add_text(out, "after \"");
    add_steps(&lines, out);
    buffer_add_text(out, "\", ");
    bound_find(&prover->hopeful.bound, state, true);
    struct chain chain = is_plain ? explain_no_win(&prover->hopeful.bound) : (struct chain){0};
    if (chain.root_is_terse && chain.count > 1)
        buffer_format(out, "%s; and ", chain.links[chain.count - 2].text);
    buffer_add_text(out, chain.count ? chain.links[chain.count - 1].text
                                     : "too little is left for all that winning takes");
    chain_free(&chain);
    buffer_free(&lines);
    free(state);
}

static void tell_of_bound(struct prover *prover, const struct listener *reasons)
{
    bound_find(&prover->hopeful.bound, prover->hopeful.first, true);
    struct chain chain = explain_no_win(&prover->hopeful.bound);
    if (!chain.count)
        finding_tell(reasons, finding_at_win(&prover->model), "nobody can win");
    for (size_t i = 0; i < chain.count; i++)
        finding_tell(reasons, chain.links[i], "%s%s",
                     i ? "" : "nobody can win: ", chain.links[i].text);
    chain_free(&chain);
}

/* Nothing is missing, so the likeliest cause is a rule that takes the place of something needed. */
static void tell_of_standstill(struct prover *prover, const struct listener *reasons)
{
    const struct model *model = &prover->model;
    finding_tell(
        reasons, finding_at_win(model),
        "nobody can win: every order of play has been tried, and what a win needs is never "
        "all true at once");
    for (size_t i = 0; i < model->trigger_count; i++) {
        const struct routine *routine = &model->routines[model->triggers[i].routine];
        if (routine->helps || routine->rule->trigger != TRIGGER_WHEN ||
            (i && model->triggers[i - 1].routine == model->triggers[i].routine) ||
            (routine->rule->conditions.count && !routine->rule->refusal))
            continue;
        struct buffer name = {0};
        routine_add_name(routine, &name);
        finding_tell(reasons, finding_at_routine(routine),
                     "%s may be the cause: it always runs in place of what was typed",
                     buffer_text(&name));
        buffer_free(&name);
    }
}

static void tell_of_no_win(struct prover *prover, struct search_result *sure,
                           const struct listener *reasons)
{
    if (!sure->stuck || !is_beyond_bound(prover, sure->stuck)) {
        tell_of_standstill(prover, reasons);
        return;
    }
    struct buffer text = {0};
    prover_add_dead_end(prover, &sure->plan, &text);
    finding_tell(reasons, finding_at_win(&prover->model),
                 "nobody can win: every order of play comes to a dead end. For instance, %s",
                 buffer_text(&text));
    buffer_free(&text);
}

/* For when no sure win has been found. */
static enum outcome judge(struct prover *prover, struct search_result *sure, struct reasons reasons)
{
    struct model *model = &prover->model;
    const struct stepper *stepper = &prover->sure.stepper;
    unsigned doubts = stepper->doubts | stepper->gaps | model->gaps;
    for (int32_t i = 0; i < model->variable_count; i++)
        if (model->variables[i].is_unaccounted && model->variables[i].tracked)
            doubts |= DOUBT_BUILT_IN;
    if (sure->end == SEARCH_GAVE_UP && prover->sure_has_started)
        doubts |= DOUBT_SIZE;
    /* A sure player has left out whatever goes by the clock. */
    bool is_settled = !doubts && !model->has_timers;
    if (!is_settled && prover->hopeful_has_started) {
        struct search_result hope = search_for_win(&prover->hopeful, prover->hopeful.first, 0);
        unsigned gaps = prover->hopeful.stepper.gaps | model->gaps;
        is_settled = hope.end == SEARCH_EXHAUSTED && !gaps;
        if (hope.end == SEARCH_WON && hope.doubts && sure->end == SEARCH_EXHAUSTED)
            doubts = hope.doubts | (doubts & DOUBT_LASTS);
        else if (hope.end != SEARCH_WON)
            doubts |= gaps | (hope.end == SEARCH_GAVE_UP ? DOUBT_SIZE : 0);
        search_result_free(&hope);
    }
    model->effort = PROOF_BRIEF_EFFORT;
    if (is_settled && reasons.impossible)
        tell_of_no_win(prover, sure, reasons.impossible);
    if (!is_settled && reasons.open)
        explain_doubts(&prover->hopeful.bound, prover->hopeful.first,
                       doubts ? doubts : DOUBT_TIMER | DOUBT_LASTS, reasons.open);
    return is_settled ? PROVED_UNWINNABLE : NOT_PROVED;
}

static enum outcome prove_without_scripts(const struct problem *problem, struct buffer *walkthrough,
                                          const struct reasons *reasons)
{
    if (plan_of(problem->stage)->beyond_proof)
        return prover_has_win(problem->stage) ? NOT_PROVED : NOTHING_TO_WIN;
    struct reasons hearers = reasons ? *reasons : (struct reasons){0};
    struct prover prover;
    struct search_result sure = {0};
    enum outcome outcome = PROVED_WINNABLE;
    prover_start(&prover, problem);
    if (!prover.model.has_win) {
        outcome = NOTHING_TO_WIN;
    } else if (prover.hopeful_has_started && is_beyond_bound(&prover, prover.hopeful.first)) {
        outcome = PROVED_UNWINNABLE;
        if (hearers.impossible)
            tell_of_bound(&prover, hearers.impossible);
    } else if (!prover_find_plan(&prover, prover.sure.first, problem->effort * 2 / 3, &sure)) {
        outcome = PROVED_WINNABLE_IN_TIME;
        if (!prover_wins_in_time(&prover, walkthrough))
            outcome = judge(&prover, &sure, hearers);
    } else if (walkthrough) {
        prover_trim_win(&prover, &sure.plan);
        plan_write(&prover.sure, &sure.plan, walkthrough);
    }
    search_result_free(&sure);
    prover_free(&prover);
    return outcome;
}

/* Scripts are not modelled. A win still stands if none could interfere, but no defeat does. */
enum outcome prove(const struct problem *problem, struct buffer *walkthrough,
                   const struct reasons *reasons)
{
    const struct script *first = plan_first_open_script(plan_of(problem->stage));
    if (!first)
        return prove_without_scripts(problem, walkthrough, reasons);
    const struct listener *open = reasons ? reasons->open : NULL;
    const struct script *script = plan_decisive_script(plan_of(problem->stage));
    if (!script) {
        enum outcome outcome =
            prove_without_scripts(problem, walkthrough, &(struct reasons){open, open});
        if (outcome != PROVED_UNWINNABLE)
            return outcome;
        script = first;
    }
    if (open)
        finding_tell(open, (struct finding){.file = script->name, .line = 1, .room = NO_ROOM},
                     "whether this world can be won is not proved, since a script could decide "
                     "it; --check --walkthrough FILE plays your own way to win");
    return NOT_PROVED;
}
