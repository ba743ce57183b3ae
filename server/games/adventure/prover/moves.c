#include "games/adventure/prover/moves.h"

#include <stdlib.h>

#include "common/memory.h"

void deeds_add(struct deeds *deeds, struct deed deed)
{
    deeds->all = memory_grow(deeds->all, deeds->count, &deeds->capacity, sizeof deed);
    deeds->all[deeds->count++] = deed;
}

void range_start(struct range *range, struct stepper *stepper, const struct state *first)
{
    size_t count = (size_t)stepper->model->region_count;
    *range = (struct range){.stepper = stepper,
                            .regions = memory_new(count, 1),
                            .passages = memory_new((size_t)stepper->model->edge_count, 1),
                            .ahead = memory_new(count, sizeof(int32_t)),
                            .queue = memory_new(count, sizeof(int32_t)),
                            .scratch = state_workspace(first)};
}

void range_free(struct range *range)
{
    free(range->regions);
    free(range->passages);
    free(range->ahead);
    free(range->queue);
    free(range->scratch);
}

static struct deed deed_of_exit(const struct exit *exit)
{
    return (struct deed){.verb = DEED_GO, .room = exit->from, .exit = exit};
}

/* `*hash` is the state's, or 0 until that is needed. */
static enum passage try_edge(struct range *range, const struct state *state,
                             const struct edge *edge, uint64_t *hash)
{
    struct stepper *stepper = range->stepper;
    enum answer is_open = edge->eventful ? PERHAPS : step_is_open(stepper, state, edge->exit);
    if (is_open != PERHAPS)
        return is_open == YES ? PASSAGE_QUIET : PASSAGE_SHUT;
    struct deed deed = deed_of_exit(edge->exit);
    if (!step(stepper, state, &deed, range->scratch))
        return stepper->is_hopeful ? PASSAGE_EVENTFUL : PASSAGE_SHUT;
    if (!*hash)
        *hash = state_hash(state);
    if (state_hash(range->scratch) != *hash)
        return PASSAGE_EVENTFUL;
    if (range->scratch->room == edge->exit->to && !stepper->notes.waits)
        return PASSAGE_QUIET;
    return range->scratch->room == deed.room ? PASSAGE_SHUT : PASSAGE_EVENTFUL;
}

static void find_home(struct range *range)
{
    const struct model *model = range->stepper->model;
    range->home = range->queue[0] = range->ahead[0];
    range->regions[range->home] |= REGION_HOME;
    for (int32_t at = 0, count = 1; at < count; at++) {
        int32_t region = range->queue[at];
        for (int32_t i = model->first_edge_in[region]; i < model->first_edge_in[region + 1]; i++) {
            int32_t from = model->edges[model->edges_in[i]].from;
            if (range->regions[from] != REGION_AHEAD ||
                range->passages[model->edges_in[i]] != PASSAGE_QUIET)
                continue;
            range->queue[count++] = from;
            range->regions[from] |= REGION_HOME;
            if (from < range->home)
                range->home = from;
        }
    }
}

void range_find(struct range *range, const struct state *state)
{
    struct model *model = range->stepper->model;
    uint64_t hash = 0;
    while (range->ahead_count)
        range->regions[range->ahead[--range->ahead_count]] = 0;
    range->ahead[range->ahead_count++] = model->region_of[state->room];
    range->regions[range->ahead[0]] = REGION_AHEAD;
    for (int32_t at = 0; at < range->ahead_count; at++) {
        int32_t region = range->ahead[at];
        for (int32_t i = model->first_edge[region]; i < model->first_edge[region + 1]; i++) {
            const struct edge *edge = &model->edges[i];
            model->effort -= 2;
            range->passages[i] = (uint8_t)try_edge(range, state, edge, &hash);
            if (range->passages[i] == PASSAGE_QUIET && !range->regions[edge->to]) {
                range->ahead[range->ahead_count++] = edge->to;
                range->regions[edge->to] = REGION_AHEAD;
            }
        }
    }
    find_home(range);
}

struct lister {
    const struct range *range;
    struct model *model;
    const struct state *state;
    enum breadth breadth;
    struct deeds *deeds;
};

