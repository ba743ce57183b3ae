#include "store/syncer.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/thread.h"
#include "db/log.h"
#include "db/watch.h"

/* Leaves the disk the rest of the second. */
enum { GATHER_NANOSECONDS = 700000000, NANOSECONDS = 1000000000 };
/* The loop looks at the file four times a second. */
enum { LOOP_PATIENCE_SECONDS = 5 };

struct syncer {
    struct db *db;
    pthread_t thread, loop;
    /* The system reports a failure to only one of two syncs at once. Also held while the
     * database's connection is exchanged. */
    pthread_mutex_t syncing;
    pthread_cond_t checked; /* the loop has looked at the file */
    atomic_bool misplaced;  /* and could not put it right */
    sem_t written, hurried;
    atomic_bool unsynced, stopping;
    atomic_uint failures, failures_mended, failures_in_a_row;
};

/* With the mutex held. Returns 0 or an errno. */
static int sync_log(struct syncer *syncer)
{
    int error = syncer->failures == syncer->failures_mended ? 0 : EIO;
    if (!db_sync(syncer->db)) {
        error = errno;
        syncer->failures++;
        syncer->failures_in_a_row++;
        log_line("the database could not be synced to disk: %s", strerror(error));
    }
    if (!error)
        syncer->failures_in_a_row = 0;
    return error;
}

static void sync_unasked(struct syncer *syncer)
{
    pthread_mutex_lock(&syncer->syncing);
    sync_log(syncer);
    pthread_mutex_unlock(&syncer->syncing);
}

/* With the mutex held. A file that has just gone is about to be written again, with every commit so
 * far and synced, so another thread waits for that. */
static bool comes_into_place(struct syncer *syncer)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec += LOOP_PATIENCE_SECONDS;
    while (!db_is_in_place(syncer->db)) {
        if (syncer->misplaced || pthread_equal(pthread_self(), syncer->loop))
            return false;
        if (pthread_cond_clockwait(&syncer->checked, &syncer->syncing, CLOCK_MONOTONIC, &until))
            return db_is_in_place(syncer->db);
    }
    return true;
}

bool syncer_sync_now(struct syncer *syncer)
{
    pthread_mutex_lock(&syncer->syncing);
    int error = sync_log(syncer);
    if (!error && !comes_into_place(syncer))
        error = ENOENT;
    pthread_mutex_unlock(&syncer->syncing);
    errno = error;
    return !error;
}

bool syncer_is_failing(const struct syncer *syncer)
{
    enum { MOST_IN_A_ROW = 3 };
    return syncer->failures_in_a_row >= MOST_IN_A_ROW;
}

bool syncer_write_again(struct syncer *syncer, struct buffer *kept)
{
    pthread_mutex_lock(&syncer->syncing);
    bool written = db_write_again(syncer->db, kept);
    if (written) {
        syncer->failures_mended = syncer->failures;
        syncer->failures_in_a_row = 0;
    }
    pthread_mutex_unlock(&syncer->syncing);
    return written;
}

/* Without the mutex, which would hold the loop up for a sync. A waiter that misses this call hears
 * the next. */
void syncer_note_check(struct syncer *syncer, bool in_place)
{
    syncer->misplaced = !in_place;
    pthread_cond_broadcast(&syncer->checked);
}

static void gather_commits(struct syncer *syncer)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += GATHER_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    sem_clockwait(&syncer->hurried, CLOCK_MONOTONIC, &until);
}

static void *run(void *context)
{
    struct syncer *syncer = context;
    while (!syncer->stopping) {
        sem_wait(&syncer->written);
        gather_commits(syncer);
        if (atomic_exchange(&syncer->unsynced, false))
            sync_unasked(syncer);
    }
    return NULL;
}

struct syncer *syncer_start(struct db *db)
{
    struct syncer *syncer = memory_new(1, sizeof *syncer);
    syncer->db = db;
    syncer->loop = pthread_self();
    pthread_mutex_init(&syncer->syncing, NULL);
    pthread_cond_init(&syncer->checked, NULL);
    sem_init(&syncer->written, 0, 0);
    sem_init(&syncer->hurried, 0, 0);
    if (thread_start(&syncer->thread, run, syncer))
        return syncer;
    free(syncer);
    return NULL;
}

void syncer_stop(struct syncer *syncer)
{
    syncer->stopping = true;
    sem_post(&syncer->written);
    sem_post(&syncer->hurried);
    pthread_join(syncer->thread, NULL);
    if (syncer->unsynced)
        sync_unasked(syncer);
    pthread_cond_destroy(&syncer->checked);
    pthread_mutex_destroy(&syncer->syncing);
    sem_destroy(&syncer->written);
    sem_destroy(&syncer->hurried);
    free(syncer);
}

void syncer_note_commit(struct syncer *syncer)
{
    if (!atomic_exchange(&syncer->unsynced, true))
        sem_post(&syncer->written);
}

void syncer_hurry(struct syncer *syncer)
{
    sem_post(&syncer->hurried);
}

bool syncer_mend(struct syncer *syncer)
{
    unsigned failures = syncer->failures;
    if (failures == syncer->failures_mended)
        return true;
    if (db_in_transaction(syncer->db) || !db_rewrite_log(syncer->db))
        return false;
    syncer->failures_mended = failures;
    syncer_note_commit(syncer);
    return true;
}
