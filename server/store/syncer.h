/* A thread that syncs the log soon after each commit, which bounds what a power cut can lose. It
 * sleeps while nothing is written. */
#pragma once

#include "db/db.h"

struct syncer;

/* NULL if no thread can be started. */
struct syncer *syncer_start(const struct db *db);
/* Syncs what is left. */
void syncer_stop(struct syncer *syncer);
/* Costs no system call when a sync is already on its way. */
void syncer_note_commit(struct syncer *syncer);
/* Has the next sync start now. */
void syncer_hurry(struct syncer *syncer);
/* Syncs on the calling thread. Also fails if the thread's own sync has failed since the last call,
 * because the system reports each loss only once. */
bool syncer_sync_now(struct syncer *syncer);
