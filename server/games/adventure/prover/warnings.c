/* What looks wrong in a world's puzzles. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/explain.h"
#include "games/adventure/prover/verdict.h"

/* Of each sort. Explaining one may take a search of every rule, and nobody is shown this many. */
enum { MOST_TOLD = 40 };

static void tell_chain(const struct listener *warnings, struct finding place, const char *what,
                       struct chain chain)
{
    if (chain.count > 1)
        finding_tell(warnings, place, "%s: %s; and %s", what, chain.links[0].text,
                     chain.links[chain.count - 1].text);
    else
        finding_tell(warnings, place, "%s%s%s", what, chain.count ? ": " : "",
                     chain.count ? chain.links[0].text : "");
    chain_free(&chain);
}

/* Returns true if it gave a warning. */
static bool warn_of_routine(const struct bound *bound, int32_t index,
                            const struct listener *warnings)
{
    const struct routine *routine = &bound->model->routines[index];
    struct finding place = finding_at_routine(routine);
    struct buffer reason = {0};
    if (bound->ran_in[index] != NO_ROOM)
        return false;
    if (explain_futility(bound->model, index, &reason)) {
        finding_tell(warnings, place, "this rule can never run: %s", buffer_text(&reason));
        buffer_free(&reason);
        return true;
    }
    if (!model_bound_is_sound(bound->model))
        return false;
    tell_chain(warnings, place,
               routine->quest ? "this quest cannot be finished" : "this rule can never run",
               explain_routine(bound, index));
    return true;
}

/* The rule can run, but not at first by this phrase, which is the one that a player would try. */
static void warn_of_phrase(const struct bound *bound, const struct trigger_phrase *trigger,
                           const struct listener *warnings)
{
    const struct routine *routine = &bound->model->routines[trigger->routine];
    struct noun noun = trigger->phrase->thing;
    struct buffer reason = {0};
    if (trigger->verb == DEED_TAKE && bound->ran_in[trigger->routine] != NO_ROOM &&
        explain_own_noun(bound->model, trigger, noun, &reason))
        finding_tell(warnings, finding_at_routine(routine), "%s", buffer_text(&reason));
    buffer_free(&reason);
}

/* Is it a flag of the world's that, once set, is so for everyone and for good? */
static bool stays_true_for_all(const struct model *model, const struct condition *condition)
{
    const struct flag *flag = condition->flag;
    return flag && !flag->of_player && !flag->comes_back && !flag->comes_back_is_given &&
           !condition->negated && condition->least == 1 &&
           model->variables[flag->index].writes == WRITE_SET;
}

static void warn_of_shared_steps(const struct model *model, const struct routine *routine,
                                 const struct listener *warnings)
{
    const struct quest *quest = routine->quest;
    if (quest->begins.count || model->plan->wins_are_shared)
        return;
    for (size_t i = 0; i < quest->step_count; i++) {
        const struct conditions *done = &quest->steps[i].done;
        if (done->count != 1 || !stays_true_for_all(model, &done->all[0]))
            continue;
        finding_tell(warnings, finding_at_routine(routine),
                     "once anyone has set the world's flag \"%s\", every newcomer starts with the "
                     "step \"%s\" done; make it a player's flag, or say whether it \"comes_back\"",
                     done->all[0].flag->name, quest->steps[i].name);
    }
}

static void warn_of_routines(const struct bound *bound, const struct listener *warnings)
{
    const struct model *model = bound->model;
    size_t at = 0;
    int told = 0;
    for (int32_t i = 0; i < model->routine_count && told < MOST_TOLD; i++) {
        if (!effects_are_private(model->rooms, model->routines[i].effects))
            told += warn_of_routine(bound, i, warnings);
        for (; at < model->trigger_count && model->triggers[at].routine == i; at++)
            warn_of_phrase(bound, &model->triggers[at], warnings);
        if (model->routines[i].quest)
            warn_of_shared_steps(model, &model->routines[i], warnings);
    }
}

