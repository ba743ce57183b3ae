/* Carries a game from one version of its world to another. Start-up, `reload` and `restore` all
 * come through here. */
#pragma once

#include "sim/sim.h"

/* What can be known of a change before looking at any game. */
struct world_change {
    struct world *from, *to;
    int32_t *matches;           /* of the rooms; NULL for a tile game */
    struct stock_change *stock; /* likewise */
    struct buffer summary;      /* a line for each sort of difference */
    int32_t rooms_before, rooms_removed;
};

/* The two must be the same world. Slow in a huge one, and safe on any thread. */
struct world_change *world_change_new(struct world *from, struct world *to);
void world_change_free(struct world_change *change);
/* So many rooms go that the wrong files are likelier to be the cause than an edit. */
bool world_change_is_drastic(const struct world_change *change);

/* A copy of `old`, which is a game of `from`, as a game of `to` that can still be won. Adds lines
 * to `report` on what that did to it; or returns NULL, having added the reason. The copy's `scores`
 * are those of tile games that had to end. */
struct sim *world_change_apply(const struct world_change *change, const struct sim *old,
                               struct buffer *report);
/* Adds a line that names those whom the change has left unable to win. False if there are none. */
bool world_change_strands(const struct sim *sim, const struct sim *old, struct buffer *report);
