/* Keeps the running game in a file that the next start will open. When the database is deleted,
 * moved, replaced or overwritten, it is written to its path again. If that cannot be done, it is
 * written elsewhere, once, and the server must not commit until a later try succeeds. Each of these
 * is told in the log. */
#pragma once

#include "sim/sim.h"
#include "store/stored_world.h"
#include "store/syncer.h"

/* A zeroed one is ready. */
struct keeper {
    struct buffer trouble; /* why nothing can be saved, or empty */
    bool rescued;          /* since the trouble began */
    int64_t next_try;      /* on the clock of monotonic_microseconds() */
};

enum keeper_result { KEEPER_IN_PLACE, KEEPER_WROTE_AGAIN, KEEPER_FAILED };

/* Outside a transaction. `sim` is the game as last committed, for when the database is past
 * reading; it may be NULL. */
enum keeper_result keeper_check(struct keeper *keeper, struct db *db, struct syncer *syncer,
                                struct world_cache *worlds, const struct sim *sim);
void keeper_free(struct keeper *keeper);
