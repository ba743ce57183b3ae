#include "db/guard.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "common/file.h"
#include "common/memory.h"
#include "db/files.h"

/* The locks and the index of the log are described in https://sqlite.org/walformat.html */
enum { WRITE_LOCK = 0, CHECKPOINT_LOCK = 1, READ_WITHOUT_LOG_LOCK = 3 };
/* In 32-bit words. The index starts with two copies of its header, which says where the log ends.
 * The salt changes whenever the log starts afresh. */
enum { INDEX_COMMITS = 2, INDEX_SALT = 8, INDEX_HEADER = 12, INDEX_PAGES_MOVED = 24 };
enum { INDEX_REGION_BYTES = 32768 };
enum { BLOCK = 1 << 16, MIRROR_STEP = 4 << 20, ROOM_LEFT_BY_MIRROR = 4 << 20 };

struct index_header {
    uint32_t words[INDEX_HEADER];
};

struct guard {
    sqlite3_io_methods methods; /* first, so that SQLite's file leads back here */
    const sqlite3_io_methods *plain;
    sqlite3 *sqlite;
    sqlite3_file *file;
    int descriptor; /* closing it would drop SQLite's locks, so it outlasts the connection */
    int directory;  /* which has the file and its log, even if that is renamed */
    int64_t size;   /* of the file, as we left it */
    struct timespec written_at;

    volatile uint32_t *index;
    uint32_t salt, pages_moved; /* as our last checkpoint left them */
    uint32_t own_commits;       /* the count of commits, as we last let go of the write lock */

    struct index_header accepted; /* the log up to here is known to belong to our file */
    bool has_write_lock, dropped_commits;

    /* Of the checkpoint in hand. */
    int pages_written, most_pages_to_sync;
    bool put_off_sync;

    int mirror;       /* or -1 */
    int64_t mirrored; /* so many of the file's first bytes are the same in the mirror */
    atomic_bool overwritten;

    /* For `size` and the two below, which only the thread that has the connection changes. */
    pthread_mutex_t mutex;
    struct timespec changed_at;
    bool writing; /* so the size and the times are out of date */
};

static struct guard *guard_of(const sqlite3_file *file)
{
    return (struct guard *)file->pMethods;
}

static bool same_time(struct timespec a, struct timespec b)
{
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

static void drop_mirror(struct guard *guard)
{
    if (guard->mirror >= 0)
        close(guard->mirror);
    guard->mirror = -1;
    guard->mirrored = 0;
}

static void begin_writing(struct guard *guard)
{
    pthread_mutex_lock(&guard->mutex);
    guard->writing = true;
    pthread_mutex_unlock(&guard->mutex);
}

/* Takes the file as it now is for our own work. */
static void accept_file(struct guard *guard)
{
    struct stat status = {0};
    fstat(guard->descriptor, &status);
    pthread_mutex_lock(&guard->mutex);
    guard->size = status.st_size;
    guard->changed_at = status.st_ctim;
    guard->written_at = status.st_mtim;
    guard->writing = false;
    pthread_mutex_unlock(&guard->mutex);
}

static bool mirror_matches(const struct guard *guard, int64_t length)
{
    char ours[BLOCK];
    char theirs[BLOCK];
    for (int64_t offset = 0; offset < length; offset += BLOCK) {
        ssize_t count = length - offset < BLOCK ? length - offset : BLOCK;
        if (pread(guard->mirror, ours, (size_t)count, offset) != count ||
            pread(guard->descriptor, theirs, (size_t)count, offset) != count ||
            memcmp(ours, theirs, (size_t)count) != 0)
            return false;
    }
    return true;
}

/* Not by O_TMPFILE, which some file systems lack. */
static int open_nameless(const char *beside)
{
    struct buffer name = {0};
    file_beside(&name, beside, ".partial-XXXXXX");
    int file = mkostemp(name.data, O_CLOEXEC);
    if (file >= 0)
        unlink(name.data);
    buffer_free(&name);
    return file;
}

static void extend_mirror(struct guard *guard, int64_t most)
{
    const char *path = sqlite3_db_filename(guard->sqlite, "main");
    struct statvfs disk;
    if (guard_is_overwritten(guard) || fstatvfs(guard->descriptor, &disk))
        return;
    int64_t room = (int64_t)(disk.f_bavail * disk.f_frsize) - (guard->size - guard->mirrored);
    if (room < ROOM_LEFT_BY_MIRROR) {
        drop_mirror(guard);
        return;
    }
    if (guard->mirror < 0)
        guard->mirror = open_nameless(path);
    int64_t end = guard->mirrored + most;
    if (end > guard->size)
        end = guard->size;
    off_t from = guard->mirrored;
    off_t to = from;
    while (from < end && copy_file_range(guard->descriptor, &from, guard->mirror, &to,
                                         (size_t)(end - from), 0) > 0)
        continue;
    if (from == end && !guard_sees_change(guard))
        guard->mirrored = end;
}

/* An overwrite amid our own writes hides behind their times, but not from the mirror. New pages are
 * mirrored at once, since the sync that follows may be long, and the log is given up after it. */
static void finish_writing(struct guard *guard)
{
    if (!guard->writing)
        return;
    int64_t old_size = guard->size;
    if (mirror_matches(guard, guard->mirrored < BLOCK ? guard->mirrored : BLOCK))
        accept_file(guard);
    else
        guard->overwritten = true;
    if (guard->size > old_size)
        extend_mirror(guard, guard->size - old_size);
}

static int read_file(sqlite3_file *file, void *bytes, int length, sqlite3_int64 offset)
{
    const struct guard *guard = guard_of(file);
    if (offset + length <= guard->mirrored)
        return pread(guard->mirror, bytes, (size_t)length, offset) == length ? SQLITE_OK
                                                                             : SQLITE_IOERR_READ;
    if (guard->overwritten)
        return SQLITE_IOERR_READ;
    return guard->plain->xRead(file, bytes, length, offset);
}

static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    struct guard *guard = guard_of(file);
    /* The first write comes after a sync of the log, which may have been long. */
    if (guard->writing ? guard->overwritten : guard_is_overwritten(guard))
        return SQLITE_IOERR_WRITE;
    begin_writing(guard);
    guard->pages_written++;
    int result = guard->plain->xWrite(file, bytes, length, offset);
    if (offset < guard->mirrored &&
        (result != SQLITE_OK || pwrite(guard->mirror, bytes, (size_t)length, offset) != length))
        drop_mirror(guard);
    return result;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    struct guard *guard = guard_of(file);
    begin_writing(guard);
    if (guard->mirrored > size)
        guard->mirrored = size;
    return guard->plain->xTruncate(file, size);
}

