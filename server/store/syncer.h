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
/* Syncs on the calling thread. After one sync has failed, all do until syncer_mend(). */
bool syncer_sync_now(struct syncer *syncer);
/* On the database's thread: makes good any failed sync. False if that cannot be done yet. */
bool syncer_mend(struct syncer *syncer);
