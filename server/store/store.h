/* Keeps the running game and the save named `live` the same. For the server's one loop thread. */
#pragma once

#include "db/db.h"
#include "sim/sim.h"

struct store;

/* Opens or makes the database as its only server, and migrates it. A newer schema, a file that is
 * not ours or not writable, and a second server are refused with the file untouched. */
struct store *store_open(const char *path, struct buffer *fault);
void store_close(struct store *store);
struct db *store_db(struct store *store);
struct world_cache *store_worlds(struct store *store);
/* Why the last call failed, in words for players and the log. */
const char *store_fault(const struct store *store);

bool store_has_game(struct store *store);
/* Reads `live`, with its score reader set; NULL on failure. */
struct sim *store_load(struct store *store);

enum store_lock {
    STORE_LOCKED,
    STORE_LOCKED_OUTSIDE_WRITE, /* someone else has committed since: accounts or requests, say */
    STORE_LOCKED_GAME_EDITED, /* and they changed `live`: load it again before changing anything */
    STORE_UNAVAILABLE,
};

/* Takes the write lock if nobody else has it. Calls of db/ until the commit join the same
 * transaction. */
enum store_lock store_begin(struct store *store);
/* After STORE_LOCKED_GAME_EDITED: brings `sim` up to date by reading only what was edited, which is
 * then marked as changed. False if that will not do: load again. */
bool store_load_edits(struct store *store, struct sim *sim);
/* Writes what changed in `sim` (which may be NULL) and commits. The sim's change marks stay for the
 * views: call sim_forget_changes() after. On failure all is rolled back: load again. */
bool store_commit(struct store *store, const struct sim *sim);
/* Has someone else committed since the last store_begin()? Takes no lock and writes nothing. */
bool store_outside_write(struct store *store);
/* Call when the turn's output has left: mends a failed sync, and starts a checkpoint if one is due
 * (db/checkpoint.h), which store_begin() waits for. `checkpoint_ended` is an eventfd, or -1. */
void store_maintain(struct store *store, int checkpoint_ended);
/* Call at least twice a second, without the lock: see keeper.h. */
bool store_keep_file(struct store *store, const struct sim *sim);
/* As of the last store_keep_file(). */
bool store_is_in_place(const struct store *store);
/* That, and syncs do not keep failing. Otherwise store_begin() fails. */
bool store_is_healthy(const struct store *store);
/* Returns when every commit so far is on the disk, in the file that the next start will open. Safe
 * on any thread. Without it, a thread of the store's own syncs within a second of each commit. */
bool store_sync(struct store *store);

/* These need the lock, and take effect at the commit. */
/* Makes `sim`, whole, the live game. A game that it replaces is first kept as a save, whose name is
 * added to `kept`. Load again after the commit. */
bool store_replace_game(struct store *store, const struct sim *sim, struct buffer *kept);
/* Writes what has changed so far, so that a copy of `live` made now is up to date. */
bool store_flush(struct store *store, const struct sim *sim);
/* Copies another slice of `live`, for a save that is soon to be made: see db/save_rows.h. */
bool store_advance_copy(struct store *store);
/* `live` has been flushed and then replaced (world_update.h): commit with no sim, and load again.
 */
void store_note_replaced(struct store *store);
/* `live` has been flushed, and a builder's edit has then made it `sim`, which is played from now
 * on. */
void store_note_carried(struct store *store, struct sim *sim);
