/* What the files of db/ share with each other alone: the connection, and running statements. */
#pragma once

#include <sqlite3.h>
#include <stdatomic.h>

#include "db/db.h"

struct db {
    sqlite3 *sqlite;
    char *path;
    struct buffer fault;
    struct statement *statements;
    bool in_transaction;
    bool failed; /* SQLite did: in a transaction, nothing more is run */

    bool read_only;

    int log; /* the write-ahead log's file, or -1 */

    /* The server's alone. */
    struct guard *guard;
    struct watch *watch;
    struct checkpointer *checkpointer;
    sqlite3_stmt *kept_read; /* see sql_keep_read_lock() */
    int page_size;
    atomic_int log_pages; /* as of our last commit */
};

struct sql_value {
    enum { SQL_END, SQL_NULL, SQL_NUMBER, SQL_REAL, SQL_TEXT, SQL_BLOB } type;
    int64_t number; /* or the length, or a real's bits */
    const char *bytes;
};

/* The values of ?1, ?2 and so on. They are not copied. */
#define VALUES(...) ((const struct sql_value[]){__VA_ARGS__, {.type = SQL_END}})

static inline struct sql_value number(int64_t value)
{
    return (struct sql_value){SQL_NUMBER, value, NULL};
}

static inline struct sql_value number_or_null(int64_t value)
{
    return (struct sql_value){value ? SQL_NUMBER : SQL_NULL, value, NULL};
}

/* For datetime(?, 'unixepoch'), which knows no year after 9999. */
static inline struct sql_value time_or_null(int64_t seconds)
{
    const int64_t latest = 253402300799;
    return number_or_null(seconds < latest ? seconds : latest);
}

static inline struct sql_value text(const char *value)
{
    return (struct sql_value){value ? SQL_TEXT : SQL_NULL, -1, value};
}

static inline struct sql_value text_or_null(const char *value)
{
    return text(value && *value ? value : NULL);
}

static inline struct sql_value blob(const char *bytes, size_t length)
{
    return (struct sql_value){SQL_BLOB, (int64_t)length, bytes};
}

typedef void sql_reader(sqlite3_stmt *row, void *record);

/* `sql` must be a constant: it is prepared once, and found again by its address. `values` may be
 * NULL. The result, even if NULL, is for sql_step(); reset it if you stop before the end. */
sqlite3_stmt *sql_start(struct db *db, const char *sql, const struct sql_value *values);
/* True while there is a row. */
bool sql_step(struct db *db, sqlite3_stmt *statement);
bool sql_run(struct db *db, const char *sql, const struct sql_value *values);
/* Runs each in turn with the same values, until one fails. Each must use the last value. */
bool sql_run_each(struct db *db, const char *const *statements, size_t count,
                  const struct sql_value *values);
/* True if it ran and changed a row. */
bool sql_change(struct db *db, const char *sql, const struct sql_value *values);
/* The first column of the first row, or 0. */
int64_t sql_number(struct db *db, const char *sql, const struct sql_value *values);
/* True if there was a row to read. */
bool sql_one(struct db *db, const char *sql, const struct sql_value *values, sql_reader *read,
             void *record);
void *sql_list(struct db *db, const char *sql, const struct sql_value *values, sql_reader *read,
               size_t record_size, size_t *count);
struct table;
/* See reports.h. */
bool sql_table(struct db *db, const char *sql, const struct sql_value *values, struct table *table);
/* Any number of statements, which need not be constant. */
bool sql_script(struct db *db, const char *script);
/* Notes SQLite's last error, and returns false. */
bool sql_fail(struct db *db);

/* Leaves a query unfinished, so that SQLite's read lock outlasts the transaction in hand. The next
 * one then saves four of its six calls to lock and unlock. Anything that runs outside a transaction
 * gives the lock up first, and so sees all that others have written. While it is kept, SQLite
 * refuses to drop a table or an index. */
void sql_keep_read_lock(struct db *db);
void sql_drop_read_lock(struct db *db);

/* A connection to `path` that has read nothing yet. See `failed`. */
struct db *sql_connect(const char *path, int flags);
/* The same, read-only, and able to read where it may not write. It waits for locks. */
struct db *sql_connect_reader(const char *path);
void sql_disconnect(struct db *db);
/* Each takes the other's SQLite connection, with its prepared statements. */
void sql_exchange_connections(struct db *a, struct db *b);
/* Replaces all that `to` holds. A failure is noted in `to`. */
bool sql_copy(struct db *to, struct db *from);
/* From now on, the file's views do not run, and its pages are checked as they are read. */
void sql_distrust(struct db *db);

struct file_header {
    bool uses_log;    /* it is in WAL mode */
    uint32_t changes; /* outside WAL mode, each commit raises this by one */
};

/* From the file itself, whatever any log says. False if it is not SQLite's. */
bool sql_read_header(struct db *db, struct file_header *header);

/* "" for NULL. */
const char *sql_text(sqlite3_stmt *row, int column);
void sql_copy_text(sqlite3_stmt *row, int column, char *to, size_t size);
#define COPY_TEXT(row, column, array) sql_copy_text(row, column, array, sizeof(array))
/* The index of `name` in `names`, or `count`. */
size_t index_of_name(const char *name, const char *const *names, size_t count);
