/* Traces a bound's win back through its causes. What it passes is what the search tries first. */
#include "games/adventure/prover/bound.h"

struct tracer {
    struct bound *bound;
    int32_t count;
    int depth;
};

/* It is only a guide, so a chain that is longer than this is cut short. */
enum { DEEPEST = 2000 };

// NOLINTBEGIN(misc-no-recursion): each thing is traced once, to a bounded depth.
static void trace_cause(struct tracer *tracer, struct cause cause);

static void trace_room(struct tracer *tracer, int32_t room)
{
    struct bound *bound = tracer->bound;
    int32_t region = bound->model->region_of[room];
    if (bound->needed_regions[region])
        return;
    bound->needed_regions[region] = true;
    trace_cause(tracer, bound->regions[region]);
}

static void trace_kind(struct tracer *tracer, int32_t variable, int64_t count)
{
    struct bound *bound = tracer->bound;
    struct prospect *prospect = variable == NONE ? NULL : &bound->prospects[variable];
    if (!prospect || prospect->is_needed)
        return;
    prospect->is_needed = true;
    int32_t held = state_count(bound->state, variable, HELD);
    if (held && held < count)
        tracer->count += (int32_t)(count - held);
    if (prospect->raised.type != NOT_YET)
        trace_cause(tracer, prospect->raised);
    else if (prospect->first_sighting != NONE &&
             bound->sightings[prospect->first_sighting].routine != NONE)
        trace_cause(tracer,
                    (struct cause){BY_ROUTINE, bound->sightings[prospect->first_sighting].routine});
}

static void trace_light(struct tracer *tracer, int32_t room)
{
    if (room_details(tracer->bound->model->rooms, room)->dark)
        trace_kind(tracer, tracer->bound->light, 1);
}

static void trace_flag(struct tracer *tracer, const struct condition *condition)
{
    struct prospect *prospect = &tracer->bound->prospects[condition->flag->index];
    int64_t value = tracer->bound->state->values[condition->flag->index];
    if (value < 0 || condition_accepts(condition, value))
        return;
    bool must_rise = condition->negated ? !condition->least : value < condition->least;
    if (must_rise && !prospect->is_needed && !condition->negated && !flag_is_quest(condition->flag))
        tracer->count +=
            (int32_t)(condition->least - value < 1000 ? condition->least - value - 1 : 999);
    prospect->is_needed = true;
    trace_cause(tracer, must_rise ? prospect->raised : prospect->lowered);
}

static void trace_conditions(struct tracer *tracer, const struct conditions *conditions,
                             int32_t room)
{
    struct bound *bound = tracer->bound;
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        const struct condition *condition = &conditions->all[i];
        int32_t variable = model_kind(bound->model, condition->kind);
        if (condition->flag)
            trace_flag(tracer, condition);
        if (variable == NONE)
            continue;
        bool is_here = condition->type == CONDITION_HERE;
        bool is_so = state_count(bound->state, variable, is_here ? room : HELD) >= condition->least;
        if (condition->negated && is_so) {
            tracer->count++;
            bound->prospects[variable].is_in_the_way = true;
            if (is_here)
                trace_cause(tracer, bound->prospects[variable].lowered);
        } else if (!condition->negated && !(is_here && is_so)) {
            tracer->count += is_here;
            if (is_here)
                bound->prospects[variable].belongs_in = room;
            trace_kind(tracer, variable, condition->least);
        }
    }
}

static bool asks_for(const struct rule *rule, const struct kind *kind)
{
    for (size_t i = 0; i < rule->conditions.count; i++)
        if (rule->conditions.all[i].kind == kind && !rule->conditions.all[i].negated)
            return true;
    return false;
}

static bool has_all_asked_for(const struct bound *bound, const struct rule *rule)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        const struct condition *condition = &rule->conditions.all[i];
        if (condition->type == CONDITION_HAS && !condition->negated &&
            state_count(bound->state, model_kind(bound->model, condition->kind), HELD) <
                condition->least)
            return false;
    }
    return true;
}

/* A rule that would run first because of something carried makes that thing a burden. It is none
 * until the rest is in hand too, or the search would keep dropping what it still needs. */
