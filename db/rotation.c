#include "db/rotation.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"
#include "db/backup.h"
#include "db/files.h"
#include "db/moderation.h"
#include "db/sql.h"

/* The record is the last line of the copy's own audit: "number N, change C, of PATH". C is SQLite's
 * count of changes to the file, which any later write raises, as does a server's switch to WAL
 * mode. */
#define RECORD_ACTION "copy"
#define RECORD_START "number "
#define RECORD_REST ", change %" PRIu32 ", of %s"
#define DATED_NAME "*-[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]-[0-9][0-9][0-9][0-9][0-9][0-9]*.db"

struct copy {
    char *path;
    int64_t number; /* orders them, whatever the clock has done */
};

struct rotation {
    char *source;
    struct copy *copies; /* oldest first */
    size_t count, capacity;
};

/* The record's number, or 0 if this is not an untouched copy of `source`. */
static int64_t number_of(struct db *copy, const char *source)
{
    struct file_header header;
    if (!sql_read_header(copy, &header) || header.uses_log)
        return 0;
    struct buffer rest = {0};
    buffer_format(&rest, RECORD_REST, header.changes, source);
    sql_distrust(copy);
    int64_t found = sql_number(copy,
                               "SELECT number FROM (SELECT detail,"
                               " CAST(substr(detail, length(?1) + 1) AS INTEGER) AS number"
                               " FROM audit ORDER BY id DESC LIMIT 1)"
                               " WHERE detail = ?1 || number || ?2",
                               VALUES(text(RECORD_START), text(buffer_text(&rest))));
    buffer_free(&rest);
    return found;
}

static void consider(struct rotation *rotation, const char *path)
{
    struct stat status;
    if (lstat(path, &status) || !S_ISREG(status.st_mode))
        return;
    struct db *db = sql_connect(path, SQLITE_OPEN_READONLY);
    int64_t number = number_of(db, rotation->source);
    sql_disconnect(db);
    if (number <= 0 || number == INT64_MAX)
        return;
    rotation->copies = memory_grow(rotation->copies, rotation->count, &rotation->capacity,
                                   sizeof *rotation->copies);
    rotation->copies[rotation->count++] = (struct copy){memory_copy_text(path), number};
}

static int by_age(const void *left, const void *right)
{
    const struct copy *a = left;
    const struct copy *b = right;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return strcmp(a->path, b->path);
}

static struct rotation find_copies(const char *path, const char *directory)
{
    struct rotation rotation = {.source = realpath(path, NULL)};
    DIR *list = rotation.source ? opendir(directory) : NULL;
    if (!list)
        return rotation;
    struct buffer name = {0};
    for (const struct dirent *entry; (entry = readdir(list));) {
        buffer_clear(&name);
        buffer_format(&name, "%s/%s", directory, entry->d_name);
        if (!fnmatch(DATED_NAME, entry->d_name, 0))
            consider(&rotation, buffer_text(&name));
    }
    buffer_free(&name);
    closedir(list);
    if (rotation.count)
        qsort(rotation.copies, rotation.count, sizeof *rotation.copies, by_age);
    return rotation;
}

static void rotation_free(struct rotation *rotation)
{
    for (size_t i = 0; i < rotation->count; i++)
        free(rotation->copies[i].path);
    free(rotation->copies);
    free(rotation->source);
}

static bool write_record(struct db *copy, void *context)
{
    const struct rotation *rotation = context;
    int64_t last = rotation->count ? rotation->copies[rotation->count - 1].number : 0;
    struct file_header header = {0};
    sql_read_header(copy, &header);
    return db_audit(copy, "backup", RECORD_ACTION, RECORD_START "%" PRId64 RECORD_REST, last + 1,
                    header.changes + 1, rotation->source);
}

/* The lock fails if someone is reading it, and keeps a server from starting on it meanwhile. */
static void remove_if_unused(const struct copy *copy, const char *source)
{
    struct db *db = sql_connect(copy->path, SQLITE_OPEN_READWRITE);
    if (number_of(db, source) == copy->number && sql_script(db, "BEGIN EXCLUSIVE") &&
        number_of(db, source) == copy->number)
        unlink(copy->path);
    sql_disconnect(db);
}

static void name_copy(struct buffer *copy, const char *path, const char *directory)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    int length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    struct buffer stem = {0};
    buffer_format(&stem, "%s/%.*s", directory, length, name);
    file_dated_name(copy, buffer_text(&stem), ".db");
    buffer_free(&stem);
}

static bool add_copy(struct rotation *rotation, const char *directory, struct buffer *result)
{
    const struct copy_options options = {
        .finish = write_record, .context = rotation, .keeps_existing = true, .strays = DATED_NAME};
    struct db *db = sql_connect_reader(rotation->source);
    struct buffer copy = {0};
    bool done;
    do { /* another database of the same name may take this second's name first */
        name_copy(&copy, rotation->source, directory);
        errno = 0;
        done = !db->failed && db_write_copy_with(db, buffer_text(&copy), &options);
    } while (!done && errno == EEXIST);
    buffer_add_text(result, buffer_text(&copy));
    if (!done)
        buffer_format(result, ": %s", db_fault(db));
    buffer_free(&copy);
    sql_disconnect(db);
    return done;
}

bool db_backup_rotating(const char *path, const char *directory, int keep, struct buffer *result)
{
    if (mkdir(directory, 0700) && errno != EEXIST) {
        buffer_format(result, "%s: %s", directory, strerror(errno));
        return false;
    }
    struct rotation rotation = find_copies(path, directory);
    if (!rotation.source)
        buffer_format(result, "%s: %s", path, strerror(errno));
    bool done = rotation.source && add_copy(&rotation, directory, result);
    for (size_t i = 0; done && i + (size_t)keep <= rotation.count && i < rotation.count; i++)
        remove_if_unused(&rotation.copies[i], rotation.source);
    rotation_free(&rotation);
    return done;
}

char *db_usual_backup_directory(const struct db *db)
{
    char *beside = file_directory(db->path);
    struct buffer directory = {0};
    buffer_format(&directory, "%s/backups", beside);
    free(beside);
    return buffer_text(&directory);
}

int64_t db_last_backup_time(const char *path, const char *directory)
{
    struct rotation rotation = find_copies(path, directory);
    struct stat status = {0};
    if (rotation.count)
        stat(rotation.copies[rotation.count - 1].path, &status);
    rotation_free(&rotation);
    return status.st_mtime;
}

void db_list_backups(const char *path, const char *directory, json_t *rows)
{
    struct rotation rotation = find_copies(path, directory);
    for (size_t i = rotation.count; i--;) {
        struct stat status;
        if (stat(rotation.copies[i].path, &status))
            continue;
        json_array_append_new(
            rows, json_pack("{so so sI}", "file", table_text(rotation.copies[i].path), "made_at",
                            table_time(status.st_mtime), "bytes", (json_int_t)status.st_size));
    }
    rotation_free(&rotation);
}
