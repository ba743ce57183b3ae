#include "games/adventure/prover/state.h"

#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"

static struct state *new_state(int32_t value_count, int32_t item_capacity)
{
    struct state full = {.value_count = value_count, .item_count = item_capacity};
    struct state *state = memory_new(1, state_size(&full));
    *state = (struct state){.value_count = value_count, .item_capacity = item_capacity};
    return state;
}

struct state *state_workspace(const struct state *state)
{
    struct state *copy = new_state(state->value_count, state->item_capacity);
    state_copy(copy, state);
    return copy;
}

struct state *state_keep(const struct state *state)
{
    struct state *copy = memory_new(1, state_size(state));
    state_copy(copy, state);
    return copy;
}

static void add_objects(struct model *model, struct state *state)
{
    const struct problem *problem = model->problem;
    int16_t *indexes = memory_new(problem->object_count, sizeof *indexes);
    int32_t *counts = memory_new((size_t)model->variable_count, sizeof *counts);
    for (size_t i = 0; i < problem->object_count; i++) {
        const struct dealt *object = &problem->objects[i];
        int32_t index = model_kind(model, object->kind);
        const struct quantity *variable = &model->variables[index];
        indexes[i] = NONE;
        if (!variable->tracked || state->values[index])
            continue;
        int16_t holder = (int16_t)(object->box < 0 ? NONE : indexes[object->box]);
        if (state->item_count == MOST_ITEMS || counts[index] == MOST_ITEMS_OF_A_KIND ||
            (object->box >= 0 && holder == NONE)) {
            /* A win without the rest is a win with them, unless they can be in the way. */
            model->gaps |= variable_is_wanted(variable) ? DOUBT_SIZE : 0;
            counts[index] = MOST_ITEMS_OF_A_KIND + (variable_is_delicate(variable) ? 1 : 0);
            if (variable_is_delicate(variable))
                state->values[index] = -DOUBT_SIZE;
            continue;
        }
        counts[index]++;
        uint8_t how = problem->object_states ? problem->object_states[i] : 0;
        indexes[i] =
            (int16_t)state_add_item(state, (struct item){object->room, index, holder, how});
    }
    for (int32_t i = 0; i < model->variable_count; i++)
        if (counts[i] > MOST_ITEMS_OF_A_KIND)
            state_lose_track(state, i, DOUBT_SIZE);
    free(indexes);
    free(counts);
}

struct state *state_first(struct model *model)
{
    const struct problem *problem = model->problem;
    size_t most = problem->object_count < MOST_ITEMS ? problem->object_count : MOST_ITEMS;
    struct state *state = new_state(model->variable_count, (int32_t)most + SPARE_ITEMS);
    state->room = problem->room;
    for (int32_t i = 0; i < model->variable_count; i++) {
        const struct quantity *variable = &model->variables[i];
        if (variable->flag && variable->tracked && problem->flags)
            state->values[i] = (int32_t)problem->flags[i];
        if (variable->placed || variable->writes)
            state->values[i] -= (int32_t)variable->unplaced;
    }
    for (size_t i = 0; problem->unlocked && i < model->rooms->door_count; i++)
        if (problem->unlocked[i] && model->locks[i] != NONE)
            state->values[model->locks[i]] = true;
    add_objects(model, state);
    return state;
}

uint64_t hash_mix(uint64_t hash, uint64_t number)
{
    hash = (hash * UINT64_C(0xbf58476d1ce4e5b9) ^ number) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 32;
}

static uint64_t pack(const struct item *item)
{
    return (uint64_t)(uint32_t)item->room << 32 | (uint64_t)item->variable << 8 | item->state;
}

/* Items are summed, since their order means nothing. Two boxes that look alike are told apart by
 * their indexes, which at worst makes one state pass for two. */
static uint64_t hash_item(const struct state *state, const struct item *item)
{
    uint64_t hash = hash_mix(1, pack(item));
    if (item->holder == NONE)
        return hash;
    return hash_mix(hash_mix(hash, pack(&state_items(state)[item->holder])),
                    (uint64_t)item->holder);
}