static void trace_shadows(struct tracer *tracer, const struct trigger_phrase *trigger, int32_t room)
{
    struct bound *bound = tracer->bound;
    const struct model *model = bound->model;
    const struct rule *needed = model->routines[trigger->routine].rule;
    for (const struct trigger_phrase *other = model->triggers; other < trigger; other++) {
        const struct rule *rule = model->routines[other->routine].rule;
        if (other->key != trigger->key || other->routine == trigger->routine ||
            rule->trigger != TRIGGER_WHEN || model->routines[other->routine].helps ||
            !rule_is_in_room(rule, room) || !trigger_covers(other, trigger) ||
            !has_all_asked_for(bound, rule))
            continue;
        for (size_t i = 0; i < rule->conditions.count; i++) {
            struct condition opposite = rule->conditions.all[i];
            opposite.negated = !opposite.negated;
            if (opposite.kind && opposite.negated && !asks_for(needed, opposite.kind) &&
                !bound->prospects[model_kind(model, opposite.kind)].is_in_the_way)
                trace_conditions(tracer, &(struct conditions){&opposite, 1}, room);
        }
    }
}

static void trace_routine(struct tracer *tracer, int32_t index)
{
    struct bound *bound = tracer->bound;
    const struct routine *routine = &bound->model->routines[index];
    int32_t room = bound->ran_in[index];
    if (bound->needed[index] || room == NO_ROOM)
        return;
    bound->needed[index] = true;
    tracer->count++;
    trace_room(tracer, room);
    if (routine->quest) {
        if (!bound->state->values[routine->quest->counter->index])
            trace_conditions(tracer, &routine->quest->begins, room);
        trace_conditions(tracer, &routine->quest->steps[routine->quest->step_count - 1].done, room);
        return;
    }
    trace_conditions(tracer, &routine->rule->conditions, room);
    if (bound->ran_by[index]) {
        bound->model->effort -= (bound->ran_by[index] - bound->model->triggers) / 2;
        trace_shadows(tracer, bound->ran_by[index], room);
    }
    const struct noun *noun;
    for (size_t at = 0;
         bound->ran_by[index] && (noun = phrase_next_noun(bound->ran_by[index]->phrase, &at));) {
        trace_kind(tracer, model_kind(bound->model, noun->kind), 1);
        trace_light(tracer, room);
    }
}

static void trace_cause(struct tracer *tracer, struct cause cause)
{
    const struct bound *bound = tracer->bound;
    const struct model *model = bound->model;
    if (tracer->depth == DEEPEST)
        return;
    tracer->depth++;
    if (cause.type == BY_ROUTINE) {
        trace_routine(tracer, cause.index);
    } else if (cause.type == BY_EDGE) {
        const struct exit *exit = model->edges[cause.index].exit;
        tracer->count += model->edges[cause.index].eventful;
        trace_room(tracer, exit->from);
        if (exit->door)
            trace_conditions(tracer, exit_door(model->rooms, exit)->conditions, exit->from);
        if (exit_starts_locked(model->rooms, exit))
            trace_kind(tracer, model_kind(model, exit_key(model->rooms, exit)), 1);
    } else if (cause.type == BY_ITEM) {
        const struct item *items = state_items(bound->state);
        const struct item *item = &items[cause.index];
        tracer->count++;
        trace_room(tracer, item->room);
        trace_light(tracer, item->room);
        if (item->holder != NONE && item_is_shut(model, &items[item->holder])) {
            const struct kind *box = model->variables[items[item->holder].variable].kind;
            tracer->count++;
            bound->prospects[items[item->holder].variable].is_needed = true;
            trace_kind(tracer, model_kind(model, kind_box_key(box)), 1);
        }
    }
    tracer->depth--;
}
// NOLINTEND(misc-no-recursion)

int32_t bound_estimate(struct bound *bound)
{
    const struct model *model = bound->model;
    struct tracer tracer = {.bound = bound};
    memset(bound->needed, 0, (size_t)model->routine_count);
    memset(bound->needed_regions, 0, (size_t)model->region_count);
    if (bound->winner != NONE) {
        trace_routine(&tracer, bound->winner);
    } else {
        trace_kind(&tracer, model_kind(model, model->plan->goal), 1);
        trace_room(&tracer, model->plan->entrance);
    }
    return tracer.count;
}

bool bound_favours(const struct bound *bound, const struct deed *deed,
                   const struct step_notes *notes)
{
    for (int i = 0; i < notes->routine_count; i++)
        if (bound->needed[notes->routines[i]])
            return true;
    if (deed->verb == DEED_GO && deed->exit)
        return bound->needed_regions[bound->model->region_of[deed->exit->to]];
    int32_t variable = model_kind(bound->model, deed->thing.kind);
    if (variable == NONE)
        return deed->verb > DEED_OTHER;
    const struct prospect *prospect = &bound->prospects[variable];
    if (deed->verb == DEED_DROP || deed->verb == DEED_TAKE_OFF)
        return prospect->is_in_the_way || prospect->belongs_in == deed->room;
    return !deed->phrase && deed->verb != DEED_PUT &&
           (prospect->is_needed || prospect->is_in_the_way);
}