static bool is_in_range(const struct lister *lister, int32_t room)
{
    return range_has(lister->range, room,
                     lister->breadth == DEEDS_LIKELY_SAFE ? REGION_HOME : REGION_AHEAD);
}

static void add_in(struct lister *lister, struct deed deed, int32_t room)
{
    deed.room = room;
    if (is_in_range(lister, room) && lister->deeds->count < MOST_DEEDS)
        deeds_add(lister->deeds, deed);
}

/* For what is safe, one place is as good as another. */
static void add_anywhere(struct lister *lister, struct deed deed)
{
    if (lister->breadth == DEEDS_LIKELY_SAFE)
        add_in(lister, deed, lister->state->room);
    for (int32_t i = 0; i < lister->model->site_count && lister->breadth != DEEDS_LIKELY_SAFE; i++)
        add_in(lister, deed, lister->model->sites[i].room);
}

static void add_beside(struct lister *lister, struct deed deed, const struct item *item)
{
    if (item->room == HELD)
        add_anywhere(lister, deed);
    else
        add_in(lister, deed, item->room);
}

static void add_puts(struct lister *lister, const struct kind *kind)
{
    for (int32_t i = 0; i < lister->state->item_count; i++) {
        const struct item *item = &state_items(lister->state)[i];
        const struct kind *into = lister->model->variables[item->variable].kind;
        if (kind_has(into, TRAIT_CONTAINER) && !item_is_shut(lister->model, item))
            add_beside(lister,
                       (struct deed){.verb = DEED_PUT, .thing.kind = kind, .target.kind = into},
                       item);
    }
}

static bool has_plenty(const struct lister *lister, int32_t index)
{
    const struct quantity *variable = &lister->model->variables[index];
    return !(variable->writes & WRITE_TAKE) && !variable_is_delicate(variable) &&
           !kind_has(variable->kind, TRAIT_BOX) &&
           state_count(lister->state, index, HELD) >= variable->highest;
}

static void list_for_item(struct lister *lister, const struct item *item)
{
    const struct model *model = lister->model;
    const struct quantity *variable = &model->variables[item->variable];
    struct deed deed = {.thing.kind = variable->kind};
    if (item_is_shut(model, item)) {
        deed.verb = DEED_OPEN;
        add_beside(lister, deed, item);
    }
    bool is_delicate = variable_is_delicate(variable);
    if (variable->is_edible && lister->breadth != DEEDS_LIKELY_SAFE &&
        (is_delicate || lister->breadth == DEEDS_TEMPTING)) {
        deed.verb = DEED_EAT;
        add_beside(lister, deed, item);
    }
    if (!variable->portable || (is_delicate && lister->breadth == DEEDS_LIKELY_SAFE))
        return;
    bool is_in_hand = item->room == HELD && item->holder == NONE;
    if (!is_in_hand && (item->room == HELD || !has_plenty(lister, item->variable))) {
        struct deed take = deed;
        take.verb = DEED_TAKE;
        if (item->holder != NONE)
            take.from = model->variables[state_items(lister->state)[item->holder].variable].kind;
        add_beside(lister, take, item);
    }
    bool is_worn = item->state & OBJECT_WORN;
    if (is_in_hand && variable->is_asked_worn && (!is_worn || is_delicate)) {
        deed.verb = is_worn ? DEED_TAKE_OFF : DEED_WEAR;
        add_anywhere(lister, deed);
    }
    if (is_in_hand && is_delicate && lister->breadth == DEEDS_USEFUL) {
        deed.verb = DEED_DROP;
        add_anywhere(lister, deed);
        if (model->puts_matter)
            add_puts(lister, variable->kind);
    }
}

/* A quick look, at those of its conditions that are the same in every room. */
static bool may_run(const struct lister *lister, const struct rule *rule)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        const struct condition *condition = &rule->conditions.all[i];
        if (condition->type != CONDITION_FLAG && condition->type != CONDITION_HAS)
            continue;
        int32_t subject = model_subject(lister->model, condition->flag, condition->kind);
        int64_t number = lister->state->values[subject];
        if (number < 0)
            continue;
        if (condition->kind)
            number = state_count(lister->state, subject, HELD);
        if (!condition_accepts(condition, number))
            return false;
    }
    return true;
}

