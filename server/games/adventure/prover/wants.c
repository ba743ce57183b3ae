/* Works out, from the win backwards, which flags and kinds matter and in which direction.
 *
 * A routine *helps* if it moves some variable the way that it is wanted, and then its own
 * conditions are wanted. It *harms* if it moves one the other way; if a player cannot decline to
 * run it, or if it stands in the way of something else, its conditions are wanted to fail. What is
 * never wanted either way is left out of the search, and what is wanted one way only is done
 * without a choice.
 */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/prover/deeds.h"

struct weigher {
    struct model *model;
    bool changed;
    int32_t *next_alike; /* by trigger: the next with the same key, in a ring */
    int64_t effort;      /* once it is spent, everything is taken to matter both ways */
};

static void turn_on(struct weigher *weigher, bool *field)
{
    weigher->changed |= !*field;
    *field = true;
}

static void want(struct weigher *weigher, int32_t index, int direction, int32_t by)
{
    if (index == NONE)
        return;
    struct quantity *variable = &weigher->model->variables[index];
    turn_on(weigher, &variable->tracked);
    int32_t *wanted = &variable->wanted[direction];
    if (by == NONE || *wanted == by || *wanted == MANY)
        return;
    model_note_routine(wanted, by);
    weigher->changed = true;
}

static void want_kind(struct weigher *weigher, const struct kind *kind, int32_t by)
{
    want(weigher, model_kind(weigher->model, kind), MORE, by);
}

static void make_delicate(struct weigher *weigher, int32_t index)
{
    want(weigher, index, MORE, MANY);
    want(weigher, index, LESS, MANY);
}

/* With `by` as NONE, it only has their subjects tracked. */
static void want_conditions(struct weigher *weigher, const struct conditions *conditions,
                            bool to_hold, int32_t by)
{
    struct model *model = weigher->model;
    for (size_t i = 0; conditions && i < conditions->count; i++) {
        const struct condition *condition = &conditions->all[i];
        int32_t subject = model_subject(model, condition->flag, condition->kind);
        weigher->effort -= 2;
        if (subject == NONE)
            continue;
        struct quantity *variable = &model->variables[subject];
        bool in_range = to_hold != condition->negated;
        bool is_plain_flag = variable->flag && !variable->flag->is_counter;
        want(weigher, subject, MORE, NONE);
        if (condition->least > 0)
            want(weigher, subject, in_range ? MORE : LESS, by);
        if (condition->most < (is_plain_flag ? 1 : LARGEST_VARIABLE))
            want(weigher, subject, in_range ? LESS : MORE, by);
        variable->is_asked_here |= condition->type == CONDITION_HERE;
        variable->is_asked_worn |= condition->type == CONDITION_WEARING;
        bool moves = variable->portable || variable->follows;
        if (condition->type == CONDITION_HERE && moves && by != NONE)
            make_delicate(weigher, subject);
    }
}

static void want_routine(struct weigher *weigher, const struct routine *routine, bool to_run,
                         int32_t by)
{
    const struct conditions *conditions;
    for (size_t i = 0; (conditions = routine_conditions(routine, i)); i++)
        want_conditions(weigher, conditions, to_run, by);
}

/* True if it sets a flag which must be clear for it to run, and which nothing clears. */
static bool runs_once(const struct model *model, const struct routine *routine)
{
    if (routine->quest)
        return true;
    const struct conditions *conditions = &routine->rule->conditions;
    for (size_t i = 0; i < conditions->count; i++) {
        const struct condition *condition = &conditions->all[i];
        if (!condition->flag || model->variables[condition->flag->index].writes != WRITE_SET ||
            condition_accepts(condition, 1))
            continue;
        for (size_t j = 0; j < routine->effects->count; j++)
            if (routine->effects->all[j].flag == condition->flag)
                return true;
    }
    return false;
}

/* Does the effect come to the same, whatever else is done before it or after? */
static bool commutes(const struct model *model, int32_t index, const struct effect *effect,
                     const struct quantity *variable)
{
    const struct routine *routine = &model->routines[index];
    bool has_one_place = routine_has_one_room(routine);
    unsigned writes = variable->writes;
    if (variable->flag)
        return variable->writer == index || writes == WRITE_SET || writes == WRITE_CLEAR ||
               writes == WRITE_ADD;
    if (variable->follows ||
        ((variable->portable || variable->is_edible) && variable_is_delicate(variable)))
        return false;
    switch (effect->type) {
    case EFFECT_PLACE:
        if (variable->portable && (variable->placed || !runs_once(model, routine) ||
                                   writes & WRITE_GIVE || variable->placer != index))
            return false;
        return (has_one_place || effect->room != NO_ROOM) && !(writes & WRITE_REMOVE);
    case EFFECT_REMOVE:
        return has_one_place && !variable->portable && writes == WRITE_REMOVE;
    default:
        return variable->portable && !(writes & WRITE_TAKE_ANY);
    }
}

