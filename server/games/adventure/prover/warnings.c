/* What looks wrong in a world's puzzles. */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/explain.h"
#include "games/adventure/prover/verdict.h"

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

static bool implies(const struct condition *strong, const struct condition *weak)
{
    if (strong->type != weak->type || strong->flag != weak->flag || strong->kind != weak->kind ||
        strong->negated != weak->negated || weak->type == CONDITION_CHANCE)
        return false;
    if (weak->negated)
        return strong->least <= weak->least && strong->most >= weak->most;
    return strong->least >= weak->least && strong->most <= weak->most;
}

static bool is_implied(const struct conditions *conditions, struct condition condition)
{
    for (size_t i = 0; i < conditions->count; i++)
        if (implies(&conditions->all[i], &condition))
            return true;
    return false;
}

static const struct condition *find_contradiction(const struct conditions *conditions)
{
    for (size_t i = 0; i < conditions->count; i++) {
        struct condition opposite = conditions->all[i];
        opposite.negated = !opposite.negated;
        if (is_implied(conditions, opposite))
            return &conditions->all[i];
    }
    return NULL;
}

/* Does the earlier rule run wherever and whenever the later one would? */
static bool always_comes_first(const struct rule *earlier, const struct rule *later)
{
    if (earlier->trigger != TRIGGER_WHEN || (earlier->room_count && !later->room_count))
        return false;
    for (size_t i = 0; i < later->room_count; i++)
        if (!rule_is_in_room(earlier, later->rooms[i]))
            return false;
    for (size_t i = 0; i < earlier->conditions.count; i++)
        if (!is_implied(&later->conditions, earlier->conditions.all[i]))
            return false;
    return true;
}

/* A rule that takes the place of the one with this phrase, or NULL. */
static const struct rule *find_shadow(struct model *model, size_t at)
{
    const struct trigger_phrase *trigger = &model->triggers[at];
    const struct rule *rule = model->scripts[trigger->script].rule;
    bool is_when = rule->trigger == TRIGGER_WHEN;
    model->effort -= (int64_t)model->trigger_count / 8;
    for (size_t i = 0; i < (is_when ? at : model->trigger_count) && model->effort > 0; i++) {
        const struct trigger_phrase *other = &model->triggers[i];
        const struct rule *first = model->scripts[other->script].rule;
        if (other->key != trigger->key || first == rule)
            continue;
        model->effort -= 5 + (int64_t)(first->room_count * rule->room_count / 8);
        if (!trigger_covers(other, trigger))
            continue;
        /* What an `after` rule asks is asked later, so only a rule that asks nothing is sure. */
        struct rule asking = *first;
        if (!is_when && first->refusal)
            asking.conditions.count = 0;
        if ((is_when || !asking.conditions.count) && always_comes_first(&asking, rule))
            return first;
    }
    return NULL;
}

static void warn_of_script(const struct bound *bound, int32_t index, const struct rule *shadow,
                           const struct listener *warnings)
{
    const struct script *script = &bound->model->scripts[index];
    struct finding place = finding_at_script(script);
    const struct condition *clash =
        script->rule ? find_contradiction(&script->rule->conditions) : NULL;
    if (shadow) {
        bool is_elsewhere = shadow->file && place.file && strcmp(shadow->file, place.file) != 0;
        finding_tell(warnings, place,
                     "this rule can never run: the one on line %zu%s%s always runs in its place",
                     shadow->line, is_elsewhere ? " of " : "", is_elsewhere ? shadow->file : "");
    } else if (clash) {
        finding_tell(warnings, place,
                     "this rule can never run: \"%s\" and its other conditions never hold together",
                     clash->text);
    } else if (bound->ran_in[index] == NO_ROOM && !(bound->model->gaps & ~(unsigned)DOUBT_WHICH)) {
        tell_chain(warnings, place,
                   script->quest ? "this quest cannot be finished" : "this rule can never run",
                   explain_script(bound, index));
    }
}

static void warn_of_scripts(const struct bound *bound, const struct listener *warnings)
{
    struct model *model = bound->model;
    size_t at = 0;
    for (int32_t i = 0; i < model->script_count; i++) {
        const struct rule *shadow = NULL;
        bool is_shadowed = true;
        for (; at < model->trigger_count && model->triggers[at].script == i; at++) {
            if (is_shadowed)
                shadow = find_shadow(model, at);
            is_shadowed = shadow;
        }
        warn_of_script(bound, i, shadow, warnings);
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
        if (!room_exists(model->rooms, room) || bound_reaches(bound, room))
            continue;
        told++;
        finding_tell(warnings, (struct finding){.room = room},
                     "%s is unreachable from the entrance", ROOM_LABEL(model->rooms, room));
    }
}

/* Marks where a rule can run that moves the player into one of the marked regions. */
static bool mark_moves(const struct bound *bound, bool *marked)
{
    const struct model *model = bound->model;
    bool grew = false;
    for (int32_t i = 0; i < model->script_count; i++) {
        const struct script *script = &model->scripts[i];
        bool leads_back = false;
        for (size_t j = 0; j < script->effects->count && bound->ran_in[i] != NO_ROOM; j++) {
            const struct effect *effect = &script->effects->all[j];
            leads_back |= effect->type == EFFECT_WIN ||
                          (effect->type == EFFECT_MOVE && marked[model->region_of[effect->room]]);
        }
        for (int32_t j = 0; leads_back && j < model->site_count; j++) {
            const struct site *site = &model->sites[j];
            if (!marked[site->region] &&
                (!script->rule || rule_is_in_room(script->rule, site->room)))
                grew = marked[site->region] = true;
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
                if (bound->passable[model->edges_in[i]] && !leads_back[from])
                    leads_back[queue[count++] = from] = true;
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
    warn_of_scripts(&bound, warnings);
    if (of_map && !(model.gaps & ~(unsigned)DOUBT_WHICH)) {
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