static void warn_of_map(const struct bound *bound, const struct listener *warnings)
{
    const struct model *model = bound->model;
    int told = 0;
    for (int32_t i = 0; i < model->edge_count && told < MOST_TOLD; i++) {
        const struct exit *exit = model->edges[i].exit;
        const struct door *door = exit_door(model->rooms, exit);
        if (bound->passable[i] || !bound_reaches(bound, exit->from))
            continue;
        told++;
        tell_chain(warnings, (struct finding){.exit = exit, .room = exit->from},
                   door->conditions ? "this exit never opens" : "this door never opens",
                   explain_exit(bound, exit));
    }
    for (int32_t room = 0; room < model->rooms->count && told < 2 * MOST_TOLD; room++) {
        if (!room_exists(model->rooms, room) || bound_reaches(bound, room) ||
            zone_of_room(model->rooms, room)->is_private)
            continue;
        told++;
        finding_tell(warnings, (struct finding){.room = room},
                     "%s is unreachable from the entrance", ROOM_LABEL(model->rooms, room));
    }
}

/* Marks each region where a rule can run that wins, or moves the player into a marked one. Returns
 * true if that may lead to more. */
static bool mark_moves(const struct bound *bound, bool *marked)
{
    const struct model *model = bound->model;
    bool grew = false;
    for (int32_t i = 0; i < model->routine_count; i++) {
        const struct routine *routine = &model->routines[i];
        bool leads_back = false;
        for (size_t j = 0; j < routine->effects->count && bound->ran_in[i] != NO_ROOM; j++) {
            const struct effect *effect = &routine->effects->all[j];
            leads_back |= effect->type == EFFECT_WIN ||
                          (effect->type == EFFECT_MOVE && marked[model->region_of[effect->room]]);
        }
        if (!leads_back)
            continue;
        if (!routine->rule || !routine->rule->room_count) {
            memset(marked, true, (size_t)model->region_count);
            return false;
        }
        for (size_t j = 0; j < routine->rule->room_count; j++) {
            int32_t region = model->region_of[routine->rule->rooms[j]];
            grew |= !marked[region];
            marked[region] = true;
        }
    }
    return grew;
}

/* Exits after which nobody, whatever they hold, can get back to the entrance or to a win. */
static void warn_of_traps(const struct bound *bound, bool *told, const struct listener *warnings)
{
    const struct model *model = bound->model;
    const struct rooms *rooms = model->rooms;
    bool *leads_back = memory_new((size_t)model->region_count, sizeof *leads_back);
    int32_t *queue = memory_new((size_t)model->region_count, sizeof *queue);
    leads_back[model->region_of[model->plan->entrance]] = true;
    do {
        int32_t count = 0;
        for (int32_t region = 0; region < model->region_count; region++)
            if (leads_back[region])
                queue[count++] = region;
        for (int32_t at = 0; at < count; at++) {
            for (int32_t i = model->first_edge_in[queue[at]];
                 i < model->first_edge_in[queue[at] + 1]; i++) {
                int32_t from = model->edges[model->edges_in[i]].from;
                if (bound->passable[model->edges_in[i]] && !leads_back[from]) {
                    queue[count++] = from;
                    leads_back[from] = true;
                }
            }
        }
    } while (mark_moves(bound, leads_back));
    for (int32_t i = 0; i < model->edge_count; i++) {
        const struct edge *edge = &model->edges[i];
        if (!bound->passable[i] || !leads_back[edge->from] || leads_back[edge->to])
            continue;
        told[edge->exit - rooms->exits] = true;
        finding_tell(warnings, (struct finding){.exit = edge->exit, .room = edge->exit->from},
                     "the exit \"%s\" from %s to %s is a trap, with no way back to the entrance",
                     exit_name(rooms, edge->exit), ROOM_LABEL(rooms, edge->exit->from),
                     ROOM_LABEL(rooms, edge->exit->to));
    }
    free(leads_back);
    free(queue);
}

bool prover_warn(const struct problem *problem, bool of_map, const struct listener *warnings)
{
    struct model model;
    struct bound bound;
    model_start(&model, problem, true);
    struct state *first = state_first(&model);
    bool *told = memory_new(model.rooms->exit_count, sizeof *told);
    bound_start(&bound, &model, first);
    bound_find(&bound, first, true);
    warn_of_routines(&bound, warnings);
    if (of_map && model_bound_is_sound(&model)) {
        warn_of_map(&bound, warnings);
        warn_of_traps(&bound, told, warnings);
    }
    bound_free(&bound);
    free(first);
    model_free(&model);
    bool is_thorough = true;
    if (of_map)
        is_thorough = prover_warn_of_dead_ends(problem, told, warnings);
    free(told);
    return is_thorough;
}
