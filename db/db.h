/* A connection to a Rookery database, for one thread at a time.
 *
 * Throughout db/: times are Unix seconds, and 0 is "none". Names are case-blind. A call that
 * returns false has left the reason in db_fault(). A refusal (a name that is taken, say) changes
 * nothing and the transaction goes on; a failure of SQLite dooms it, so that the commit fails too.
 * Reading needs no transaction. A list is one block, for free(). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/buffer.h"

enum { DB_NAME_SIZE = 24, DB_TEXT_SIZE = 1024 };

struct db;

enum db_access {
    DB_SERVE,    /* as its only server, which never waits for a lock; made if missing */
    DB_CREATE,   /* beside any server; made if missing */
    DB_EXISTING, /* beside any server; as DB_READ if it is not writable */
    DB_READ,     /* leaves the file as it is: an older schema is migrated in memory */
};

/* Migrates an older schema, after backing it up. A newer schema, a file that is not ours, and a
 * second server are refused with the file untouched. */
struct db *db_open(const char *path, enum db_access access, struct buffer *fault);
/* Someone else's file, as a checked copy in memory. */
struct db *db_open_untrusted(const char *path, struct buffer *fault);
/* An empty one, in memory. */
struct db *db_open_scratch(void);
void db_close(struct db *db);
/* Absolute. */
const char *db_path(const struct db *db);
const char *db_fault(const struct db *db);
/* Sets the fault, and returns false. */
PRINTF_LIKE(2) bool db_refuse(struct db *db, const char *format, ...);
bool db_is_read_only(const struct db *db);
/* Is a server running on it, other than this connection? */
bool db_is_served(const struct db *db);

/* The server uses store_begin() and store_commit() instead. */
bool db_begin(struct db *db);
/* So that several reads see one instant. Takes no lock. */
bool db_begin_reading(struct db *db);
bool db_in_transaction(const struct db *db);
/* Has SQLite failed, in this transaction or else in the last call? */
bool db_failed(const struct db *db);
/* By this connection, ever. */
int64_t db_rows_changed(const struct db *db);
/* Rolls back on failure. */
bool db_commit(struct db *db);
void db_rollback(struct db *db);
/* Returns when every commit so far is on the disk. Safe on any thread, so it sets only errno. */
bool db_sync(const struct db *db);