uint64_t state_hash(const struct state *state)
{
    uint64_t hash = hash_mix(4, state->has_won);
    for (int32_t i = 0; i < state->value_count; i++)
        if (state->values[i])
            hash += hash_mix(2, (uint64_t)i << 32 | (uint32_t)state->values[i]);
    for (int32_t i = 0; i < state->item_count; i++)
        hash += hash_item(state, &state_items(state)[i]);
    for (int32_t i = 0; i < state->scene_count; i++)
        hash +=
            hash_mix(3, (uint64_t)state->scenes[i].routine << 32 | (uint32_t)state->scenes[i].next);
    return hash;
}

bool state_merge(const struct model *model, struct state *into, const struct state *other,
                 unsigned doubt)
{
    if (into->room != other->room || into->scene_count != other->scene_count ||
        memcmp(into->scenes, other->scenes, (size_t)into->scene_count * sizeof(struct scene)) != 0)
        return false;
    uint64_t *differences = memory_new((size_t)into->value_count, sizeof *differences);
    for (int32_t i = 0; i < into->item_count; i++)
        differences[state_items(into)[i].variable] += hash_item(into, &state_items(into)[i]);
    for (int32_t i = 0; i < other->item_count; i++)
        differences[state_items(other)[i].variable] -= hash_item(other, &state_items(other)[i]);
    for (int32_t i = 0; i < into->value_count; i++) {
        if (into->values[i] < 0 || (!differences[i] && into->values[i] == other->values[i]))
            continue;
        /* A door that may still be locked is taken to be, and a countdown to be the shorter. */
        if (!model->variables[i].flag && !model->variables[i].kind)
            into->values[i] = MIN(into->values[i], other->values[i]);
        else
            state_lose_track(into, i, doubt);
    }
    free(differences);
    return true;
}

int32_t state_add_item(struct state *state, struct item item)
{
    if (state->item_count == state->item_capacity)
        return NONE;
    state_items(state)[state->item_count] = item;
    return state->item_count++;
}

void state_remove_item(struct state *state, int32_t index)
{
    struct item *items = state_items(state);
    int32_t last = --state->item_count;
    for (int32_t i = 0; i <= last; i++)
        if (items[i].holder == index)
            items[i].holder = items[index].holder;
    items[index] = items[last];
    for (int32_t i = 0; i < last; i++)
        if (items[i].holder == last)
            items[i].holder = (int16_t)index;
}

void state_move_item(struct state *state, int32_t index, int32_t room, int32_t holder)
{
    struct item *items = state_items(state);
    items[index].holder = (int16_t)holder;
    items[index].state &= (uint8_t)~OBJECT_WORN;
    for (int32_t i = 0; i < state->item_count; i++) {
        int32_t around = i;
        while (around != NONE && around != index)
            around = items[around].holder;
        if (around == index)
            items[i].room = room;
    }
}

/* What is in one of them is lost track of too. */
void state_lose_track(struct state *state, int32_t variable, unsigned doubt)
{
    struct item *items = state_items(state);
    state->values[variable] = -(int32_t)doubt;
    for (bool found = true; found;) {
        found = false;
        for (int32_t i = 0; i < state->item_count; i++) {
            if (items[i].holder == NONE || !state->values[items[items[i].holder].variable] ||
                state->values[items[i].variable])
                continue;
            state->values[items[i].variable] = -(int32_t)doubt;
            found = true;
        }
    }
    for (int32_t i = state->item_count; i-- > 0;)
        if (state->values[items[i].variable])
            state_remove_item(state, i);
}

int32_t state_count(const struct state *state, int32_t variable, int32_t room)
{
    const struct item *items = state_items(state);
    int32_t count = 0;
    for (int32_t i = 0; i < state->item_count; i++)
        count += items[i].variable == variable && items[i].room == room &&
                 !(items[i].state & ITEM_VACANCY);
    return count;
}

bool item_is_shut(const struct model *model, const struct item *item)
{
    if (item->state & (OBJECT_OPEN | OBJECT_SHUT))
        return item->state & OBJECT_SHUT;
    return kind_box_starts_shut(model->variables[item->variable].kind);
}

bool item_is_shown(const struct model *model, const struct state *state, const struct item *item)
{
    if (item->state & ITEM_VACANCY)
        return false;
    while (item->holder != NONE) {
        item = &state_items(state)[item->holder];
        if (item_is_shut(model, item))
            return false;
    }
    return true;
}
