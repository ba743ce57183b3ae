#include "games/adventure/prover/bound.h"

#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"

enum { UNSEEN, SEEN, HAD };
enum { NOT_WAITING = NONE - 1 };

void bound_start(struct bound *bound, struct model *model, const struct state *first)
{
    size_t regions = (size_t)model->region_count;
    size_t routines = (size_t)model->routine_count;
    *bound = (struct bound){
        .model = model,
        .prospects = memory_new((size_t)model->variable_count, sizeof(struct prospect)),
        .regions = memory_new(regions, sizeof(struct cause)),
        .passable = memory_new((size_t)model->edge_count, sizeof(bool)),
        .ran_in = memory_new(routines, sizeof(int32_t)),
        .needed = memory_new(routines, sizeof(bool)),
        .reached = memory_new(regions, sizeof(int32_t)),
        .ran_by = memory_new(routines, sizeof(const struct trigger_phrase *)),
        .item_progress = memory_new((size_t)first->item_capacity, 1),
        .needed_regions = memory_new(regions, sizeof(bool)),
        .next_waiting = memory_new(model->trigger_count, sizeof(int32_t)),
    };
}

void bound_free(struct bound *bound)
{
    void *blocks[] = {bound->prospects, bound->regions,       bound->passable,
                      bound->ran_in,    bound->needed,        bound->reached,
                      bound->ran_by,    bound->item_progress, bound->needed_regions,
                      bound->sightings, bound->next_waiting};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

static void reach(struct bound *bound, int32_t region, struct cause cause)
{
    if (bound->regions[region].type != NOT_YET)
        return;
    bound->regions[region] = cause;
    bound->reached[bound->reached_count++] = region;
    bound->grew = true;
}

static void add_to_list(struct bound *bound, int32_t *first, int32_t trigger)
{
    bound->next_waiting[trigger] = *first;
    *first = trigger;
}

static int32_t take_from_list(struct bound *bound, int32_t *first)
{
    int32_t trigger = *first;
    *first = bound->next_waiting[trigger];
    bound->next_waiting[trigger] = NOT_WAITING;
    return trigger;
}

static void widen(struct bound *bound, int32_t variable, int64_t value, struct cause cause)
{
    struct prospect *prospect = &bound->prospects[variable];
    if (value > prospect->most && prospect->raised.type == NOT_YET)
        prospect->raised = cause;
    if (value < prospect->least && prospect->lowered.type == NOT_YET)
        prospect->lowered = cause;
    if (value > prospect->most || value < prospect->least) {
        bound->grew = true;
        while (prospect->first_waiting != NONE)
            add_to_list(bound, &bound->first_woken,
                        take_from_list(bound, &prospect->first_waiting));
    }
    prospect->most = MAX(prospect->most, value);
    prospect->least = MIN(prospect->least, value);
    if (bound->light == NONE && value && bound->model->variables[variable].is_light)
        bound->light = variable;
}

static void add_sighting(struct bound *bound, int32_t variable, struct sighting sighting)
{
    struct prospect *prospect = &bound->prospects[variable];
    bound->sightings = memory_grow(bound->sightings, bound->sighting_count,
                                   &bound->sighting_capacity, sizeof sighting);
    sighting.next = prospect->first_sighting;
    prospect->first_sighting = (int32_t)bound->sighting_count;
    bound->sightings[bound->sighting_count++] = sighting;
    prospect->is_seen = bound->grew = true;
    prospect->is_everywhere |= bound->model->variables[variable].follows;
}

static const struct sighting *find_sighting(const struct bound *bound, int32_t variable,
                                            int32_t room, bool shining)
{
    for (int32_t at = bound->prospects[variable].first_sighting; at != NONE;
         at = bound->sightings[at].next)
        if (bound->sightings[at].room == room && (!shining || bound->sightings[at].shines))
            return &bound->sightings[at];
    return NULL;
}

bool bound_is_lit(const struct bound *bound, int32_t room)
{
    const struct model *model = bound->model;
    if (bound->light != NONE || !room_details(model->rooms, room)->dark)
        return true;
    for (int32_t i = 0; i < model->variable_count; i++)
        if (model->variables[i].is_light &&
            (bound->prospects[i].is_everywhere || find_sighting(bound, i, room, true)))
            return true;
    return false;
}

bool bound_has(const struct bound *bound, const struct kind *kind)
{
    return bound->prospects[model_kind(bound->model, kind)].most > 0;
}

static bool may_be_in(const struct bound *bound, int32_t variable, int32_t room)
{
    const struct prospect *prospect = &bound->prospects[variable];
    const struct quantity *about = &bound->model->variables[variable];
    if (about->unplaced && room != NO_ROOM && !model_may_roam_to(bound->model, about->kind, room))
        return false;
    if (prospect->most || prospect->is_everywhere)
        return true;
    return room == NO_ROOM ? prospect->is_seen
                           : find_sighting(bound, variable, room, false) != NULL;
}

static bool may_be_out_of(const struct bound *bound, int32_t variable, int32_t room)
{
    const struct quantity *about = &bound->model->variables[variable];
    return room == NO_ROOM || about->portable || about->follows || about->is_edible ||
           bound->prospects[variable].lowered.type != NOT_YET ||
           !state_count(bound->state, variable, room);
}

/* `room` may be NO_ROOM, for any. */
static bool bound_allows(const struct bound *bound, const struct condition *condition, int32_t room)
{
    int32_t subject = model_subject(bound->model, condition->flag, condition->kind);
    if (condition->type == CONDITION_NUMBER)
        return true;
    if (subject == NONE)
        return !condition->negated || condition->least > 1 ||
               (condition->type == CONDITION_CHANCE && condition->most < 100);
    if (condition->type == CONDITION_HERE)
        return condition->negated ? condition->least > 1 || may_be_out_of(bound, subject, room)
                                  : may_be_in(bound, subject, room);
    const struct prospect *prospect = &bound->prospects[subject];
    if (condition->type == CONDITION_WEARING &&
        !kind_thing_value(condition->kind, THING_WEARABLE).number)
        return condition->negated;
    if (condition->negated)
        return prospect->least < condition->least || prospect->most > condition->most;
    return prospect->most >= condition->least && prospect->least <= condition->most;
}

const struct condition *bound_obstacle(const struct bound *bound,
                                       const struct conditions *conditions, int32_t room)
{
    for (size_t i = 0; conditions && i < conditions->count; i++)
        if (!bound_allows(bound, &conditions->all[i], room))
            return &conditions->all[i];
    return NULL;
}

bool bound_reaches_noun(const struct bound *bound, const struct trigger_phrase *trigger,
                        struct noun noun, int32_t room)
{
    int32_t variable = model_kind(bound->model, noun.kind);
    if (variable != NONE && bound->model->variables[variable].portable) {
        if (bound->prospects[variable].most)
            return true;
    } else if (variable != NONE && may_be_in(bound, variable, room) && bound_is_lit(bound, room)) {
        return true;
    }
    struct deed deed = {.verb = trigger->verb, .room = room};
    bool is_door = trigger->verb >= DEED_OPEN && trigger->verb <= DEED_UNLOCK;
    return noun.scenery && deed_finds_scenery(bound->model, &deed, noun) &&
           (is_door || bound_is_lit(bound, room));
}

static void apply_to_kind(struct bound *bound, int32_t routine, const struct effect *effect,
                          int32_t room)
{
    int32_t variable = model_kind(bound->model, effect->kind);
    struct prospect *prospect = &bound->prospects[variable];
    struct cause cause = {BY_ROUTINE, routine};
    if (effect->type == EFFECT_PLACE && effect->room != NO_ROOM)
        room = effect->room;
    if (effect->type == EFFECT_TAKE || effect->type == EFFECT_REMOVE) {
        if (prospect->lowered.type == NOT_YET)
            prospect->lowered = cause;
    } else if (bound->model->variables[variable].portable &&
               (effect->type == EFFECT_GIVE || room == NO_ROOM)) {
        widen(bound, variable, LARGEST_VARIABLE, cause);
    } else {
        add_sighting(bound, variable,
                     (struct sighting){.room = room, .routine = routine, .shines = true});
        prospect->is_everywhere |= room == NO_ROOM;
    }
}

static void run(struct bound *bound, int32_t index, int32_t room)
{
    const struct routine *routine = &bound->model->routines[index];
    struct cause cause = {BY_ROUTINE, index};
    bound->ran_in[index] = room;
    bound->grew = true;
    room = routine_has_one_room(routine) ? routine->rule->rooms[0] : NO_ROOM;
    for (size_t i = 0; i < routine->effects->count; i++) {
        const struct effect *effect = &routine->effects->all[i];
        if (effect->type == EFFECT_WAIT) {
            room = NO_ROOM;
        } else if (effect->type == EFFECT_MOVE) {
            reach(bound, bound->model->region_of[effect->room], cause);
            room = room == NO_ROOM ? NO_ROOM : effect->room;
        } else if (effect->type == EFFECT_WIN && !bound->can_win) {
            bound->winner = index;
            bound->can_win = true;
        } else if (effect->type == EFFECT_SET) {
            widen(bound, effect->flag->index, effect->number, cause);
        } else if (effect->type == EFFECT_ADD) {
            widen(bound, effect->flag->index, effect->number < 0 ? 0 : LARGEST_VARIABLE, cause);
        } else if (effect->kind) {
            apply_to_kind(bound, index, effect, room);
        }
    }
}

static void try_trigger_in(struct bound *bound, const struct trigger_phrase *trigger, int32_t room)
{
    const struct rule *rule = bound->model->routines[trigger->routine].rule;
    bound->model->effort--;
    if (bound->ran_in[trigger->routine] != NO_ROOM || !bound_reaches(bound, room))
        return;
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(trigger->phrase, &at));)
        if (!bound_reaches_noun(bound, trigger, *noun, room))
            return;
    if (rule->trigger == TRIGGER_WHEN && bound_obstacle(bound, &rule->conditions, room))
        return;
    bound->ran_by[trigger->routine] = trigger;
    run(bound, trigger->routine, room);
}

