#include "db/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/memory.h"
#include "common/monotonic.h"
#include "db/backup.h"
#include "db/check.h"
#include "db/checkpoint.h"
#include "db/files.h"
#include "db/guard.h"
#include "db/log.h"
#include "db/sql.h"

enum part { PART_LOG, PART_INDEX, PART_COUNT };

static const char *const endings[PART_COUNT] = {"-wal", "-shm"};

/* The files are all held open, so no other can come by one of their inode numbers. */
struct watch {
    char *path;    /* as given, so that it leads where the same command would next time */
    int directory; /* where SQLite's own files are, even if that is renamed */
    struct buffer names[PART_COUNT];
    struct stat file, parts[PART_COUNT];
    struct stat written; /* a copy that is in place, but could not yet be opened */
    int64_t next_look_at_disk;
};

static bool leads_to(int directory, const char *path, const struct stat *file)
{
    struct stat now;
    return !fstatat(directory, path, &now, 0) && now.st_dev == file->st_dev &&
           now.st_ino == file->st_ino;
}

bool watch_open(struct db *db, const char *path)
{
    struct watch *watch = db->watch = memory_new(1, sizeof *watch);
    watch->path = memory_copy_text(path);
    char *directory = file_directory(db->path);
    watch->directory = open(directory, O_PATH | O_CLOEXEC);
    free(directory);
    bool found = !stat(db->path, &watch->file);
    for (int part = 0; found && part < PART_COUNT; part++) {
        const char *name =
            file_beside(&watch->names[part], strrchr(db->path, '/') + 1, endings[part]);
        found = !fstatat(watch->directory, name, &watch->parts[part], 0);
    }
    return found || db_refuse(db, "%s", strerror(errno));
}

void watch_free(struct db *db)
{
    struct watch *watch = db->watch;
    if (!watch)
        return;
    for (int part = 0; part < PART_COUNT; part++)
        buffer_free(&watch->names[part]);
    close(watch->directory);
    free(watch->path);
    free(watch);
    db->watch = NULL;
}

static bool has_part(const struct watch *watch, enum part part)
{
    return leads_to(watch->directory, watch->names[part].data, &watch->parts[part]);
}

static const char *change_of_names(const struct watch *watch)
{
    if (!leads_to(AT_FDCWD, watch->path, &watch->file))
        return access(watch->path, F_OK) ? "was deleted or moved" : "was replaced";
    if (!has_part(watch, PART_LOG))
        return "lost its -wal file";
    if (!has_part(watch, PART_INDEX))
        return "lost its -shm file";
    return NULL;
}

bool db_is_in_place(const struct db *db)
{
    return !change_of_names(db->watch) && !guard_sees_change(db->guard) && !log_is_cut_short(db);
}

const char *db_displacement(struct db *db)
{
    db_finish_checkpoint(db);
    if (guard_is_overwritten(db->guard))
        return "was overwritten";
    if (log_is_cut_short(db))
        return "had its -wal file overwritten";
    const char *change = change_of_names(db->watch);
    /* The log then ends in commits that a start would bring back. */
    if (!change && guard_dropped_commits(db->guard))
        return "was replaced for a moment";
    return change;
}

bool db_dropped_outside_write(struct db *db)
{
    return guard_dropped_commits(db->guard);
}

/* Where the file itself belongs, if the path is a symbolic link. For free(). */
static char *true_path(const struct db *db)
{
    const char *path = db->watch->path;
    char *absolute = realpath(path, NULL);
    if (absolute)
        return absolute;
    bool dangling = !lstat(path, &(struct stat){0});
    return memory_copy_text(dangling ? db->path : path);
}

/* If the log has been overwritten too, a copy can succeed and hold nonsense. */
static bool write_checked_copy(struct db *db, const char *beside, struct buffer *copy)
{
    struct buffer stem = {0};
    file_dated_name(copy, file_beside(&stem, beside, ".rescued"), "");
    buffer_free(&stem);
    if (!db_write_copy(db, copy->data))
        return false;
    struct db *written = sql_connect(copy->data, SQLITE_OPEN_READONLY);
    bool sound = db_check_integrity(written) || db_refuse(db, "%s", db_fault(written));
    sql_disconnect(written);
    if (!sound)
        unlink(copy->data);
    return sound;
}

bool db_write_rescue(const struct db *db, struct db *content, struct buffer *copy)
{
    char *path = true_path(db);
    bool written = write_checked_copy(content, path, copy);
    free(path);
    if (written)
        return true;
    const char *directory = getenv("TMPDIR");
    struct buffer elsewhere = {0};
    file_beside(&elsewhere, directory ? directory : P_tmpdir, strrchr(db->path, '/'));
    written = write_checked_copy(content, elsewhere.data, copy);
    buffer_free(&elsewhere);
    return written;
}

/* What is left of our own files is all in the copy, and is not worth keeping. */
static void remove_own_files(struct db *db, const char *path)
{
    struct watch *watch = db->watch;
    for (int part = 0; part < PART_COUNT; part++)
        if (has_part(watch, part))
            unlinkat(watch->directory, watch->names[part].data, 0);
    if (leads_to(AT_FDCWD, path, &watch->file) && !guard_is_overwritten(db->guard))
        unlink(path);
}

static bool put_copy_at(struct db *db, const char *path, struct buffer *kept)
{
    if (log_has_other_server(db, path))
        return db_refuse(db, "another server is running there");
    file_make_folders_for(path, S_IRWXU); /* if that fails, so does the copy, and says why */
    struct buffer copy = {0};
    bool done = write_checked_copy(db, path, &copy);
    if (done) {
        stat(copy.data, &db->watch->written);
        remove_own_files(db, path);
        done = file_replace_database(path, copy.data, "displaced", kept);
        if (!done) {
            db_refuse(db, "%s", strerror(errno));
            unlink(copy.data);
        }
    }
    buffer_free(&copy);
    return done;
}

/* Many hold a pointer to `db`, so the new connection takes the old one's place in it. */
static bool reconnect(struct db *db)
{
    struct buffer fault = {0};
    struct db *other = db_open(db->watch->path, DB_SERVE, &fault);
    if (other) {
        struct db old = *db;
        *db = *other;
        *other = old;
        log_count_pages(db);
        db_close(other);
    } else {
        db_refuse(db, "%s", buffer_text(&fault));
    }
    buffer_free(&fault);
    return other != NULL;
}

bool db_write_again(struct db *db, struct buffer *kept)
{
    db->failed = false;
    char *path = true_path(db);
    bool placed = leads_to(AT_FDCWD, path, &db->watch->written) || put_copy_at(db, path, kept);
    free(path);
    return placed && reconnect(db);
}

void db_prepare_for_trouble(struct db *db)
{
    enum { LOOK_AT_DISK_MICROSECONDS = 2000000 };
    int64_t now = monotonic_microseconds();
    if (now < db->watch->next_look_at_disk && !guard_mirror_is_behind(db->guard))
        return;
    db->watch->next_look_at_disk = now + LOOK_AT_DISK_MICROSECONDS;
    char *path = true_path(db);
    file_keep_reserve(path);
    free(path);
    guard_extend_mirror(db->guard);
}
