/* The server's hold on its database file, as a layer between SQLite and that file.
 *
 * It holds SQLite's checkpoint lock for as long as the server runs. In WAL mode only a checkpoint
 * writes to the file, so no other connection can, and any change that is not ours is an overwrite,
 * as by cp. It also keeps a nameless mirror of the file, from which SQLite reads, so that the
 * database is still whole after such an overwrite. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

struct guard;

/* For a connection in WAL mode that has read the database. NULL, with errno set, on failure: EBUSY
 * means that another connection is checkpointing. */
struct guard *guard_open(sqlite3 *sqlite);
/* Call guard_release() before the connection is closed, and guard_free() after. */
void guard_release(struct guard *guard);
void guard_free(struct guard *guard);

enum checkpoint_outcome {
    CHECKPOINT_DONE,       /* all is in the file and synced, so the log may start afresh */
    CHECKPOINT_UNSYNCED,   /* all is in the file, but it takes another checkpoint to be done */
    CHECKPOINT_BUSY,       /* someone else is writing */
    CHECKPOINT_UNFINISHED, /* a reader is in the way, or something failed */
};

/* Moves as much of the log into the file as readers allow, with all writers kept out. The file is
 * left unsynced if that writes more pages than `most_pages_to_sync`. Sets the log's `pages`. The
 * connection must have given up its own read lock. */
enum checkpoint_outcome guard_checkpoint(struct guard *guard, int most_pages_to_sync, int *pages);
/* Syncs the file, so that the next checkpoint has little to sync. It may run on any thread, beside
 * commits, but not beside a checkpoint. */
void guard_sync(struct guard *guard);
/* Copies the next few megabytes that the mirror lacks, or gives it up if the disk needs the room.
 */
void guard_extend_mirror(struct guard *guard);
bool guard_mirror_is_behind(const struct guard *guard);

/* Everyone's commits, as the log's index counts them: now, and as our last transaction left it. */
uint32_t guard_commits(const struct guard *guard);
uint32_t guard_commits_at_unlock(const struct guard *guard);
/* Were others' commits left out, because they may have been made to a file that took our place? */
bool guard_dropped_commits(struct guard *guard);

/* Has someone else changed the file's content or its times? Safe on any thread. */
bool guard_sees_change(struct guard *guard);
/* Has someone else changed its content? If so, nothing more is written to it. */
bool guard_is_overwritten(struct guard *guard);