struct weight {
    bool touches, helps;
    bool harms;      /* it may stand in the way of something else */
    bool self_harms; /* it may keep itself from running again */
    bool commutes;
};

static void weigh_change(struct weight *weight, const struct quantity *variable, int direction,
                         int32_t index)
{
    int32_t against = variable->wanted[!direction];
    weight->helps |= variable->wanted[direction] != NONE;
    weight->self_harms |= against == index;
    weight->harms |= against != NONE && against != index;
}

static struct weight weigh_effects(const struct model *model, int32_t index)
{
    const struct routine *routine = &model->routines[index];
    struct weight weight = {.commutes = true};
    for (size_t i = 0; i < routine->effects->count; i++) {
        const struct effect *effect = &routine->effects->all[i];
        weight.helps |= effect->type == EFFECT_WIN || effect->type == EFFECT_MOVE;
        weight.harms |= effect->type == EFFECT_MOVE;
        weight.commutes &= effect->type != EFFECT_WAIT;
        int32_t subject = model_subject(model, effect->flag, effect->kind);
        if (subject == NONE || !model->variables[subject].tracked)
            continue;
        const struct quantity *variable = &model->variables[subject];
        weight.touches = true;
        for (int direction = LESS; direction <= MORE; direction++)
            if (effect_moves(effect, direction))
                weigh_change(&weight, variable, direction, index);
        if (variable_is_wanted(variable))
            weight.commutes &= commutes(model, index, effect, variable);
        /* What a container held is left out in the open. */
        if (effect->kind && kind_has(effect->kind, TRAIT_BOX) && effect_moves(effect, LESS))
            weight.helps = weight.harms = true;
    }
    if (routine->quest) {
        const struct quantity *counter = &model->variables[routine->quest->counter->index];
        weight.self_harms = true;
        weight.touches |= counter->tracked;
        weigh_change(&weight, counter, MORE, index);
    }
    return weight;
}

static void weigh_routine(struct weigher *weigher, int32_t index, bool whole)
{
    struct model *model = weigher->model;
    struct routine *routine = &model->routines[index];
    struct weight weight = weigh_effects(model, index);
    bool is_forced = routine->quest || routine->rule->trigger != TRIGGER_WHEN;
    bool may_come_early = weight.commutes && (!is_forced || runs_once(model, routine));
    routine->harmless = !weight.harms && (!weight.self_harms || may_come_early);
    weigher->effort -= 3 + 2 * (int64_t)routine->effects->count;
    if (weigher->effort <= 0) {
        weight.helps = true;
        want_routine(weigher, routine, true, MANY);
        want_routine(weigher, routine, false, MANY);
    }
    if (weight.touches || weight.helps || whole)
        turn_on(weigher, &routine->active);
    if (!routine->active)
        return;
    want_routine(weigher, routine, true, NONE);
    if (routine->quest)
        want(weigher, routine->quest->counter->index, MORE, NONE);
    if (weight.helps) {
        turn_on(weigher, &routine->helps);
        want_routine(weigher, routine, true, index);
    }
    if (is_forced && !routine->harmless)
        want_routine(weigher, routine, false, MANY);
}

/* Is the action itself of any use, leaving aside the rules that it sets off? */
static bool is_useful(const struct model *model, const struct trigger_phrase *trigger)
{
    const struct phrase *phrase = trigger->phrase;
    switch (trigger->verb) {
    case DEED_GO:
    case DEED_LEAVE:
    case DEED_WAIT:
        return true;
    case DEED_UNLOCK:
        return !phrase->thing.kind;
    case DEED_TAKE:
    case DEED_DROP:
    case DEED_PUT:
    case DEED_WEAR:
    case DEED_TAKE_OFF:
    case DEED_OPEN:
    case DEED_EAT:
        return trigger_lacks_noun(trigger) || model_tracks(model, phrase->thing.kind);
    default:
        return false;
    }
}