static bool would_do_nothing(const struct lister *lister, const struct effects *effects)
{
    for (size_t i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->all[i];
        if (effect->type <= EFFECT_EVERYONE)
            continue;
        int32_t subject = model_subject(lister->model, effect->flag, effect->kind);
        if (subject != NONE && !lister->model->variables[subject].tracked)
            continue;
        if (effect->type != EFFECT_SET || lister->state->values[subject] != effect->number)
            return false;
    }
    return true;
}

/* A kind that the phrase names which is known to lie somewhere; or NONE. */
static int32_t find_anchor(const struct lister *lister, const struct phrase *phrase)
{
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(phrase, &at));) {
        int32_t variable = model_kind(lister->model, noun->kind);
        if (!noun->scenery && !lister->state->values[variable] &&
            !state_count(lister->state, variable, HELD))
            return variable;
    }
    return NONE;
}

/* A phrase that leaves out its nouns is typed with each that is at hand. */
static void add_with_nouns(struct lister *lister, struct deed deed)
{
    const struct state *state = lister->state;
    bool takes_two = deed.verb == DEED_PUT || deed.verb == DEED_GIVE;
    deed.phrase = NULL;
    for (int32_t i = 0; i < state->item_count; i++) {
        for (int32_t j = 0; j < (takes_two ? state->item_count : 1); j++) {
            const struct item *thing = &state_items(state)[i];
            const struct item *target = &state_items(state)[takes_two ? j : i];
            lister->model->effort--;
            if ((thing->room != HELD && thing->room != deed.room) ||
                (target->room != HELD && target->room != deed.room))
                continue;
            struct deed whole = deed;
            if (!whole.thing.kind && !whole.thing.scenery)
                whole.thing.kind = lister->model->variables[thing->variable].kind;
            if (takes_two && !whole.target.kind && !whole.target.scenery)
                whole.target.kind = lister->model->variables[target->variable].kind;
            bool is_gift = deed.verb == DEED_GIVE && whole.target.kind;
            if (!is_gift || whole.target.kind->behaviour->category == CATEGORY_CHARACTER)
                deeds_add(lister->deeds, whole);
        }
    }
}

static void add_trigger_in(struct lister *lister, const struct trigger_phrase *trigger,
                           int32_t room)
{
    if (!is_in_range(lister, room) || lister->deeds->count >= MOST_DEEDS)
        return;
    struct deed deed = deed_of_trigger(lister->model, trigger, room);
    if (trigger_lacks_noun(trigger))
        add_with_nouns(lister, deed);
    else if (deed.verb != DEED_GO || !deed.exit)
        deeds_add(lister->deeds, deed);
}

static void list_for_trigger(struct lister *lister, const struct trigger_phrase *trigger)
{
    const struct model *model = lister->model;
    const struct state *state = lister->state;
    const struct routine *routine = &model->routines[trigger->routine];
    bool is_safe = lister->breadth == DEEDS_LIKELY_SAFE;
    bool handles = trigger->verb >= DEED_TAKE && trigger->verb <= DEED_CLOSE &&
                   routine->rule->trigger == TRIGGER_AFTER;
    if ((!routine->helps && lister->breadth != DEEDS_TEMPTING) || trigger->verb == DEED_ENTER ||
        (is_safe && (!routine->harmless || handles)))
        return;
    if (routine->rule->trigger == TRIGGER_WHEN &&
        (!may_run(lister, routine->rule) || would_do_nothing(lister, routine->effects)))
        return;
    size_t count;
    const int32_t *rooms = trigger_rooms(model, trigger, &count);
    int32_t anchor = rooms ? NONE : find_anchor(lister, trigger->phrase);
    for (size_t i = 0; rooms && i < count; i++)
        add_trigger_in(lister, trigger, rooms[i]);
    for (int32_t i = 0; anchor != NONE && i < state->item_count; i++)
        if (state_items(state)[i].variable == anchor && state_items(state)[i].room != HELD)
            add_trigger_in(lister, trigger, state_items(state)[i].room);
    if (rooms || anchor != NONE)
        return;
    if (is_safe)
        add_trigger_in(lister, trigger, state->room);
    for (int32_t i = 0; !is_safe && i < model->site_count; i++)
        add_trigger_in(lister, trigger, model->sites[i].room);
}

