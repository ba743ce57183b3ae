#include "db/log.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/monotonic.h"
#include "db/sql.h"

enum {
    NEAR_PAGES = 700,
    CHECKPOINT_PAGES = 900,
    SHELL_HEAD_START_MICROSECONDS = 200000,
    RETRY_MICROSECONDS = 1000000,
};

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

/* The log is there for as long as anyone has the database open, and SQLite locks no part of it. So
 * a lock on it marks the server, and ends with the process or its exec. */
bool log_open(struct db *db, bool serving)
{
    db->version_at_checkpoint = db_outside_version(db); /* reading makes the log */
    db->log = open(log_path(db), O_RDWR | O_CLOEXEC);
    if (!serving)
        return true;
    struct flock lock = {.l_type = F_WRLCK};
    if (db->log < 0 || fcntl(db->log, F_OFD_SETLK, &lock))
        return errno == EAGAIN ? db_refuse(db, "it is in use: another server is running on it")
                               : db_refuse(db, "its log cannot be locked: %s", strerror(errno));
    sqlite3_wal_hook(db->sqlite, note_pages, db);
    return true;
}

bool db_is_served(const struct db *db)
{
    struct flock lock = {.l_type = F_WRLCK};
    return db->log >= 0 && !fcntl(db->log, F_OFD_GETLK, &lock) && lock.l_type != F_UNLCK;
}

int64_t log_bytes(const struct db *db)
{
    struct stat status;
    const char *path = log_path(db);
    return path && !stat(path, &status) ? status.st_size : 0;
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

bool db_checkpoint_is_near(const struct db *db)
{
    return db->log_pages >= NEAR_PAGES && db->log_pages < CHECKPOINT_PAGES;
}

/* Also learns the log's true length, which others may have added to. */
static bool checkpoint(struct db *db, int mode)
{
    return sqlite3_wal_checkpoint_v2(db->sqlite, NULL, mode, &db->log_pages, NULL) == SQLITE_OK;
}

/* Before SQLite 3.51.3, a commit that starts the log afresh while another connection is starting a
 * checkpoint can corrupt the file. A shell starts one after writing to an oversized log. */
static bool shell_may_checkpoint(struct db *db)
{
    return db->log_pages >= SHELL_CHECKPOINT_PAGES &&
           db_outside_version(db) != db->version_at_checkpoint;
}

bool db_checkpoint_if_due(struct db *db)
{
    if (db->log_pages < CHECKPOINT_PAGES || db->in_transaction ||
        monotonic_microseconds() < db->checkpoint_after)
        return false;
    /* Until we checkpoint, no commit of ours can start the log afresh. So let the shell go first.
     */
    if (!db->checkpoint_put_off && shell_may_checkpoint(db)) {
        db->checkpoint_put_off = true;
        db->checkpoint_after = monotonic_microseconds() + SHELL_HEAD_START_MICROSECONDS;
        return false;
    }
    db->checkpoint_put_off = false;
    /* FULL keeps writers out meanwhile. TRUNCATE starts the log afresh itself, holding the lock
     * that a checkpoint needs, so that our next commit does not have to. Neither waits for anyone.
     */
    if (!checkpoint(db, SQLITE_CHECKPOINT_FULL) ||
        (shell_may_checkpoint(db) && !checkpoint(db, SQLITE_CHECKPOINT_TRUNCATE))) {
        db->checkpoint_after = monotonic_microseconds() + RETRY_MICROSECONDS;
        return false;
    }
    db->log_pages = 0;
    db->version_at_checkpoint = db_outside_version(db);
    return true;
}