/* A `when` rule keeps later ones from running, and the action, and so those that come after it. */
static void weigh_shadow(struct weigher *weigher, size_t at)
{
    struct model *model = weigher->model;
    const struct trigger_phrase *trigger = &model->triggers[at];
    struct routine *routine = &model->routines[trigger->routine];
    bool always_stops_action = routine->rule->refusal;
    if (is_useful(model, trigger)) {
        turn_on(weigher, &routine->active);
        want_routine(weigher, routine, false, always_stops_action ? NONE : MANY);
    }
    for (size_t i = at; weigher->effort > 0 && (i = (size_t)weigher->next_alike[i]) != at;) {
        const struct trigger_phrase *other = &model->triggers[i];
        const struct routine *shadowed = &model->routines[other->routine];
        bool is_when = shadowed->rule->trigger == TRIGGER_WHEN;
        weigher->effort--;
        if (shadowed == routine || !shadowed->active || (is_when && i < at))
            continue;
        weigher->effort -=
            2 + (int64_t)(routine->rule->room_count * shadowed->rule->room_count / 8);
        if (weigher->effort <= 0 || !triggers_overlap(model, trigger, other))
            continue;
        turn_on(weigher, &routine->active);
        bool matters = shadowed->helps && (is_when || !always_stops_action);
        want_routine(weigher, routine, false, matters ? other->routine : NONE);
    }
}

static bool only_takes(const struct effects *effects)
{
    for (size_t i = 0; i < effects->count; i++)
        if (effects->all[i].type > EFFECT_EVERYONE && effects->all[i].type != EFFECT_TAKE)
            return false;
    return true;
}

static void weigh_noun(struct weigher *weigher, const struct trigger_phrase *trigger,
                       int32_t subject)
{
    struct model *model = weigher->model;
    if (subject == NONE)
        return;
    struct quantity *variable = &model->variables[subject];
    bool helps = model->routines[trigger->routine].helps;
    /* To be taken, say, it must first have been put down. A `when` rule runs even if it has not. */
    bool handles = trigger->verb >= DEED_TAKE && trigger->verb <= DEED_TAKE_OFF &&
                   trigger->verb != DEED_GIVE &&
                   model->routines[trigger->routine].rule->trigger == TRIGGER_AFTER;
    want(weigher, subject, MORE, helps ? trigger->routine : NONE);
    variable->is_sought |= helps && !only_takes(model->routines[trigger->routine].effects);
    if (helps && ((handles && variable->portable) || variable->follows))
        make_delicate(weigher, subject);
}

static void weigh_trigger(struct weigher *weigher, size_t at)
{
    struct model *model = weigher->model;
    const struct trigger_phrase *trigger = &model->triggers[at];
    const struct routine *routine = &model->routines[trigger->routine];
    if (routine->rule->trigger == TRIGGER_WHEN)
        weigh_shadow(weigher, at);
    if (!routine->active)
        return;
    model->puts_matter |= trigger->verb >= DEED_TAKE && trigger->verb <= DEED_PUT;
    for (size_t i = 0; phrase_turns_a_key(trigger->phrase) && i < model->rooms->door_count; i++)
        want_kind(weigher, model->rooms->doors[i].key, MANY);
    model->opens_matter |= trigger->verb == DEED_OPEN;
    const struct noun *noun;
    for (size_t i = 0; (noun = phrase_next_noun(trigger->phrase, &i));)
        weigh_noun(weigher, trigger, model_kind(model, noun->kind));
    if (!trigger_lacks_noun(trigger))
        return;
    if (routine->helps)
        model->gaps |= DOUBT_WHICH;
    weigher->effort -= model->variable_count;
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct kind *kind = model->variables[i].kind;
        if (kind && (routine->helps || kind_has(kind, TRAIT_FOLLOWS)))
            weigh_noun(weigher, trigger, i);
    }
}

