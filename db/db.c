/* Faults and transactions. */
#include <assert.h>

#include "db/checkpoint.h"
#include "db/sql.h"

const char *db_path(const struct db *db)
{
    return db->path;
}

const char *db_fault(const struct db *db)
{
    return db->fault.length ? db->fault.data : "";
}

bool db_is_read_only(const struct db *db)
{
    return db->read_only;
}

bool db_refuse(struct db *db, const char *format, ...)
{
    /* A failure of SQLite is the true cause of whatever is then found missing. */
    if (db->failed)
        return false;
    struct buffer fault = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&fault, format, arguments);
    va_end(arguments);
    buffer_text(&fault);
    buffer_free(&db->fault);
    db->fault = fault;
    return false;
}

static bool begin(struct db *db, const char *sql)
{
    db_finish_checkpoint(db);
    db->in_transaction = sql_run(db, sql, NULL);
    db->failed = false;
    return db->in_transaction;
}

/* This fails if anyone else has written since the lock was taken. */
static bool begin_with_kept_read_lock(struct db *db)
{
    assert(!db_is_checkpointing(db)); /* lending the connection gives the lock up */
    db->in_transaction = true;        /* so that running the statement does not give the lock up */
    db->failed = false;
    db->in_transaction = sql_run(db, "BEGIN IMMEDIATE", NULL);
    return db->in_transaction;
}

bool db_begin(struct db *db)
{
    if (db->read_only) {
        db->failed = false;
        return db_refuse(db, "%s is not writable", db->path);
    }
    return (db->kept_read && begin_with_kept_read_lock(db)) || begin(db, "BEGIN IMMEDIATE");
}

bool db_begin_reading(struct db *db)
{
    return begin(db, "BEGIN");
}

bool db_in_transaction(const struct db *db)
{
    return db->in_transaction;
}

bool db_failed(const struct db *db)
{
    return db->failed;
}

bool db_commit(struct db *db)
{
    if (db->guard)
        sql_keep_read_lock(db);
    if (!sql_run(db, "COMMIT", NULL)) {
        db_rollback(db);
        return false;
    }
    db->in_transaction = false;
    /* The server looks after its own file. For anyone else, such a commit is lost. */
    int moved = 0;
    if (!db->watch)
        sqlite3_file_control(db->sqlite, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved || db_refuse(db, "%s was deleted, moved or replaced meanwhile", db->path);
}

void db_rollback(struct db *db)
{
    sql_drop_read_lock(db);
    if (!sqlite3_get_autocommit(db->sqlite))
        sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
    db->in_transaction = db->failed = false;
}

int64_t db_rows_changed(const struct db *db)
{
    return sqlite3_total_changes64(db->sqlite);
}
