#include "db/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "common/memory.h"

#define RESERVE "-reserve"

enum { RESERVE_STEP = 1 << 20, LARGEST_RESERVE = 64 << 20 };

const char *file_beside(struct buffer *name, const char *path, const char *ending)
{
    buffer_clear(name);
    buffer_format(name, "%s%s", path, ending);
    return buffer_text(name);
}

int64_t file_size_beside(const char *path, const char *ending)
{
    struct buffer name = {0};
    struct stat status;
    bool found = !stat(file_beside(&name, path, ending), &status);
    buffer_free(&name);
    return found ? status.st_size : 0;
}

void file_remove_beside(const char *path, const char *ending)
{
    struct buffer name = {0};
    unlink(file_beside(&name, path, ending));
    buffer_free(&name);
}

char *file_directory(const char *path)
{
    char *copy = memory_copy_text(path);
    char *directory = memory_copy_text(dirname(copy));
    free(copy);
    return directory;
}

bool file_sync_directory_of(const char *path)
{
    char *name = file_directory(path);
    int directory = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(name);
    if (directory < 0)
        return false;
    bool synced = !fsync(directory);
    close(directory);
    return synced;
}

bool file_is_writable(const char *path)
{
    char *directory = file_directory(path);
    bool writable = !eaccess(path, W_OK) && !eaccess(directory, W_OK);
    free(directory);
    return writable;
}

int64_t file_free_space(const char *path)
{
    struct statvfs disk;
    if (statvfs(path, &disk))
        return 0;
    return (int64_t)(disk.f_bavail * disk.f_frsize);
}

const char *file_dated_name(struct buffer *name, const char *stem, const char *ending)
{
    char stamp[sizeof "YYYYMMDD-HHMMSS"];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    for (int number = 1;; number++) {
        buffer_clear(name);
        buffer_format(name, "%s-%s", stem, stamp);
        if (number > 1)
            buffer_format(name, "-%d", number);
        buffer_add_text(name, ending);
        if (lstat(buffer_text(name), &(struct stat){0}))
            return buffer_text(name);
    }
}

bool file_replace_database(const char *path, const char *copy, const char *label,
                           struct buffer *kept)
{
    static const char *const endings[] = {"", "-wal", "-journal"};
    struct buffer stem = {0};
    struct buffer from = {0};
    struct buffer to = {0};
    buffer_format(&stem, "%s.%s", path, label);
    file_dated_name(kept, buffer_text(&stem), "");
    bool done = true;
    for (size_t i = 0; done && i < COUNT_OF(endings); i++) {
        file_beside(&from, path, endings[i]);
        file_beside(&to, buffer_text(kept), endings[i]);
        done = !rename(from.data, to.data) || errno == ENOENT;
    }
    if (done) {
        file_remove_beside(path, "-shm");
        done = !rename(copy, path) && file_sync_directory_of(path);
    }
    if (access(buffer_text(kept), F_OK))
        buffer_clear(kept);
    buffer_free(&stem);
    buffer_free(&from);
    buffer_free(&to);
    return done;
}

/* Deleting a save writes about as much to the log as the save takes up. */
static int64_t reserve_wanted(const char *path)
{
    int64_t size = (file_size_beside(path, "") / RESERVE_STEP + 1) * RESERVE_STEP;
    return size < LARGEST_RESERVE ? size : LARGEST_RESERVE;
}

void file_keep_reserve(const char *path)
{
    int64_t wanted = reserve_wanted(path);
    if (file_size_beside(path, RESERVE) >= wanted || file_free_space(path) < 2 * wanted)
        return;
    struct buffer name = {0};
    int file = open(file_beside(&name, path, RESERVE), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0) {
        posix_fallocate(file, 0, wanted);
        close(file);
    }
    buffer_free(&name);
}

void file_spend_reserve(const char *path)
{
    char *absolute = realpath(path, NULL);
    if (absolute && file_free_space(absolute) < reserve_wanted(absolute))
        file_remove_beside(absolute, RESERVE);
    free(absolute);
}
