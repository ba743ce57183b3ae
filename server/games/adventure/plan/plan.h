/* What an adventure's files say beyond the grid: the `plan` of its stage. */
#pragma once

#include "sim/random.h"
#include "sim/world.h"

/* Some characters or things that each round starts with. */
struct placement {
    const struct kind *kind;
    int32_t count;
    const int32_t *rooms; /* each of the `count` is put in one of these, drawn anew each round */
    size_t room_count;    /* 0: any room that a player can reach and come back from */
    const struct kind *inside; /* if set, it starts in a box of this kind, and `rooms` is unused */
};

/* Locks the door both ways. Keys are never used up. */
struct lock {
    int32_t cell;
    enum direction direction;
    const struct kind *key;
};

struct plan {
    const char *story, *ending; /* either may be NULL */
    int32_t entrance;
    const struct kind *goal; /* NULL in a place that is only for exploring */
    const struct placement *placements;
    size_t placement_count;
    const struct lock *locks;
    size_t lock_count;
};

/* One character or thing, somewhere. */
struct piece {
    const struct kind *kind;
    int32_t cell;
    int32_t box; /* the index of the earlier piece that holds it, or -1 */
};

static inline const struct plan *plan_of(const struct stage *stage)
{
    return stage->plan;
}

/* The key for the door from `cell` that way, or NULL if it has no lock. */
const struct kind *plan_key(const struct plan *plan, int32_t cell, enum direction direction);
/* Draws a round's pieces, always so that it can be won. Free the result. */
struct piece *plan_deal(const struct stage *stage, struct random *random, size_t *count);
/* Can a player who starts empty-handed at the entrance fetch the goal and bring it back? Only keys,
 * boxes and the goal matter among `pieces`. A box opens for the kind in its parameter "key". If so,
 * adds the walk to `route`, which may be NULL. */
bool plan_solve(const struct stage *stage, const struct piece *pieces, size_t count,
                struct buffer *route);
