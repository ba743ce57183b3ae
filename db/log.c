#include "db/log.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/files.h"
#include "db/guard.h"
#include "db/sql.h"

static const char *log_path(const struct db *db)
{
    return sqlite3_filename_wal(sqlite3_db_filename(db->sqlite, "main"));
}

static int note_pages(void *context, sqlite3 *sqlite, const char *schema, int pages)
{
    (void)sqlite;
    (void)schema;
    ((struct db *)context)->log_pages = pages;
    return SQLITE_OK;
}

void log_count_pages(struct db *db)
{
    sqlite3_wal_hook(db->sqlite, note_pages, db);
}

/* The log is there for as long as anyone has the database open, and SQLite locks no part of it. So
 * a lock on it marks the server, and ends with the process or its exec. */
bool log_open(struct db *db, bool serving)
{
    db_outside_version(db); /* reading makes the log */
    db->log = open(log_path(db), O_RDWR | O_CLOEXEC);
    if (!serving)
        return true;
    struct flock lock = {.l_type = F_WRLCK};
    if (db->log < 0 || fcntl(db->log, F_OFD_SETLK, &lock))
        return errno == EAGAIN ? db_refuse(db, "it is in use: another server is running on it")
                               : db_refuse(db, "its log cannot be locked: %s", strerror(errno));
    db->page_size = (int)sql_number(db, "PRAGMA page_size", NULL);
    log_count_pages(db);
    return true;
}

static bool is_locked_by_another(int log)
{
    struct flock lock = {.l_type = F_WRLCK};
    return log >= 0 && !fcntl(log, F_OFD_GETLK, &lock) && lock.l_type != F_UNLCK;
}

bool db_is_served(const struct db *db)
{
    if (db->read_only)
        return log_has_other_server(NULL, db->path);
    return is_locked_by_another(db->log);
}

bool log_has_other_server(const struct db *db, const char *path)
{
    struct buffer name = {0};
    int log = open(file_beside(&name, path, "-wal"), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    buffer_free(&name);
    if (log < 0)
        return false;
    struct stat ours;
    struct stat found;
    bool own = db && !fstat(db->log, &ours) && !fstat(log, &found) && ours.st_dev == found.st_dev &&
               ours.st_ino == found.st_ino;
    bool served = !own && is_locked_by_another(log);
    close(log);
    return served;
}

static int64_t log_bytes(const struct db *db)
{
    struct stat status;
    return fstat(db->log, &status) ? 0 : status.st_size;
}

bool log_is_long(const struct db *db)
{
    return log_bytes(db) > LOG_KEPT_BYTES;
}

/* The log shrinks only after a whole checkpoint, which sets the count to 0. */
bool log_is_cut_short(const struct db *db)
{
    int64_t pages = db->log_pages;
    return log_bytes(db) < pages * db->page_size && db->log_pages >= pages;
}

bool db_sync(const struct db *db)
{
    /* Without a log, SQLite has synced each commit. */
    return db->log < 0 || !fdatasync(db->log);
}

bool db_rewrite_log(struct db *db)
{
    if (!db_begin(db))
        return false;
    char bytes[1 << 16];
    off_t offset = 0;
    ssize_t length;
    while ((length = pread(db->log, bytes, sizeof bytes, offset)) > 0 &&
           pwrite(db->log, bytes, (size_t)length, offset) == length)
        offset += length;
    db_rollback(db);
    return !length;
}

int64_t db_outside_version(struct db *db)
{
    return sql_number(db, "PRAGMA data_version", NULL);
}

int64_t db_schema_changes(struct db *db)
{
    return sql_number(db, "PRAGMA schema_version", NULL);
}

int64_t db_commit_count(const struct db *db)
{
    return db->guard ? (int64_t)guard_commits(db->guard) : UNKNOWN_COMMIT_COUNT;
}

int64_t db_commit_count_after_own(const struct db *db)
{
    return db->guard ? (int64_t)guard_commits_at_unlock(db->guard) : UNKNOWN_COMMIT_COUNT;
}
