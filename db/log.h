/* SQLite's write-ahead log: the server's lock on it, syncing it, and keeping it short. */
#pragma once

#include "db/db.h"

/* The stock shell checkpoints after its own write once the log has this many pages. */
enum { SHELL_CHECKPOINT_PAGES = 1000 };

/* For db_open(). With `serving`, refuses a log that has a server already. */
bool log_open(struct db *db, bool serving);
int64_t log_bytes(const struct db *db);

/* A number that changes when someone else commits. Takes no lock. */
int64_t db_outside_version(struct db *db);
/* Will a checkpoint be due soon? It then has less to wait for if db_sync() has just been called. */
bool db_checkpoint_is_near(const struct db *db);
/* For the server, between its transactions. True if the log was moved into the file. */
bool db_checkpoint_if_due(struct db *db);
/* After a failed sync, Linux takes what it could not write for written, and a gap in the log hides
 * all that follows it. This writes the log again for the next sync. Not in a transaction. */
bool db_rewrite_log(struct db *db);
