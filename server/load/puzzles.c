/* The proof, for a world that has puzzles. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/scriptbook.h"
#include "games/adventure/prover/prover.h"
#include "load/draft.h"

enum {
    MOST_DRAWS = 100,
    ROOMS_IN_ALL_DRAWS = 400000,
    DRAW_EFFORT = PROOF_FULL_EFFORT / MOST_DRAWS
};

/* Where the prover's findings go, as faults or as warnings. */
struct sink {
    const struct draft *draft;
    struct faults *faults;
    const char *prefix;
};

static struct origin origin_of(const struct draft *draft, const struct finding *finding)
{
    const struct exit *exit = finding->exit;
    if (exit && exit->door)
        return draft->door_origins[exit->door - 1];
    if (exit)
        return draft_exit_origin(draft, exit);
    if (finding->room != NO_ROOM)
        return draft_room_origin(draft, finding->room);
    return draft_goal_origin(draft);
}

static void add_finding(void *context, const struct finding *finding)
{
    const struct sink *sink = context;
    const struct source file = {.name = finding->file};
    struct origin origin = {&file, finding->line};
    if (!finding->file)
        origin = origin_of(sink->draft, finding);
    fault_at(sink->faults, origin, "%s%s", sink->prefix, finding->text);
}

/* The first seed whose deal can be won; failing that, the first that is left open; failing that, 0.
 */
static uint64_t choose_seed(const struct draft *draft)
{
    int64_t size = rooms_total(draft->stage->rooms) + draft->object_count;
    int64_t draws = MIN(MOST_DRAWS, 2 + ROOMS_IN_ALL_DRAWS / size);
    int64_t open = -1;
    for (int64_t seed = 0; seed < draws; seed++) {
        struct problem problem = problem_of_deal(draft->stage, (uint64_t)seed, DRAW_EFFORT);
        enum outcome outcome = prove(&problem, NULL, NULL);
        problem_free(&problem);
        if (outcome != PROVED_UNWINNABLE && outcome != NOT_PROVED)
            return (uint64_t)seed;
        if (outcome == NOT_PROVED && open < 0)
            open = seed;
    }
    return (uint64_t)MAX(open, 0);
}

static void settle_flags(const struct problem *problem)
{
    const struct plan *plan = plan_of(problem->stage);
    const struct rulebook *rulebook = plan->rulebook;
    if (!rulebook || plan->wins_are_shared)
        return;
    bool *blocks = memory_new(rulebook->flag_count, sizeof *blocks);
    prover_find_blocking_flags(problem, blocks);
    for (size_t i = 0; i < rulebook->flag_count; i++)
        rulebook->flags[i].comes_back |= blocks[i];
    free(blocks);
}

void draft_prove_puzzles(struct draft *draft)
{
    struct reading *reading = draft->reading;
    if (plan_varies(draft->stage))
        draft->plan->proven_seed = choose_seed(draft);
    struct problem problem =
        problem_of_deal(draft->stage, draft->plan->proven_seed, PROOF_FULL_EFFORT);
    struct sink errors = {draft, &reading->faults, ""};
    struct sink warnings = {draft, reading->warnings, "warning: "};
    struct listener of_errors = {add_finding, &errors};
    struct listener of_warnings = {add_finding, &warnings};
    struct reasons hearers = {&of_errors, reading->warnings ? &of_warnings : NULL};
    bool is_sound = prove(&problem, NULL, &hearers) != PROVED_UNWINNABLE;
    bool is_modelled = !plan_decisive_script(draft->plan);
    if (is_sound && is_modelled)
        settle_flags(&problem);
    if (is_sound && is_modelled && reading->warnings)
        draft->plan->may_hide_dead_ends = !prover_warn(&problem, true, &of_warnings);
    problem_free(&problem);
}

void draft_warn_of_rules(const struct draft *draft)
{
    if (!draft->plan->rulebook)
        return;
    struct problem problem =
        problem_of_deal(draft->stage, draft->plan->proven_seed, PROOF_FULL_EFFORT);
    struct sink warnings = {draft, draft->reading->warnings, "warning: "};
    prover_warn(&problem, false, &(struct listener){add_finding, &warnings});
    problem_free(&problem);
}
