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

/* Leaves the disk the rest of the second. */
enum { GATHER_NANOSECONDS = 700000000, NANOSECONDS = 1000000000 };

struct syncer {
    const struct db *db;
    pthread_t thread;
    sem_t written, hurried;
    atomic_bool unsynced, stopping, failed;
};

static bool sync_log(const struct syncer *syncer)
{
    if (db_sync(syncer->db))
        return true;
    log_line("the database could not be synced to disk: %s", strerror(errno));
    return false;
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
        if (atomic_exchange(&syncer->unsynced, false) && !sync_log(syncer))
            syncer->failed = true;
    }
    return NULL;
}

struct syncer *syncer_start(const struct db *db)
{
    struct syncer *syncer = memory_new(1, sizeof *syncer);
    syncer->db = db;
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
        sync_log(syncer);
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

bool syncer_sync_now(struct syncer *syncer)
{
    bool synced = sync_log(syncer);
    return !atomic_exchange(&syncer->failed, false) && synced;
}