/* After a failed sync the system may never write those pages, though later syncs succeed. So all of
 * the log must be moved again, with whatever an earlier checkpoint moved and did not sync. */
static void forget_pages_moved(struct guard *guard)
{
    guard->index[INDEX_PAGES_MOVED] = 0;
}

/* SQLite syncs the file only once it has moved the whole log. Unless that succeeds it leaves the
 * log as it is, so nothing is lost with the file. The first half of a checkpoint skips the sync by
 * answering SQLITE_BUSY: SQLite then counts no page as moved, yet reports success. */
static int sync_file(sqlite3_file *file, int flags)
{
    struct guard *guard = guard_of(file);
    finish_writing(guard);
    if (guard->overwritten)
        return SQLITE_IOERR_FSYNC;
    guard->put_off_sync = guard->pages_written > guard->most_pages_to_sync;
    if (guard->put_off_sync)
        return SQLITE_BUSY;
    int result = guard->plain->xSync(file, flags);
    if (result != SQLITE_OK)
        forget_pages_moved(guard);
    return result;
}

void guard_sync(struct guard *guard)
{
    if (fdatasync(guard->descriptor))
        forget_pages_moved(guard);
}

static int get_size(sqlite3_file *file, sqlite3_int64 *size)
{
    *size = guard_of(file)->size;
    return SQLITE_OK;
}

static void note_pages_moved(struct guard *guard)
{
    guard->salt = guard->index[INDEX_SALT];
    guard->pages_moved = guard->index[INDEX_PAGES_MOVED];
}

static uint32_t pages_truly_moved(const struct guard *guard)
{
    return guard->index[INDEX_SALT] == guard->salt ? guard->pages_moved : 0;
}

/* A shell that has opened another file in our place shares our log. As it closes, it moves the log
 * into that file, without asking for the checkpoint lock, and records that in the index. We would
 * then pass over the log, and soon start it afresh. */
static bool undo_false_checkpoint(struct guard *guard)
{
    if (guard->index[INDEX_PAGES_MOVED] <= pages_truly_moved(guard))
        return false;
    forget_pages_moved(guard);
    return true;
}

static volatile struct index_header *headers(const struct guard *guard)
{
    return (volatile struct index_header *)guard->index;
}

