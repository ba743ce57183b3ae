/* Copies a game into another version of its world, without running any game code. Entities keep
 * their ids. This is the part that no game need know of: games/world_change.h does the whole. */
#pragma once

#include "sim/sim.h"

struct room_mapping {
    const int32_t *matches; /* from rooms_match(); NULL if every room stays as it is */
    int32_t last_resort;    /* a new room, for whatever has no surviving room nearby */
};

/* What was in a room that is gone is put in the nearest that is not. What is of a kind that the
 * world lacks is left out, as is one of a retired kind that no player holds; what it held is left
 * where it was. Every board must still be in the world, unchanged. NULL if the result makes no
 * sense as a game, with the cause in `error`. */
struct sim *carry_over(const struct sim *old, struct world *world, struct room_mapping mapping,
                       struct buffer *error);