static bool needs_company(const struct rule *rule)
{
    for (size_t i = 0; i < rule->conditions.count; i++) {
        const struct condition *condition = &rule->conditions.all[i];
        if (condition->type == CONDITION_PLAYERS && !condition->negated && condition->least > 1)
            return true;
    }
    return false;
}

static void try_trigger(struct bound *bound, int32_t index)
{
    const struct model *model = bound->model;
    const struct trigger_phrase *trigger = &model->triggers[index];
    if (bound->next_waiting[index] != NOT_WAITING || bound->ran_in[trigger->routine] != NO_ROOM ||
        trigger_is_futile(trigger) || model->routines[trigger->routine].clash)
        return;
    const struct condition *obstacle =
        bound_obstacle(bound, &model->routines[trigger->routine].rule->conditions, NO_ROOM);
    if (obstacle) {
        int32_t subject = model_subject(model, obstacle->flag, obstacle->kind);
        if (subject != NONE && obstacle->type != CONDITION_HERE)
            add_to_list(bound, &bound->prospects[subject].first_waiting, index);
        return;
    }
    if (bound->is_alone && needs_company(model->routines[trigger->routine].rule)) {
        bound->has_put_off = true;
        return;
    }
    const struct noun *noun;
    for (size_t at = 0; (noun = phrase_next_noun(trigger->phrase, &at));)
        if (!noun->scenery && !may_be_in(bound, model_kind(model, noun->kind), NO_ROOM))
            return;
    size_t count;
    const int32_t *rooms = trigger_rooms(model, trigger, &count);
    for (size_t i = 0; i < count; i++)
        try_trigger_in(bound, trigger, rooms[i]);
    for (int32_t i = 0;
         !rooms && i < model->site_count && bound->ran_in[trigger->routine] == NO_ROOM; i++)
        try_trigger_in(bound, trigger, model->sites[i].room);
}

