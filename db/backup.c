#include "db/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/sql.h"

enum { LOCK_WAIT_MILLISECONDS = 5000 };

static bool sync_directory_of(const char *path)
{
    char *copy = memory_copy_text(path);
    int directory = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    if (directory < 0)
        return false;
    bool synced = !fsync(directory);
    close(directory);
    return synced;
}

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

bool db_write_copy(struct db *db, const char *copy)
{
    if (is_part_of(db, copy) || has_log(copy))
        return db_refuse(db, "it belongs to a database that is in use");
    struct buffer partial = {0};
    buffer_format(&partial, "%s%s.partial-XXXXXX", *copy == '/' ? "" : "./", copy);
    int file = mkostemp(buffer_text(&partial), O_CLOEXEC);
    /* VACUUM INTO does not sync what it writes. */
    bool done = file >= 0 && sql_run(db, "VACUUM INTO ?", VALUES(text(partial.data))) &&
                !fsync(file) && !rename(partial.data, copy) && sync_directory_of(copy);
    if (!done)
        db_refuse(db, "%s", strerror(errno));
    if (file >= 0) {
        close(file);
        unlink(partial.data);
    }
    buffer_free(&partial);
    return done;
}

bool db_backup(const char *path, const char *copy, struct buffer *fault)
{
    struct db *db = sql_connect(path, SQLITE_OPEN_READONLY);
    sqlite3_busy_timeout(db->sqlite, LOCK_WAIT_MILLISECONDS);
    bool done = !db->failed && db_write_copy(db, copy);
    if (!done)
        buffer_format(fault, "%s: %s", copy, db_fault(db));
    sql_disconnect(db);
    return done;
}

static void remove_oldest(const char *stem, int keep, const char *newest)
{
    struct buffer pattern = {0};
    for (; *stem; stem++) {
        if (strchr("*?[\\", *stem))
            buffer_add_char(&pattern, '\\');
        buffer_add_char(&pattern, *stem);
    }
    for (const char *shape = "-########-######.db"; *shape; shape++)
        buffer_format(&pattern, *shape == '#' ? "[0-9]" : "%c", *shape);
    glob_t found = {0};
    if (!glob(buffer_text(&pattern), 0, NULL, &found))
        for (size_t i = 0; i + (size_t)keep < found.gl_pathc; i++)
            if (strcmp(found.gl_pathv[i], newest) != 0) /* even if the clock was set back */
                unlink(found.gl_pathv[i]);
    globfree(&found);
    buffer_free(&pattern);
}

bool db_backup_rotating(const char *path, const char *directory, int keep, struct buffer *result)
{
    if (mkdir(directory, 0700) && errno != EEXIST) {
        buffer_format(result, "%s: %s", directory, strerror(errno));
        return false;
    }
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    struct buffer stem = {0};
    buffer_format(&stem, "%s/%.*s", directory, (int)(dot ? (size_t)(dot - name) : strlen(name)),
                  name);
    char stamp[sizeof "YYYYMMDD-HHMMSS"];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    struct buffer copy = {0};
    buffer_format(&copy, "%s-%s.db", buffer_text(&stem), stamp);
    bool done = db_backup(path, buffer_text(&copy), result);
    if (done) {
        remove_oldest(stem.data, keep, copy.data);
        buffer_add_text(result, copy.data);
    }
    buffer_free(&stem);
    buffer_free(&copy);
    return done;
}
