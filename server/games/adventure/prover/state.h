/* One player's game at one moment, as far as the model tracks it. */
#pragma once

#include "games/adventure/prover/model.h"

enum { HELD = NO_ROOM, MOST_TRACKED_SCENES = 4, SPARE_ITEMS = 500 };

/* These go on from the OBJECT_ states. A vacancy is no object, but a place where one may come back.
 */
enum { ITEM_VACANCY = 16, ITEM_MAY_BE_BACK = 32 };

struct item {
    int32_t room; /* or HELD; for one that is inside another, that of the outermost */
    int32_t variable;
    int16_t holder; /* the index of the item that it is in, or NONE */
    uint8_t state;
};

struct scene {
    int32_t routine, next;
};

/* One block: a value for each of the model's variables, followed by the items. A negative value
 * means "unknown", and is minus the `enum doubt` that made it so. A kind's value is 0 while all its
 * items are tracked; once it is unknown, the kind has no items. */
struct state {
    int32_t room;
    bool has_won;
    int32_t scene_count, value_count, item_count, item_capacity;
    struct scene scenes[MOST_TRACKED_SCENES];
    int32_t values[];
};

static inline struct item *state_items(const struct state *state)
{
    return (struct item *)(state->values + state->value_count);
}

static inline size_t state_size(const struct state *state)
{
    return sizeof *state + (size_t)state->value_count * sizeof(int32_t) +
           (size_t)state->item_count * sizeof(struct item);
}

/* The problem's own. Like the next two, it is for free(). */
struct state *state_first(struct model *model);
/* A copy with room for all that play can add. */
struct state *state_workspace(const struct state *state);
/* A copy with no room to spare, which may only be read. */
struct state *state_keep(const struct state *state);

static inline void state_copy(struct state *to, const struct state *from)
{
    memcpy(to, from, state_size(from));
}

/* Of all but the player's room. */
uint64_t state_hash(const struct state *state);
uint64_t hash_mix(uint64_t hash, uint64_t number);
/* Makes `into` say only what holds of both, blaming `doubt`. False if they are too unlike. */
bool state_merge(const struct model *model, struct state *into, const struct state *other,
                 unsigned doubt);

/* Returns its index, or NONE if there is no room. */
int32_t state_add_item(struct state *state, struct item item);
/* What it held stays where it was. The last item takes its index. */
void state_remove_item(struct state *state, int32_t index);
/* With all that is in it. */
void state_move_item(struct state *state, int32_t index, int32_t room, int32_t holder);
void state_lose_track(struct state *state, int32_t variable, unsigned doubt);

/* Those of a kind in a room, or HELD, at any depth. */
int32_t state_count(const struct state *state, int32_t variable, int32_t room);
bool item_is_shut(const struct model *model, const struct item *item);
/* False if it is shut away, or is only a vacancy. */
bool item_is_shown(const struct model *model, const struct state *state, const struct item *item);