/* One that needs a flag or a thing waits until that changes, so that a chain of rules takes one
 * pass in whatever order it is written. */
static void try_triggers(struct bound *bound)
{
    for (size_t i = 0; i < bound->model->trigger_count; i++)
        try_trigger(bound, (int32_t)i);
    while (bound->first_woken != NONE) {
        bound->model->effort -= 3;
        try_trigger(bound, take_from_list(bound, &bound->first_woken));
    }
}

static void try_timer(struct bound *bound, int32_t index)
{
    const struct rule *rule = bound->model->routines[index].rule;
    int32_t room = rule->room_count ? NO_ROOM : bound->state->room;
    for (size_t i = 0; i < rule->room_count; i++)
        if (bound_reaches(bound, rule->rooms[i]))
            room = rule->rooms[i];
    if (room != NO_ROOM && !bound_obstacle(bound, &rule->conditions, NO_ROOM))
        run(bound, index, room);
}

static void try_quest(struct bound *bound, int32_t index)
{
    const struct quest *quest = bound->model->routines[index].quest;
    int32_t counter = quest->counter->index;
    if (bound->state->values[counter] > (int32_t)quest->step_count ||
        (!bound->prospects[counter].most && bound_obstacle(bound, &quest->begins, NO_ROOM)))
        return;
    bool can_finish = !bound_obstacle(bound, &quest->steps[quest->step_count - 1].done, NO_ROOM);
    widen(bound, counter, (int64_t)quest->step_count + can_finish,
          (struct cause){BY_ROUTINE, index});
    if (can_finish)
        run(bound, index, bound->state->room);
}

