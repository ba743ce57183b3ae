#include "store/syncer.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "common/log.h"
#include "common/memory.h"
#include "db/log.h"

/* Leaves the disk the rest of the second. */
enum { GATHER_NANOSECONDS = 700000000, NANOSECONDS = 1000000000 };

struct syncer {
    struct db *db;
    pthread_t thread;
    pthread_mutex_t syncing; /* the system reports a failure to only one of two syncs at once */
    sem_t written, hurried;
    atomic_bool unsynced, stopping;
    atomic_uint failures, failures_mended;
};

bool syncer_sync_now(struct syncer *syncer)
{
    pthread_mutex_lock(&syncer->syncing);
    int error = syncer->failures == syncer->failures_mended ? 0 : EIO;
    if (!db_sync(syncer->db)) {
        error = errno;
        syncer->failures++;
        log_line("the database could not be synced to disk: %s", strerror(error));
    }
    pthread_mutex_unlock(&syncer->syncing);
    errno = error;
    return !error;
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
            syncer_sync_now(syncer);
    }
    return NULL;
}

struct syncer *syncer_start(struct db *db)
{
    struct syncer *syncer = memory_new(1, sizeof *syncer);
    syncer->db = db;
    pthread_mutex_init(&syncer->syncing, NULL);
    sem_init(&syncer->written, 0, 0);
    sem_init(&syncer->hurried, 0, 0);
    /* Signals are for the loop. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&syncer->thread, NULL, run, syncer);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!error)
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
        syncer_sync_now(syncer);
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
