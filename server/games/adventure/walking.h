/* Going from room to room, for humans and characters alike. */
#pragma once

#include "games/adventure/piece.h"

/* No search on behalf of one character or player looks at more rooms than this. */
enum { MOST_ROOMS_SEARCHED = 4000 };

/* The key for that door, or NULL if it has no lock. */
static inline const struct kind *door_key(const struct sim *sim, int32_t cell,
                                          enum direction direction)
{
    const struct plan *plan = adventure_plan(sim);
    return plan->lock_count ? plan_key(plan, cell, direction) : NULL;
}

/* For searches. Given an exit: does the walker hold its key, if it needs one? */
bool door_lets_through(void *walker, int32_t cell, enum direction direction);
/* For searches. Given an exit: is it unlocked, with a door back? Such a step can always be undone.
 */
bool door_is_plain(void *sim, int32_t cell, enum direction direction);

/* Returns false, having said why, if there is no door or it is locked. `show` shows the room. */
bool walk(struct entity *player, enum direction direction, bool show);
/* Takes an exit that is known to be there, locked or not. */
void walk_through(struct entity *walker, enum direction direction);
/* Steps through a random unlocked door, and one with a way back if there is any. */
void walk_at_random(struct entity *walker);
/* Searches from `from` to `to`, leaving the way in `sim->search`. `terms` needs only `passable` and
 * its `context`. */
bool walk_find_way(struct sim *sim, int32_t from, int32_t to, struct search_terms terms);
/* Adds the last search's way to `to`, as "2 north, east". */
void walk_describe_way(const struct sim *sim, int32_t to, struct buffer *out);
