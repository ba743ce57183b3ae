/* A thread that syncs the log soon after each commit, which bounds what a power cut can lose. It
 * sleeps while nothing is written. */
#pragma once

#include "db/db.h"

struct syncer;

/* NULL if no thread can be started. */
struct syncer *syncer_start(struct db *db);
/* Syncs what is left. */
void syncer_stop(struct syncer *syncer);
/* Costs no system call when a sync is already on its way. */
void syncer_note_commit(struct syncer *syncer);
/* Has the next sync start now. */
void syncer_hurry(struct syncer *syncer);
/* Syncs on the calling thread, and sees that the file is the one that a start would open. Sets
 * errno. After one sync has failed, all do until syncer_mend(). */
bool syncer_sync_now(struct syncer *syncer);
/* Have the last few syncs all failed? They go on being tried, as long as syncer_mend() is called.
 */
bool syncer_is_failing(const struct syncer *syncer);
/* On the database's thread: db_write_again(), with syncs kept out. */
bool syncer_write_again(struct syncer *syncer, struct buffer *kept);
/* On the database's thread, after each look at the file, for syncer_sync_now() to go by. */
void syncer_note_check(struct syncer *syncer, bool in_place);
/* On the database's thread: makes good any failed sync. False if that cannot be done yet. */
bool syncer_mend(struct syncer *syncer);
