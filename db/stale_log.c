#include "db/stale_log.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "common/log.h"
#include "db/check.h"
#include "db/files.h"
#include "db/log.h"
#include "db/sql.h"

static bool is_before(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

static bool rename_log(struct db *db, const char *log)
{
    struct buffer stem = {0};
    struct buffer kept = {0};
    file_dated_name(&kept, file_beside(&stem, log, ".stale"), "");
    bool renamed = !rename(log, kept.data);
    if (renamed) {
        file_remove_beside(db->path, "-shm");
        log_line("%s was left by an earlier database of that name, and is set aside as %s", log,
                 kept.data);
    } else {
        db_refuse(db, "its -wal file was left by an earlier database, and cannot be renamed: %s",
                  strerror(errno));
    }
    buffer_free(&stem);
    buffer_free(&kept);
    return renamed;
}

bool stale_log_set_aside(struct db *db, bool *doubtful)
{
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(db->sqlite, "main"));
    struct stat log_status;
    struct stat status;
    *doubtful = false;
    if (stat(log, &log_status) || !log_status.st_size || stat(db->path, &status))
        return true;
    /* A file says that it uses a log before it has one. Our backups all say that they do not. */
    struct file_header header = {0};
    if (status.st_size && !sql_read_header(db, &header))
        return true;
    bool served = log_has_other_server(NULL, db->path);
    if (header.uses_log) {
        *doubtful = !served && !is_before(status.st_ctim, log_status.st_mtim);
        return true;
    }
    if (served)
        return db_refuse(db, "it has just been replaced under a running server, which is about to "
                             "put its own back. Try again in a moment");
    return rename_log(db, log);
}

bool stale_log_rule_out(struct db *db)
{
    if (db_check_integrity(db))
        return true;
    int code = sqlite3_errcode(db->sqlite);
    if (db->failed && code != SQLITE_CORRUPT && code != SQLITE_NOTADB)
        return false;
    db->failed = false;
    return db_refuse(db,
                     "it does not fit the -wal file beside it (%s), as happens when a backup is "
                     "copied over a database after a crash. Nothing has been changed. To go back "
                     "to a backup, run \"rookery-admin recover BACKUP\"",
                     db_fault(db));
}