/* Only a file of our name that lies beside our log can share it. */
static bool is_replaced(const struct guard *guard)
{
    const char *name = strrchr(sqlite3_db_filename(guard->sqlite, "main"), '/') + 1;
    struct stat ours, named;
    return !fstatat(guard->directory, name, &named, 0) && !fstat(guard->descriptor, &ours) &&
           (named.st_dev != ours.st_dev || named.st_ino != ours.st_ino);
}

/* What a shell commits to a replacement is built on that file's pages, and would damage ours. So if
 * others have committed and there is a replacement, the index is made to end where it did before.
 * SQLite takes what follows for the unfinished work of a writer that crashed. */
static void accept_or_drop_commits(struct guard *guard)
{
    struct index_header now = headers(guard)[0];
    if (guard->has_write_lock || !memcmp(&now, &guard->accepted, sizeof now))
        return;
    if (!is_replaced(guard) && !guard_is_overwritten(guard)) {
        guard->accepted = now;
        return;
    }
    headers(guard)[1] = guard->accepted;
    headers(guard)[0] = guard->accepted;
    guard->index[INDEX_PAGES_MOVED] = pages_truly_moved(guard); /* it may have restarted the log */
    guard->dropped_commits = true;
}

bool guard_dropped_commits(struct guard *guard)
{
    accept_or_drop_commits(guard);
    return guard->dropped_commits;
}

uint32_t guard_commits(const struct guard *guard)
{
    return guard->index[INDEX_COMMITS];
}

uint32_t guard_commits_at_unlock(const struct guard *guard)
{
    return guard->own_commits;
}

/* SQLite reads from the file any page that the index says was moved there. If the index says that
 * all were, it asks for READ_WITHOUT_LOG_LOCK, and a refusal makes it start again. With any other
 * lock, it reads the count of moved pages just after locking, so the count is corrected then. It
 * also starts again if the index's header has changed by the time that it has the lock. */
static int lock_for_reading(struct guard *guard, int lock)
{
    accept_or_drop_commits(guard);
    if (lock == READ_WITHOUT_LOG_LOCK && undo_false_checkpoint(guard))
        return SQLITE_BUSY;
    int result = guard->plain->xShmLock(guard->file, lock, 1, SQLITE_SHM_LOCK | SQLITE_SHM_SHARED);
    undo_false_checkpoint(guard);
    return result;
}

/* Whatever is added to the log while we have this lock is our own. */
static int lock_for_writing(struct guard *guard, int flags)
{
    bool takes = flags & SQLITE_SHM_LOCK;
    if (!takes) {
        guard->own_commits = guard_commits(guard);
        guard->accepted = headers(guard)[0];
    }
    int result = guard->plain->xShmLock(guard->file, WRITE_LOCK, 1, flags);
    if (takes && result == SQLITE_OK)
        accept_or_drop_commits(guard);
    guard->has_write_lock = takes && result == SQLITE_OK;
    return result;
}

/* Our own connection has the checkpoint lock already, and must not give it up. */
static int lock_log(sqlite3_file *file, int first, int count, int flags)
{
    assert(first >= CHECKPOINT_LOCK || count == 1);
    if (first >= READ_WITHOUT_LOG_LOCK && flags == (SQLITE_SHM_LOCK | SQLITE_SHM_SHARED))
        return lock_for_reading(guard_of(file), first);
    if (first == WRITE_LOCK)
        return lock_for_writing(guard_of(file), flags);
    if (first == CHECKPOINT_LOCK) {
        first++;
        count--;
    }
    return count ? guard_of(file)->plain->xShmLock(file, first, count, flags) : SQLITE_OK;
}

static int set_lock(const struct guard *guard, int lock, int action)
{
    return guard->plain->xShmLock(guard->file, lock, 1, action | SQLITE_SHM_EXCLUSIVE);
}

