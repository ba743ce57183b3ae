/* SQLite's write-ahead log: the server's lock on it, its length, and syncing it. */
#pragma once

#include "db/db.h"

/* The size to which a checkpoint cuts the file back. */
enum { LOG_KEPT_BYTES = 4 << 20 };

/* For db_open(). With `serving`, refuses a log that has a server already. */
bool log_open(struct db *db, bool serving);
/* Has each commit of the server's note the log's length in `db`. */
void log_count_pages(struct db *db);
/* Has the file grown past LOG_KEPT_BYTES? */
bool log_is_long(const struct db *db);
/* Is the file too short for what the server has committed to it? Safe on any thread. */
bool log_is_cut_short(const struct db *db);
/* Is a server running on the database at `path`, other than `db`, which may be NULL? */
bool log_has_other_server(const struct db *db, const char *path);

/* A number that changes when someone else commits. Takes no lock. */
int64_t db_outside_version(struct db *db);
/* A number that changes with the schema, and when the shell's .restore replaces every page. */
int64_t db_schema_changes(struct db *db);
/* A hint that needs no system call: a number that changes when anyone commits, as it is now and as
 * this connection's last commit left it. Only the server's connection knows it. */
enum { UNKNOWN_COMMIT_COUNT = -1 };
int64_t db_commit_count(const struct db *db);
int64_t db_commit_count_after_own(const struct db *db);
/* After a failed sync, Linux takes what it could not write for written, and a gap in the log hides
 * all that follows it. This writes the log again for the next sync. Not in a transaction. */
bool db_rewrite_log(struct db *db);