static bool can_get_at(const struct bound *bound, const struct item *item)
{
    const struct model *model = bound->model;
    for (; item->holder != NONE; item = &state_items(bound->state)[item->holder]) {
        const struct item *box = &state_items(bound->state)[item->holder];
        const struct quantity *about = &model->variables[box->variable];
        const struct kind *key = kind_box_key(about->kind);
        /* What is in a locked bag is had along with it. */
        if (about->portable || bound->prospects[box->variable].lowered.type != NOT_YET)
            return true;
        if (key && !(box->state & (OBJECT_OPEN | OBJECT_SHUT)) && !bound_has(bound, key))
            return false;
    }
    return true;
}

static void try_item(struct bound *bound, int32_t index)
{
    const struct item *item = &state_items(bound->state)[index];
    const struct quantity *variable = &bound->model->variables[item->variable];
    uint8_t *progress = &bound->item_progress[index];
    if (*progress == HAD || item->state & ITEM_VACANCY ||
        (item->room != HELD && !bound_reaches(bound, item->room)))
        return;
    if (*progress == UNSEEN && item->room != HELD) {
        bool shines = item_is_shown(bound->model, bound->state, item);
        add_sighting(bound, item->variable,
                     (struct sighting){.room = item->room, .routine = NONE, .shines = shines});
    }
    *progress = variable->portable ? SEEN : HAD;
    if (!variable->portable)
        return;
    /* A rule may spill a box, and a companion joins even in the dark. */
    bool is_spilt =
        item->holder != NONE &&
        bound->model->variables[state_items(bound->state)[item->holder].variable].writes;
    if (item->room != HELD && !is_spilt &&
        (!can_get_at(bound, item) ||
         (!kind_has(variable->kind, TRAIT_FOLLOWS) && !bound_is_lit(bound, item->room))))
        return;
    *progress = HAD;
    int64_t most = bound->prospects[item->variable].most + 1;
    widen(bound, item->variable, variable->own_copy ? LARGEST_VARIABLE : most,
          (struct cause){item->room == HELD ? FROM_START : BY_ITEM, index});
}

/* What a rule has placed can be picked up. */
static void try_placed(struct bound *bound)
{
    const struct model *model = bound->model;
    for (int32_t i = 0; i < model->variable_count; i++) {
        if (!model->variables[i].portable || !(model->variables[i].writes & WRITE_PLACE))
            continue;
        for (int32_t at = bound->prospects[i].first_sighting; at != NONE;
             at = bound->sightings[at].next) {
            const struct sighting *sighting = &bound->sightings[at];
            if (sighting->routine != NONE && bound_reaches(bound, sighting->room) &&
                (bound_is_lit(bound, sighting->room) ||
                 kind_has(model->variables[i].kind, TRAIT_FOLLOWS)))
                widen(bound, i, LARGEST_VARIABLE, (struct cause){BY_ROUTINE, sighting->routine});
        }
    }
}

