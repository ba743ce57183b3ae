/* A SQLite VFS for preloading into the server. It fails, slows down or stands still when told to,
 * and records every write and sync, from which disk.py works out what a power cut would have left.
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

/* disk.py repeats these four. */
enum file { DATABASE, LOG, OTHER };
enum deed { WROTE, TRUNCATED, BEGAN_SYNC, SYNCED, FAILED_SYNC };

struct record {
    int32_t deed, file, thread, length;
    int64_t offset;
};

/* A countdown strikes as it reaches 0. */
struct switches {
    atomic_int full;
    atomic_int writes_until_failure, syncs_until_failure, database_writes_until_cut;
    /* Counts SQLite's own syncs. The one that it strikes sets `holding`, and waits until that is
     * cleared. */
    atomic_int sqlite_syncs_until_hold, holding;
    atomic_int sync_milliseconds; /* added to each sync, and the disk does one at a time */
    atomic_int syncs_on_the_loop; /* counts up */
    atomic_int database_syncs_until_failure;
};

enum { MOST_DESCRIPTORS = 1024 };

static struct switches *switches;
static int journal;
static sqlite3_vfs *plain_vfs;
static const sqlite3_io_methods *plain_methods;
static sqlite3_io_methods methods[OTHER];

static void record(enum deed deed, enum file file, int64_t offset, const void *bytes, int length)
{
    struct record head = {(int32_t)deed, (int32_t)file, gettid(), length, offset};
    struct iovec parts[] = {{&head, sizeof head}, {(void *)bytes, (size_t)length}};
    if (writev(journal, parts, 2) < 0)
        abort();
}

static bool strikes(atomic_int *countdown)
{
    return *countdown > 0 && atomic_fetch_sub(countdown, 1) == 1;
}

static enum file file_of_descriptor(int descriptor)
{
    char link[32];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    const char *name = readlink(link, path, sizeof path - 1) > 0 ? strrchr(path, '/') : NULL;
    if (name && !strcmp(name, "/game.db"))
        return DATABASE;
    return name && !strcmp(name, "/game.db-wal") ? LOG : OTHER;
}

static enum file file_of(const sqlite3_file *file)
{
    return file->pMethods == &methods[LOG] ? LOG : DATABASE;
}

static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    if (switches->full)
        return SQLITE_FULL;
    if (strikes(&switches->writes_until_failure)) {
        errno = EIO;
        return SQLITE_IOERR_WRITE;
    }
    if (file_of(file) == DATABASE && strikes(&switches->database_writes_until_cut))
        kill(getpid(), SIGKILL);
    int result = plain_methods->xWrite(file, bytes, length, offset);
    if (result == SQLITE_OK)
        record(WROTE, file_of(file), offset, bytes, length);
    return result;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    int result = plain_methods->xTruncate(file, size);
    if (result == SQLITE_OK)
        record(TRUNCATED, file_of(file), size, NULL, 0);
    return result;
}

static int sync_file(sqlite3_file *file, int flags)
{
    if (strikes(&switches->sqlite_syncs_until_hold))
        for (switches->holding = true; switches->holding;)
            usleep(1000);
    return plain_methods->xSync(file, flags);
}

static void take_time_to_sync(void)
{
    static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;
    switches->syncs_on_the_loop += gettid() == getpid();
    if (!switches->sync_milliseconds)
        return;
    pthread_mutex_lock(&disk);
    usleep((useconds_t)switches->sync_milliseconds * 1000);
    pthread_mutex_unlock(&disk);
}

/* The next three stand in for the C library's, since the server also uses its log directly. */
ssize_t write_directly(int descriptor, const void *bytes, size_t length,
                       off_t offset) __asm__("pwrite64");
int sync_data(int descriptor) __asm__("fdatasync");
int sync_all(int descriptor) __asm__("fsync");

int sync_data(int descriptor)
{
    /* As on Linux, each descriptor of a file hears of a failure once. */
    static atomic_int failures[OTHER], heard[MOST_DESCRIPTORS];
    enum file file = file_of_descriptor(descriptor);
    if (file == OTHER) {
        take_time_to_sync();
        return (int)syscall(SYS_fsync, descriptor);
    }
    record(BEGAN_SYNC, file, 0, NULL, 0);
    take_time_to_sync();
    bool fails = strikes(&switches->syncs_until_failure) ||
                 (file == DATABASE && strikes(&switches->database_syncs_until_failure)) ||
                 syscall(SYS_fdatasync, descriptor);
    record(fails ? FAILED_SYNC : SYNCED, file, 0, NULL, 0);
    int count = atomic_fetch_add(&failures[file], fails) + fails;
    errno = EIO;
    return atomic_exchange(&heard[descriptor % MOST_DESCRIPTORS], count) == count ? 0 : -1;
}

int sync_all(int descriptor)
{
    return sync_data(descriptor);
}

ssize_t write_directly(int descriptor, const void *bytes, size_t length, off_t offset)
{
    ssize_t written = syscall(SYS_pwrite64, descriptor, bytes, length, offset);
    enum file file = file_of_descriptor(descriptor);
    if (written > 0 && file != OTHER)
        record(WROTE, file, offset, bytes, (int)written);
    return written;
}

static ssize_t write_for_sqlite(int descriptor, const void *bytes, size_t length, off_t offset)
{
    return syscall(SYS_pwrite64, descriptor, bytes, length, offset);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *flags_out)
{
    (void)vfs;
    int result = plain_vfs->xOpen(plain_vfs, name, file, flags, flags_out);
    if (result != SQLITE_OK || !(flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_WAL)))
        return result;
    sqlite3_io_methods *own = &methods[flags & SQLITE_OPEN_WAL ? LOG : DATABASE];
    /* Only once, since another thread may be using them. */
    if (!own->xWrite) {
        plain_methods = file->pMethods;
        *own = *plain_methods;
        own->xWrite = write_file;
        own->xTruncate = truncate_file;
        own->xSync = sync_file;
    }
    file->pMethods = own;
    return SQLITE_OK;
}

static int open_named_by(const char *variable, int flags)
{
    const char *path = getenv(variable);
    int descriptor = path ? open(path, flags | O_CLOEXEC) : -1;
    if (descriptor < 0)
        abort();
    return descriptor;
}

__attribute__((constructor)) static void install(void)
{
    static sqlite3_vfs vfs;
    journal = open_named_by("DISK_JOURNAL", O_WRONLY | O_APPEND);
    switches = mmap(NULL, sizeof *switches, PROT_READ | PROT_WRITE, MAP_SHARED,
                    open_named_by("DISK_SWITCHES", O_RDWR), 0);
    plain_vfs = sqlite3_vfs_find(NULL);
    plain_vfs->xSetSystemCall(plain_vfs, "pwrite64", (sqlite3_syscall_ptr)write_for_sqlite);
    vfs = *plain_vfs;
    vfs.zName = "faulty";
    vfs.xOpen = open_file;
    sqlite3_vfs_register(&vfs, true);
}
