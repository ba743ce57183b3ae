/* What an adventure's files say beyond the grid: the `plan` of its stage. */
#pragma once

#include "sim/random.h"
#include "sim/world.h"

enum { MOST_KINDS = 500, MOST_LOCKS = 10000, MOST_PIECES = 2000000 };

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
    size_t placement_count; /* those with `inside` come last, grouped by it */
    const struct lock *locks;
    size_t lock_count;
    const uint16_t *lock_numbers; /* see plan_lock(); NULL in a world without locks */
    uint64_t proven_seed;         /* plan_draw() with this is known to be winnable */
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

/* Where the door from `cell` that way is in `lock_numbers`, which holds 0 or 1 + a lock's index. */
static inline size_t plan_door(int32_t cell, enum direction direction)
{
    return (size_t)cell * DIRECTION_COUNT + (size_t)direction;
}

static inline const struct lock *plan_lock(const struct plan *plan, int32_t cell,
                                           enum direction direction)
{
    size_t number = plan->lock_numbers ? plan->lock_numbers[plan_door(cell, direction)] : 0;
    return number ? &plan->locks[number - 1] : NULL;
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

/* How many of the kind each round starts with. */
int64_t plan_count(const struct plan *plan, const struct kind *kind);
/* True if some placement is drawn anew each round. */
bool plan_varies(const struct plan *plan);
/* One try at a deal, which may be unwinnable. An even seed puts each key where it can be fetched
 * without risk; an odd one draws blindly, for worlds that need a leap through a one-way door. */
struct piece *plan_draw(const struct stage *stage, uint64_t seed, size_t *count);

enum verdict { WINNABLE, UNWINNABLE, TOO_TANGLED };
/* Rooms visited while trying other choices of one-way door, which can take exponential time. */
enum { FULL_EFFORT = 50000000, BRIEF_EFFORT = 100000 };

/* plan_solve(), giving up after `effort`. */
enum verdict plan_judge(const struct stage *stage, const struct piece *pieces, size_t count,
                        int64_t effort, struct buffer *route);
