#include "db/checkpoint.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/param.h>

#include "common/memory.h"
#include "common/monotonic.h"
#include "common/thread.h"
#include "db/guard.h"
#include "db/log.h"
#include "db/schema.h"
#include "db/sql.h"

enum { BUSY_RETRY_MICROSECONDS = 10000, RETRY_MICROSECONDS = 1000000 };
/* How far ahead a checkpoint counts as near: in pages, and in times as long as the last took. */
enum { NEAR_PAGES = 200, NEAR_DURATIONS = 3 };

struct checkpointer {
    /* Holds the connection that can only read, or the server's own while that is lent. */
    struct db *spare;
    struct guard *guard;
    pthread_t thread;
    bool running, may_split;
    atomic_bool has_ended;
    int ended; /* an eventfd, or -1 */

    bool wanted;
    bool others_filled_log;

    /* Set by the thread, and read once it has been joined. */
    enum checkpoint_outcome outcome;
    int64_t duration, one_sync, rested_at, retry_at;

    /* Syncs the file between the two halves of a large checkpoint. */
    pthread_t sync_thread;
    bool has_sync_thread;
    atomic_bool syncing;
};

bool checkpointer_open(struct db *db)
{
    db->checkpointer = memory_new(1, sizeof *db->checkpointer);
    db->checkpointer->guard = db->guard;
    struct db *reader = db->checkpointer->spare = sql_connect(db->path, SQLITE_OPEN_READONLY);
    /* Reading opens the log, whose name may lead elsewhere by the time of a checkpoint. */
    if (reader->failed ||
        !sql_script(reader, "PRAGMA temp_store = MEMORY; SELECT count(*) FROM sqlite_schema"))
        return db_refuse(db, "%s", db_fault(reader));
    return true;
}

static void join_sync_thread(struct checkpointer *checkpointer)
{
    if (checkpointer->has_sync_thread)
        pthread_join(checkpointer->sync_thread, NULL);
    checkpointer->has_sync_thread = false;
}

void checkpointer_free(struct db *db)
{
    if (!db->checkpointer)
        return;
    db_finish_checkpoint(db);
    join_sync_thread(db->checkpointer);
    sql_disconnect(db->checkpointer->spare);
    free(db->checkpointer);
    db->checkpointer = NULL;
}

void db_note_outside_write(struct db *db)
{
    if (log_is_long(db))
        db->checkpointer->others_filled_log = true;
}

void db_want_checkpoint(struct db *db)
{
    db->checkpointer->wanted = true;
}

static bool would_be_due(const struct db *db, int pages, int64_t time)
{
    const struct checkpointer *checkpointer = db->checkpointer;
    if (checkpointer->wanted || pages >= MOST_LOG_PAGES)
        return true;
    bool is_long = pages >= CHECKPOINT_PAGES || checkpointer->others_filled_log;
    return is_long && time >= checkpointer->rested_at;
}

bool db_checkpoint_is_near(const struct db *db, int64_t now)
{
    const struct checkpointer *checkpointer = db->checkpointer;
    return !checkpointer->running && would_be_due(db, db->log_pages + NEAR_PAGES,
                                                  now + NEAR_DURATIONS * checkpointer->duration);
}

int64_t checkpoint_rest(int64_t duration, int pages, int64_t one_sync)
{
    int64_t for_pages = duration * CHECKPOINT_PAGES / MAX(pages, CHECKPOINT_PAGES);
    int64_t for_syncs = MIN(CHECKPOINT_SYNCS * one_sync, duration);
    int64_t excess = MAX(for_pages, for_syncs) - QUICK_CHECKPOINT_MICROSECONDS;
    return CHECKPOINT_REST * MAX(excess, 0);
}

/* If this fails, or another writer gets in first, the next commit starts the log afresh instead. */
static void restart_log(struct db *lent)
{
    if (db_begin(lent) && schema_stamp_again(lent))
        db_commit(lent);
    db_rollback(lent);
}