static void list_for_edges(struct lister *lister)
{
    const struct model *model = lister->model;
    const struct range *range = lister->range;
    for (int32_t at = 0; at < range->ahead_count; at++) {
        int32_t region = range->ahead[at];
        for (int32_t i = model->first_edge[region]; i < model->first_edge[region + 1]; i++) {
            const struct exit *exit = model->edges[i].exit;
            bool leaves_home =
                range->regions[region] & REGION_HOME && !range_has(range, exit->to, REGION_HOME);
            int32_t lock = exit->door ? model->locks[exit->door - 1] : NONE;
            if (lock != NONE && !lister->state->values[lock])
                add_in(lister, (struct deed){.verb = DEED_UNLOCK, .exit = exit}, exit->from);
            if (range->passages[i] == PASSAGE_EVENTFUL ||
                (range->passages[i] == PASSAGE_QUIET && leaves_home &&
                 lister->breadth == DEEDS_TEMPTING))
                add_in(lister, deed_of_exit(exit), exit->from);
        }
    }
}

/* With luck, whatever goes by the clock happens just when the player would like. */
static void list_happenings(struct lister *lister)
{
    const struct model *model = lister->model;
    const struct state *state = lister->state;
    for (int32_t i = 0; i < state->scene_count; i++)
        add_anywhere(lister, (struct deed){.verb = DEED_SCENE, .index = i});
    if (!model->has_timers)
        return;
    for (int32_t i = 0; i < (int32_t)model->rulebook->flag_count; i++)
        if (model->variables[i].flag->lasts && state->values[i])
            add_anywhere(lister, (struct deed){.verb = DEED_EXPIRY, .index = i});
    if (model->has_quests)
        add_anywhere(lister, (struct deed){.verb = DEED_QUESTS});
    for (int32_t i = 0; i < (int32_t)model->rulebook->rule_count; i++) {
        const struct rule *rule = model->routines[i].rule;
        if (!model->routines[i].helps || rule->trigger != TRIGGER_EVERY)
            continue;
        struct deed deed = {.verb = DEED_TIMER, .index = i};
        for (size_t j = 0; j < rule->room_count; j++)
            add_in(lister, deed, rule->rooms[j]);
        if (!rule->room_count)
            add_anywhere(lister, deed);
    }
}

static int compare_sites(const void *one, const void *other, void *model)
{
    const int32_t *site_of = ((const struct model *)model)->site_of;
    const struct deed *first = one;
    const struct deed *second = other;
    if (first->room != second->room)
        return site_of[first->room] - site_of[second->room];
    return first->order - second->order;
}

void moves_list(const struct range *range, const struct state *state, enum breadth breadth,
                struct deeds *deeds)
{
    struct model *model = range->stepper->model;
    struct lister lister = {range, model, state, breadth, deeds};
    deeds->count = 0;
    if (model->plan->goal)
        add_in(&lister, (struct deed){.verb = DEED_LEAVE}, model->plan->entrance);
    for (int32_t i = 0; i < state->item_count; i++)
        if (item_is_shown(model, state, &state_items(state)[i]))
            list_for_item(&lister, &state_items(state)[i]);
    for (size_t i = 0; i < model->trigger_count && deeds->count < MOST_DEEDS; i++)
        list_for_trigger(&lister, &model->triggers[i]);
    list_for_edges(&lister);
    if (range->stepper->is_hopeful && breadth == DEEDS_USEFUL)
        list_happenings(&lister);
    if (deeds->count >= MOST_DEEDS)
        range->stepper->gaps |= DOUBT_SIZE;
    model->effort -=
        (int64_t)(model->trigger_count * (size_t)(2 + state->item_count / 8) + deeds->count * 10) +
        state->item_count * 4;
    for (size_t i = 0; i < deeds->count; i++)
        deeds->all[i].order = (int32_t)i;
    if (deeds->count)
        qsort_r(deeds->all, deeds->count, sizeof *deeds->all, compare_sites, model);
}
