#include "db/backup.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/files.h"
#include "db/sql.h"

#define PARTIAL ".partial-"
#define JOURNAL "-journal"

/* Is `copy` the database, or one of SQLite's files beside it? */
static bool is_part_of(const struct db *db, const char *copy)
{
    char *absolute = realpath(copy, NULL);
    size_t length = strlen(db->path);
    const char *const endings[] = {"", "-wal", "-shm"};
    bool part = absolute && !strncmp(absolute, db->path, length) &&
                index_of_name(absolute + length, endings, COUNT_OF(endings)) < COUNT_OF(endings);
    free(absolute);
    return part;
}

/* A log left beside the old file would be played into the new one. */
static bool has_log(const char *copy)
{
    struct buffer log = {0};
    buffer_format(&log, "%s-wal", copy);
    bool found = !access(buffer_text(&log), F_OK);
    buffer_free(&log);
    return found;
}

bool db_may_write_copy(struct db *db, const char *copy)
{
    if (is_part_of(db, copy) || has_log(copy))
        return db_refuse(db, "it belongs to a database that is in use");
    return true;
}

static bool is_stray(const char *name, const char *copy, const char *pattern)
{
    if (fnmatch("*" PARTIAL "??????", name, 0) && fnmatch("*" PARTIAL "??????" JOURNAL, name, 0))
        return false;
    const char *slash = strrchr(copy, '/');
    char *stem = memory_copy_text(name);
    *strrchr(stem, '.') = '\0';
    bool stray = !strcmp(stem, slash ? slash + 1 : copy) || (pattern && !fnmatch(pattern, stem, 0));
    free(stem);
    return stray;
}

/* Whoever is writing a copy holds a shared lock on its directory. So if nobody does, every partial
 * file there was left by one who was killed. Returns the directory, locked, or NULL. */
static DIR *enter_directory(const char *copy, const char *strays)
{
    char *name = file_directory(copy);
    DIR *directory = opendir(name);
    free(name);
    if (!directory)
        return NULL;
    int descriptor = dirfd(directory);
    if (!flock(descriptor, LOCK_EX | LOCK_NB))
        for (const struct dirent *entry; (entry = readdir(directory));)
            if (is_stray(entry->d_name, copy, strays))
                unlinkat(descriptor, entry->d_name, 0);
    /* Not for long: the lock may be that of a script that runs us under flock(1). */
    enum { MOST_TRIES = 100, PAUSE_MICROSECONDS = 1000 };
    for (int tries = 0; tries < MOST_TRIES && flock(descriptor, LOCK_SH | LOCK_NB); tries++)
        usleep(PAUSE_MICROSECONDS);
    return directory;
}

static bool finish_copy(struct db *db, const char *partial, const struct copy_options *options)
{
    if (!options->finish)
        return true;
    struct db *copy = sql_connect(partial, SQLITE_OPEN_READWRITE);
    bool done = sql_script(copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF") &&
                options->finish(copy, options->context);
    if (!done)
        db_refuse(db, "%s", db_fault(copy));
    sql_disconnect(copy);
    return done;
}

/* Network file systems cannot rename without replacing, but can link. */
static bool publish(const char *partial, const char *copy, bool keeps_existing)
{
    if (!renameat2(AT_FDCWD, partial, AT_FDCWD, copy, keeps_existing ? RENAME_NOREPLACE : 0))
        return true;
    return errno == EINVAL && !link(partial, copy);
}

/* Returns 0, an errno, or -1 with the fault set. */
static int write_copy(struct db *db, const char *copy, const struct copy_options *options)
{
    struct buffer partial = {0};
    buffer_format(&partial, "%s%s" PARTIAL "XXXXXX", *copy == '/' ? "" : "./", copy);
    int file = mkostemp(buffer_text(&partial), O_CLOEXEC);
    int error = file < 0 ? errno : 0;
    if (!error && (!sql_run(db, "VACUUM INTO ?", VALUES(text(partial.data))) ||
                   !finish_copy(db, partial.data, options)))
        error = -1;
    /* VACUUM INTO does not sync what it writes. */
    if (!error && (fsync(file) || !publish(partial.data, copy, options->keeps_existing) ||
                   !file_sync_directory_of(copy)))
        error = errno;
    if (file >= 0) {
        close(file);
        unlink(partial.data);
    }
    buffer_free(&partial);
    return error;
}

bool db_write_copy_with(struct db *db, const char *copy, const struct copy_options *options)
{
    db->failed = false;
    int error = -1;
    if (db_may_write_copy(db, copy)) {
        DIR *directory = enter_directory(copy, options->strays);
        error = write_copy(db, copy, options);
        if (directory)
            closedir(directory);
    }
    if (error > 0)
        db_refuse(db, "%s", strerror(error));
    errno = error > 0 ? error : 0;
    return !error;
}

bool db_write_copy(struct db *db, const char *copy)
{
    return db_write_copy_with(db, copy, &(struct copy_options){0});
}

bool db_backup(const char *path, const char *copy, struct buffer *fault)
{
    struct db *db = sql_connect_reader(path);
    bool done = !db->failed && db_write_copy(db, copy);
    if (!done)
        buffer_format(fault, "%s: %s", copy, db_fault(db));
    sql_disconnect(db);
    return done;
}
