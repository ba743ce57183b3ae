/* A game to and from any save. Each needs the caller's transaction, and leaves the cause of a
 * failure in db_fault(). */
#pragma once

#include "db/save_rows.h"
#include "db/saves.h"
#include "sim/sim.h"
#include "store/stored_world.h"

/* NULL if it does not make sense as a game. */
struct sim *saved_game_read(struct db *db, struct world_cache *cache, const struct save *save);
/* The same, by name. This one begins and ends a transaction of its own if there is none. */
struct sim *saved_game_read_named(struct db *db, struct world_cache *cache, const char *name);
/* `sim` is what the save held when its `edits` was `since`. Reads again only the entities that SQL
 * has changed. False, with `sim` as it was, if the whole game must be read. */
bool saved_game_read_edits(struct db *db, const struct save *save, int64_t since, struct sim *sim);
/* Refuses a game whose counters are so near their limit that play would soon be unsavable. */
bool saved_game_can_go_on(struct db *db, const struct sim *sim);
/* As a new save. */
bool saved_game_write(struct db *db, struct world_cache *cache, const char *name,
                      const struct sim *sim);
/* Writes the entities that are marked as changed. Doing so twice does no harm. */
bool saved_game_write_changes(struct db *db, int64_t save_id, const struct sim *sim);
/* The same, to as much as the copy holds. */
bool saved_game_write_changes_to_copy(struct db *db, struct unfinished_copy copy,
                                      const struct sim *sim);

/* The save holds `old`, and is to hold `sim`, which was carried over from it. */
bool saved_game_write_difference(struct db *db, int64_t save_id, const struct sim *old,
                                 const struct sim *sim);

static inline struct save_clock saved_game_clock(const struct sim *sim)
{
    return (struct save_clock){sim->tick, sim->next_id, sim->random.state};
}
