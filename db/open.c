/* Opening and closing. Nothing here may open the database's file by itself once it exists: closing
 * it again would drop the locks that SQLite holds for this process. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/check.h"
#include "db/log.h"
#include "db/schema.h"
#include "db/sql.h"

enum { SMALLEST_DATABASE = 512, LARGEST_IMPORT_MEGABYTES = 512 };

/* Tries often, since a busy server is without the lock only for moments. */
static int wait_for_lock(void *context, int tries)
{
    enum { PAUSE_MICROSECONDS = 500, MOST_TRIES = 10000 };
    (void)context;
    usleep(PAUSE_MICROSECONDS);
    return tries < MOST_TRIES;
}

/* Returns the absolute path, which SQLite cannot take for a URI; or NULL. */
static char *find_file(const char *path, bool create, struct stat *status, struct buffer *fault)
{
    const char *why = NULL;
    char *absolute = NULL;
    if ((create && mknod(path, S_IFREG | 0600, 0) && errno != EEXIST) || stat(path, status) ||
        !(absolute = realpath(path, NULL)))
        why = strerror(errno);
    else if (!S_ISREG(status->st_mode))
        why = "it is not a file";
    else if (status->st_size ? status->st_size < SMALLEST_DATABASE : !create)
        why = status->st_size ? "it is not a Rookery database" : "it is empty";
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

static bool prepare(struct db *db, enum db_access access)
{
    int version;
    sqlite3_busy_handler(db->sqlite, wait_for_lock, NULL);
    if (sqlite3_db_readonly(db->sqlite, "main"))
        return db_refuse(db, "it is not writable");
    if (!schema_version(db, db_migrations, &version))
        return false;
    if (!version && access == DB_EXISTING)
        return db_refuse(db, "it is empty");
    if (!version && chmod(db->path, 0600))
        return db_refuse(db, "it cannot be made private: %s", strerror(errno));
    if ((access == DB_SERVE || !version) && !use_log(db))
        return false;
    if (!log_open(db, access == DB_SERVE))
        return false;
    if (version < schema_latest(db_migrations)) {
        if (version && db_is_served(db))
            return db_refuse(db, "an older server is running on it: restart that first");
        if (!schema_migrate(db, db_migrations))
            return false;
    }
    if (access == DB_SERVE)
        sqlite3_busy_handler(db->sqlite, NULL, NULL);
    return sql_script(db, "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;"
                          "PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 4194304") &&
           (access != DB_SERVE || sql_script(db, "PRAGMA synchronous = NORMAL"));
}

static struct db *refuse(struct db *db, const char *path, struct buffer *fault)
{
    buffer_format(fault, "%s: %s", path, db_fault(db));
    /* Closing would otherwise move what is in the log into the file. */
    if (log_bytes(db))
        sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    db_close(db);
    return NULL;
}

struct db *db_open(const char *path, enum db_access access, struct buffer *fault)
{
    struct stat status;
    if (access == DB_EXISTING && (stat(path, &status) ? errno == ENOENT : !status.st_size)) {
        buffer_format(fault,
                      "%s: there is no such database. Name yours with --db, or make a new one "
                      "with \"rookery-admin init\"",
                      path);
        return NULL;
    }
    char *absolute = find_file(path, access != DB_EXISTING, &status, fault);
    if (!absolute)
        return NULL;
    struct db *db = sql_connect(absolute, SQLITE_OPEN_READWRITE);
    free(absolute);
    return !db->failed && prepare(db, access) ? db : refuse(db, path, fault);
}

struct db *db_open_scratch(void)
{
    struct db *db = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    schema_migrate(db, db_migrations);
    return db;
}

static bool copy_into(struct db *copy, struct db *original)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->sqlite, "main", original->sqlite, "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    return (backup && !sqlite3_backup_finish(backup)) || sql_fail(copy);
}

static bool vet_and_copy(struct db *copy, struct db *original)
{
    int version;
    sqlite3_db_config(original->sqlite, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(original->sqlite, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Nothing of the file's own is run until its schema is known to be ours. */
    if (original->failed || !sql_script(original, "PRAGMA cell_size_check = ON") ||
        !db_begin_reading(original) || !schema_version(original, db_migrations, &version) ||
        !schema_check(original, true) || !db_check_integrity(original))
        return false;
    return (copy_into(copy, original) && schema_migrate(copy, db_migrations)) ||
           db_refuse(original, "%s", db_fault(copy));
}

struct db *db_open_untrusted(const char *path, struct buffer *fault)
{
    struct stat status;
    char *absolute = find_file(path, false, &status, fault);
    if (!absolute)
        return NULL;
    struct db *original = sql_connect(absolute, SQLITE_OPEN_READONLY);
    struct db *copy = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    free(absolute);
    bool sound = status.st_size <= (off_t)LARGEST_IMPORT_MEGABYTES << 20
                     ? vet_and_copy(copy, original)
                     : db_refuse(original, "it is larger than %d MiB", LARGEST_IMPORT_MEGABYTES);
    if (!sound) {
        db_close(copy);
        return refuse(original, path, fault);
    }
    db_close(original);
    return copy;
}

void db_close(struct db *db)
{
    if (!db)
        return;
    int log = db->log;
    sql_disconnect(db);
    if (log >= 0)
        close(log);
}