/* Two halves cost one more sync than a whole, which a slow disk would not win back. */
static bool may_split(const struct checkpointer *checkpointer)
{
    return checkpointer->outcome != CHECKPOINT_UNSYNCED && !checkpointer->wanted &&
           checkpointer->one_sync < QUICK_CHECKPOINT_MICROSECONDS;
}

/* Of `db`, the thread uses only the guard, the checkpointer and the count of pages. */
static void *run(void *context)
{
    struct db *db = context;
    struct checkpointer *checkpointer = db->checkpointer;
    int64_t start = monotonic_microseconds();
    int pages = 0;
    enum checkpoint_outcome outcome =
        guard_checkpoint(db->guard, checkpointer->may_split ? MOST_PAGES_TO_SYNC : INT_MAX, &pages);
    int64_t moved_at = monotonic_microseconds();
    if (outcome == CHECKPOINT_DONE) {
        db->log_pages = 0;
        restart_log(checkpointer->spare);
    }
    int64_t end = monotonic_microseconds();
    if (outcome == CHECKPOINT_BUSY) {
        checkpointer->retry_at = end + BUSY_RETRY_MICROSECONDS; /* a writer is soon done */
    } else if (outcome != CHECKPOINT_UNSYNCED) {
        checkpointer->duration = end - start;
        checkpointer->one_sync = end - (outcome == CHECKPOINT_DONE ? moved_at : start);
        checkpointer->rested_at =
            end + checkpoint_rest(checkpointer->duration, pages, checkpointer->one_sync);
        checkpointer->retry_at = outcome == CHECKPOINT_DONE ? 0 : end + RETRY_MICROSECONDS;
    }
    checkpointer->outcome = outcome;
    checkpointer->has_ended = true;
    if (checkpointer->ended >= 0)
        eventfd_write(checkpointer->ended, 1);
    return NULL;
}

static void *sync_file(void *context)
{
    struct checkpointer *checkpointer = context;
    guard_sync(checkpointer->guard);
    checkpointer->syncing = false;
    return NULL;
}

/* Without a thread, the second half does all the syncing. */
static void start_sync_thread(struct checkpointer *checkpointer)
{
    checkpointer->syncing = true;
    checkpointer->has_sync_thread =
        thread_start(&checkpointer->sync_thread, sync_file, checkpointer);
    if (!checkpointer->has_sync_thread)
        checkpointer->syncing = false;
}

bool db_start_checkpoint(struct db *db, int64_t now, int ended)
{
    struct checkpointer *checkpointer = db->checkpointer;
    if (checkpointer->running || checkpointer->syncing || db->in_transaction ||
        now < checkpointer->retry_at || !would_be_due(db, db->log_pages, now) ||
        log_is_cut_short(db))
        return false;
    join_sync_thread(checkpointer);
    checkpointer->may_split = may_split(checkpointer);
    checkpointer->ended = ended;
    checkpointer->has_ended = false;
    sql_exchange_connections(db, checkpointer->spare);
    checkpointer->running = true;
    if (!thread_start(&checkpointer->thread, run, db)) {
        /* Better to keep everyone waiting than to let the log grow without end. */
        checkpointer->thread = pthread_self();
        run(db);
    }
    return true;
}

bool db_is_checkpointing(const struct db *db)
{
    return db->checkpointer && db->checkpointer->running;
}

bool db_checkpoint_has_ended(const struct db *db)
{
    return !db_is_checkpointing(db) || db->checkpointer->has_ended;
}

bool db_finish_checkpoint(struct db *db)
{
    if (!db_is_checkpointing(db))
        return false;
    assert(!db->in_transaction);
    struct checkpointer *checkpointer = db->checkpointer;
    if (!pthread_equal(checkpointer->thread, pthread_self()))
        pthread_join(checkpointer->thread, NULL);
    checkpointer->running = false;
    sql_exchange_connections(db, checkpointer->spare);
    if (checkpointer->outcome == CHECKPOINT_UNSYNCED)
        start_sync_thread(checkpointer);
    if (checkpointer->outcome != CHECKPOINT_DONE)
        return false;
    checkpointer->wanted = checkpointer->others_filled_log = false;
    return true;
}