static bool can_pass(const struct bound *bound, const struct exit *exit)
{
    const struct model *model = bound->model;
    const struct door *door = exit_door(model->rooms, exit);
    if (!door)
        return true;
    int32_t lock = model->locks[exit->door - 1];
    bool is_locked =
        exit_starts_locked(model->rooms, exit) && (lock == NONE || !bound->state->values[lock]);
    return (!is_locked || bound_has(bound, door->key)) &&
           !bound_obstacle(bound, door->conditions, exit->from);
}

static void try_edges(struct bound *bound)
{
    struct model *model = bound->model;
    for (int32_t at = 0; at < bound->reached_count; at++) {
        int32_t region = bound->reached[at];
        for (int32_t i = model->first_edge[region]; i < model->first_edge[region + 1]; i++) {
            model->effort -= 2;
            if (bound->passable[i] || !can_pass(bound, model->edges[i].exit))
                continue;
            bound->passable[i] = true;
            reach(bound, model->edges[i].to, (struct cause){BY_EDGE, i});
        }
    }
}

static void start_from(struct bound *bound, const struct state *state)
{
    const struct model *model = bound->model;
    bound->state = state;
    bound->light = bound->winner = bound->first_woken = NONE;
    bound->can_win = state->has_won;
    bound->sighting_count = 0;
    while (bound->reached_count)
        bound->regions[bound->reached[--bound->reached_count]].type = NOT_YET;
    memset(bound->passable, 0, (size_t)model->edge_count);
    memset(bound->item_progress, UNSEEN, (size_t)state->item_count);
    for (size_t i = 0; i < model->trigger_count; i++)
        bound->next_waiting[i] = NOT_WAITING;
    for (int32_t i = 0; i < model->routine_count; i++) {
        bound->ran_in[i] = NO_ROOM;
        bound->ran_by[i] = NULL;
    }
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        int32_t value = variable->is_unaccounted ? -DOUBT_BUILT_IN : state->values[i];
        struct prospect *prospect = &bound->prospects[i];
        *prospect =
            (struct prospect){.first_sighting = NONE, .first_waiting = NONE, .belongs_in = NO_ROOM};
        if (variable->flag && value > 0) {
            prospect->least = variable->flag->lasts ? 0 : value;
            prospect->most = value;
        }
        if (value < 0 && (variable->flag || variable->portable))
            widen(bound, i, LARGEST_VARIABLE, (struct cause){FROM_START, 0});
        prospect->is_everywhere = prospect->is_seen = value < 0 && variable->kind;
    }
    reach(bound, model->region_of[state->room], (struct cause){FROM_START, 0});
    for (int32_t i = 0; i < state->item_count; i++)
        if (state_items(state)[i].room == HELD)
            try_item(bound, i);
    for (int32_t i = 0; i < state->scene_count; i++)
        run(bound, state->scenes[i].routine, state->room);
}

/* Tries every exit, item and routine over and over, adding whatever each makes possible, until a
 * whole pass adds nothing. */
void bound_find(struct bound *bound, const struct state *state, bool is_whole)
{
    struct model *model = bound->model;
    const struct plan *plan = model->plan;
    start_from(bound, state);
    bound->is_alone = true;
    bound->has_put_off = false;
    for (bound->grew = true; bound->grew && (is_whole || !bound->can_win);) {
        bound->grew = false;
        model->effort -= (int64_t)model->trigger_count * 3 + state->item_count / 2 +
                         (model->variable_count + model->routine_count) / 4;
        try_edges(bound);
        for (int32_t i = 0; i < state->item_count; i++)
            try_item(bound, i);
        try_placed(bound);
        try_triggers(bound);
        for (int32_t i = 0; i < model->routine_count; i++) {
            const struct routine *routine = &model->routines[i];
            if (!routine->active || routine->clash || bound->ran_in[i] != NO_ROOM)
                continue;
            if (routine->quest)
                try_quest(bound, i);
            else if (routine->rule->trigger == TRIGGER_EVERY)
                try_timer(bound, i);
        }
        bound->can_win |=
            plan->goal && bound_has(bound, plan->goal) && bound_reaches(bound, plan->entrance);
        if (!bound->grew && bound->is_alone) {
            bound->is_alone = false;
            bound->grew = bound->has_put_off;
        }
    }
}