/* What is in a box is wanted along with the box and its key, and goes wherever the box goes. */
static void weigh_boxes(struct weigher *weigher)
{
    struct model *model = weigher->model;
    const struct dealt *objects = model->problem->objects;
    weigher->effort -= (int64_t)model->problem->object_count / 4 + model->variable_count;
    for (size_t i = 0; i < model->problem->object_count; i++) {
        if (objects[i].box < 0 || !model_tracks(model, objects[i].kind))
            continue;
        const struct quantity *inside = &model->variables[model_kind(model, objects[i].kind)];
        int32_t box = model_kind(model, objects[objects[i].box].kind);
        want(weigher, box, MORE, variable_is_wanted(inside) ? MANY : NONE);
        if (variable_is_delicate(inside) && model->variables[box].portable)
            make_delicate(weigher, box);
    }
    bool any_is_delicate = false;
    for (int32_t i = 0; i < model->variable_count; i++)
        any_is_delicate |=
            model->variables[i].portable && variable_is_delicate(&model->variables[i]);
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        if (!variable->kind)
            continue;
        if (any_is_delicate && model->puts_matter && kind_has(variable->kind, TRAIT_CONTAINER)) {
            want(weigher, i, MORE, MANY);
            if (variable->portable)
                make_delicate(weigher, i);
        }
        if (variable->tracked)
            want_kind(weigher, kind_box_key(variable->kind),
                      variable_is_wanted(variable) ? MANY : NONE);
        /* One has to be put down before the next can be had. */
        if (variable->own_copy && variable->portable && variable_is_wanted(variable) &&
            variable_enough(variable) > 1 + (variable->spent == 1))
            make_delicate(weigher, i);
    }
}

static void want_basics(struct weigher *weigher, bool whole)
{
    struct model *model = weigher->model;
    const struct rooms *rooms = model->rooms;
    want_kind(weigher, model->plan->goal, MANY);
    for (size_t i = 0; i < rooms->door_count; i++) {
        const struct door *door = &rooms->doors[i];
        if (!door->noun || door->start == DOOR_LOCKED)
            want_kind(weigher, door->key, MANY);
        want_conditions(weigher, door->conditions, true, MANY);
    }
    bool is_dark = false;
    for (int32_t room = 0; room < rooms->count && !is_dark; room++)
        is_dark = room_details(rooms, room)->dark;
    for (int32_t i = 0; i < model->variable_count; i++) {
        if (model->variables[i].is_light && is_dark)
            want(weigher, i, MORE, MANY);
        if (whole && model->variables[i].flag)
            want(weigher, i, MORE, NONE);
    }
}

static int compare_keys(const void *one, const void *other, void *triggers)
{
    const struct trigger_phrase *all = triggers;
    uint32_t first = all[*(const int32_t *)one].key;
    uint32_t second = all[*(const int32_t *)other].key;
    return (first > second) - (first < second);
}

static int32_t *link_alike(const struct model *model)
{
    size_t count = model->trigger_count;
    int32_t *order = memory_new(count + 1, sizeof *order);
    int32_t *next = memory_new(count, sizeof *next);
    for (size_t i = 0; i < count; i++)
        order[i] = (int32_t)i;
    qsort_r(order, count, sizeof *order, compare_keys, model->triggers);
    for (size_t i = 0, first = 0; i < count; i++) {
        bool is_last = i + 1 == count || compare_keys(&order[i], &order[i + 1], model->triggers);
        next[order[i]] = order[is_last ? first : i + 1];
        if (is_last)
            first = i + 1;
    }
    free(order);
    return next;
}

void model_weigh(struct model *model, bool whole)
{
    struct weigher weigher = {model, true, link_alike(model), model_setup_effort(model)};
    want_basics(&weigher, whole);
    /* Puzzles tend to be written in the order that they are solved, so this starts at the end. */
    for (bool is_coarse = false; weigher.changed || (weigher.effort <= 0 && !is_coarse);) {
        is_coarse = weigher.effort <= 0;
        weigher.changed = false;
        size_t at = model->trigger_count;
        for (int32_t i = model->routine_count; i-- > 0;) {
            weigh_routine(&weigher, i, whole);
            while (at && model->triggers[at - 1].routine == i)
                weigh_trigger(&weigher, --at);
        }
        weigh_boxes(&weigher);
    }
    free(weigher.next_alike);
    size_t kept = 0;
    for (size_t i = 0; i < model->trigger_count; i++) {
        if (model->routines[model->triggers[i].routine].active)
            model->triggers[kept++] = model->triggers[i];
        else
            free(model->triggers[i].scenery_rooms);
    }
    model->trigger_count = kept;
    for (int32_t i = 0; i < model->routine_count; i++) {
        const struct routine *routine = &model->routines[i];
        model->has_quests |= routine->active && routine->quest;
        model->has_timers |=
            routine->active && routine->rule && routine->rule->trigger == TRIGGER_EVERY;
    }
    for (size_t i = 0; i < model->rulebook->flag_count; i++)
        model->has_timers |= model->variables[i].tracked && model->variables[i].flag->lasts;
}
