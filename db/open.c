/* Opening and closing. Nothing here may open the database's file by itself once it exists: closing
 * it again would drop the locks that SQLite holds for this process. */
#include "db/open.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/checkpoint.h"
#include "db/files.h"
#include "db/guard.h"
#include "db/log.h"
#include "db/schema.h"
#include "db/sql.h"
#include "db/stale_log.h"
#include "db/watch.h"

enum { SMALLEST_DATABASE = 512 };

/* Tries often, since a busy server is without the lock only for moments. */
static int wait_for_lock(void *context, int tries)
{
    enum { PAUSE_MICROSECONDS = 500, MOST_TRIES = 10000 };
    (void)context;
    usleep(PAUSE_MICROSECONDS);
    return tries < MOST_TRIES;
}

char *open_find_file(const char *path, bool create, struct buffer *fault)
{
    struct stat status;
    const char *why = NULL;
    char *absolute = NULL;
    if ((create && mknod(path, S_IFREG | 0600, 0) && errno != EEXIST) || stat(path, &status) ||
        !(absolute = realpath(path, NULL)))
        why = strerror(errno);
    else if (!S_ISREG(status.st_mode))
        why = "it is not a file";
    else if (!status.st_size && !create)
        why = "it is empty";
    else if (status.st_size && status.st_size < SMALLEST_DATABASE)
        why = "it is not a Rookery database";
    if (!why)
        return absolute;
    buffer_format(fault, "%s: %s", path, why);
    free(absolute);
    return NULL;
}

static bool use_log(struct db *db)
{
    /* Each action writes the whole of every page that it touches, so they are small; smaller still
     * would slow the storing and loading of a huge world by a third. */
    return sql_script(db, "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL");
}

static bool start_serving(struct db *db, const char *path)
{
    for (int tries = 0; !(db->guard = guard_open(db->sqlite)); tries++)
        if (errno != EBUSY || !wait_for_lock(NULL, tries))
            return db_refuse(db, "%s", strerror(errno));
    sqlite3_busy_handler(db->sqlite, NULL, NULL);
    /* Mapped pages would be read from the file, not the guard's mirror. */
    return watch_open(db, path) && checkpointer_open(db) &&
           sql_script(db, "PRAGMA synchronous = NORMAL; PRAGMA mmap_size = 0");
}

static bool prepare(struct db *db, enum db_access access)
{
    int version;
    bool doubtful_log;
    sqlite3_busy_handler(db->sqlite, wait_for_lock, NULL);
    if (sqlite3_db_readonly(db->sqlite, "main"))
        return db_refuse(db, "it is not writable");
    if (!stale_log_set_aside(db, &doubtful_log) || (doubtful_log && !stale_log_rule_out(db)))
        return false;
    if (!schema_version(db, db_migrations, &version))
        return false;
    if (!version && access == DB_EXISTING)
        return db_refuse(db, "it is empty");
    bool stamped = schema_is_stamped(db);
    if (!stamped && chmod(db->path, 0600))
        return db_refuse(db, "it cannot be made private: %s", strerror(errno));
    if ((access == DB_SERVE || !version) && !use_log(db))
        return false;
    if (!log_open(db, access == DB_SERVE))
        return false;
    if (!stamped || version < schema_latest(db_migrations)) {
        if (stamped && db_is_served(db))
            return db_refuse(db, "an older server is running on it: restart that first");
        if (!schema_migrate(db, db_migrations))
            return false;
    }
    char log_limit[48];
    snprintf(log_limit, sizeof log_limit, "PRAGMA journal_size_limit = %d", LOG_KEPT_BYTES);
    return sql_script(db, log_limit) &&
           sql_script(db, "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;"
                          "PRAGMA secure_delete = FAST");
}

static struct db *refuse(struct db *db, const char *path, struct buffer *fault)
{
    buffer_format(fault, "%s: %s", path, db_fault(db));
    /* Closing would otherwise move what is in the log into the file. */
    if (file_size_beside(db->path, "-wal"))
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    db_close(db);
    return NULL;
}

struct db *open_upgraded_copy(struct db *original)
{
    struct db *copy = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    if (sql_copy(copy, original) && schema_migrate(copy, db_migrations))
        return copy;
    db_refuse(original, "%s", db_fault(copy));
    db_close(copy);
    return NULL;
}

static struct db *open_for_reading(const char *absolute, const char *path, struct buffer *fault)
{
    struct db *db = sql_connect_reader(absolute);
    int version;
    if (db->failed || !schema_version(db, db_migrations, &version))
        return refuse(db, path, fault);
    if (!version) {
        db_refuse(db, "it is empty");
        return refuse(db, path, fault);
    }
    if (version < schema_latest(db_migrations)) {
        struct db *copy = open_upgraded_copy(db);
        if (!copy)
            return refuse(db, path, fault);
        db_close(db);
        db = copy;
        free(db->path);
        db->path = memory_copy_text(absolute);
    }
    db->read_only = true;
    sql_script(db, "PRAGMA temp_store = MEMORY");
    return db;
}

static struct db *open_for_writing(const char *absolute, const char *path, enum db_access access,
                                   struct buffer *fault)
{
    /* Even to read it, SQLite must make its -shm file. */
    if (access != DB_SERVE && !file_size_beside(absolute, "-shm"))
        file_spend_reserve(absolute);
    struct db *db = sql_connect(absolute, SQLITE_OPEN_READWRITE);
    if (db->failed || !prepare(db, access) || (access == DB_SERVE && !start_serving(db, path)))
        return refuse(db, path, fault);
    return db;
}

static bool is_missing(const char *path)
{
    struct stat status;
    if (stat(path, &status))
        return errno == ENOENT;
    return S_ISREG(status.st_mode) && !status.st_size;
}

struct db *db_open(const char *path, enum db_access access, struct buffer *fault)
{
    if (access == DB_EXISTING && is_missing(path)) {
        buffer_format(fault,
                      "%s: there is no such database. Name yours with --db, or make a new one "
                      "with \"rookery-admin init\"",
                      path);
        return NULL;
    }
    char *absolute = open_find_file(path, access == DB_SERVE || access == DB_CREATE, fault);
    if (!absolute)
        return NULL;
    struct db *db;
    if (access == DB_READ || (access == DB_EXISTING && !file_is_writable(absolute)))
        db = open_for_reading(absolute, path, fault);
    else
        db = open_for_writing(absolute, path, access, fault);
    free(absolute);
    return db;
}

struct db *db_open_scratch(void)
{
    return schema_open_empty();
}

void db_close(struct db *db)
{
    if (!db)
        return;
    checkpointer_free(db);
    /* SQLite would checkpoint into a file that is no longer ours, and delete another's log. */
    if (db->watch && db_displacement(db))
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    watch_free(db);
    struct guard *guard = db->guard;
    int log = db->log;
    if (guard)
        guard_release(guard);
    sql_disconnect(db);
    if (guard)
        guard_free(guard);
    if (log >= 0)
        close(log);
}