struct guard *guard_open(sqlite3 *sqlite)
{
    struct guard *guard = memory_new(1, sizeof *guard);
    *guard = (struct guard){.sqlite = sqlite, .mirror = -1, .mutex = PTHREAD_MUTEX_INITIALIZER};
    sqlite3_file_control(sqlite, "main", SQLITE_FCNTL_FILE_POINTER, &guard->file);
    guard->plain = guard->file->pMethods;
    if (set_lock(guard, CHECKPOINT_LOCK, SQLITE_SHM_LOCK) != SQLITE_OK) {
        free(guard);
        errno = EBUSY;
        return NULL;
    }
    guard->descriptor = open(sqlite3_db_filename(sqlite, "main"), O_RDONLY | O_CLOEXEC);
    if (guard->descriptor < 0) {
        set_lock(guard, CHECKPOINT_LOCK, SQLITE_SHM_UNLOCK);
        free(guard);
        return NULL;
    }
    char *directory = file_directory(sqlite3_db_filename(sqlite, "main"));
    guard->directory = open(directory, O_PATH | O_CLOEXEC);
    free(directory);
    volatile void *index = NULL;
    guard->plain->xShmMap(guard->file, 0, INDEX_REGION_BYTES, false, &index);
    assert(index); /* reading has mapped it already */
    guard->index = index;
    guard->accepted = headers(guard)[0];
    note_pages_moved(guard);
    guard->methods = *guard->plain;
    guard->methods.xRead = read_file;
    guard->methods.xWrite = write_file;
    guard->methods.xTruncate = truncate_file;
    guard->methods.xSync = sync_file;
    guard->methods.xFileSize = get_size;
    guard->methods.xShmLock = lock_log;
    guard->file->pMethods = &guard->methods;
    accept_file(guard);
    guard_extend_mirror(guard);
    return guard;
}

void guard_release(struct guard *guard)
{
    guard->file->pMethods = guard->plain;
    set_lock(guard, CHECKPOINT_LOCK, SQLITE_SHM_UNLOCK);
}

void guard_free(struct guard *guard)
{
    drop_mirror(guard);
    close(guard->descriptor);
    close(guard->directory);
    pthread_mutex_destroy(&guard->mutex);
    free(guard);
}

/* Before SQLite 3.51.3, a commit that starts the log afresh just as a checkpoint begins makes later
 * checkpoints skip pages. A FULL checkpoint is no defence, since it carries on without the write
 * lock if that is busy. So the lock is taken here. */
enum checkpoint_outcome guard_checkpoint(struct guard *guard, int most_pages_to_sync, int *pages)
{
    if (guard_is_overwritten(guard))
        return CHECKPOINT_UNFINISHED;
    int result = set_lock(guard, WRITE_LOCK, SQLITE_SHM_LOCK);
    if (result != SQLITE_OK)
        return result == SQLITE_BUSY ? CHECKPOINT_BUSY : CHECKPOINT_UNFINISHED;
    accept_or_drop_commits(guard);
    undo_false_checkpoint(guard);
    guard->pages_written = 0;
    guard->most_pages_to_sync = most_pages_to_sync;
    guard->put_off_sync = false;
    int moved = 0;
    result =
        sqlite3_wal_checkpoint_v2(guard->sqlite, NULL, SQLITE_CHECKPOINT_PASSIVE, pages, &moved);
    bool unsynced = result == SQLITE_OK && guard->put_off_sync;
    /* This is how a reader of the last commit but one would have left it. With a page still to
     * move, no writer starts the log afresh, and the next checkpoint must sync the file. */
    if (unsynced)
        guard->index[INDEX_PAGES_MOVED] = (uint32_t)*pages - 1;
    note_pages_moved(guard);
    set_lock(guard, WRITE_LOCK, SQLITE_SHM_UNLOCK);
    finish_writing(guard);
    if (unsynced)
        return CHECKPOINT_UNSYNCED;
    if (result == SQLITE_BUSY)
        return CHECKPOINT_BUSY;
    return result == SQLITE_OK && moved == *pages ? CHECKPOINT_DONE : CHECKPOINT_UNFINISHED;
}

void guard_extend_mirror(struct guard *guard)
{
    extend_mirror(guard, MIRROR_STEP);
}

bool guard_mirror_is_behind(const struct guard *guard)
{
    return guard->mirrored < guard->size;
}

bool guard_sees_change(struct guard *guard)
{
    struct stat status = {0};
    pthread_mutex_lock(&guard->mutex);
    fstat(guard->descriptor, &status);
    bool same = status.st_size == guard->size && same_time(status.st_ctim, guard->changed_at);
    bool changed = guard->overwritten || (!same && !guard->writing);
    pthread_mutex_unlock(&guard->mutex);
    return changed;
}

/* touch, chmod and mv also change the time. Without a mirror, the time of the last write must do.
 */
bool guard_is_overwritten(struct guard *guard)
{
    if (guard->overwritten || !guard_sees_change(guard))
        return guard->overwritten;
    struct stat status = {0};
    fstat(guard->descriptor, &status);
    bool same = status.st_size == guard->size && mirror_matches(guard, guard->mirrored) &&
                (guard->mirrored || same_time(status.st_mtim, guard->written_at));
    pthread_mutex_lock(&guard->mutex);
    guard->overwritten = !same;
    guard->changed_at = status.st_ctim;
    pthread_mutex_unlock(&guard->mutex);
    return guard->overwritten;
}
