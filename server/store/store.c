#include "store/store.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/monotonic.h"
#include "db/checkpoint.h"
#include "db/log.h"
#include "db/status.h"
#include "store/best_scores.h"
#include "store/keeper.h"
#include "store/repair.h"
#include "store/saved_game.h"
#include "store/syncer.h"

enum { STATUS_SECONDS = 2 };

struct store {
    struct db *db;
    struct syncer *syncer;
    struct keeper keeper;
    struct world_cache worlds;
    bool hurried; /* the syncer, for the coming checkpoint */

    struct save live;     /* as last read or written; its id is 0 when there is none */
    bool stale;           /* the game in memory is no longer the one in the database */
    bool kinds_described; /* for the world of `live`, by this program */
    bool may_be_copying;  /* which spares most commits from looking for an unfinished copy */
    int64_t schema;       /* the db_schema_changes() at which `live` was last loaded or replaced */
    int64_t version;      /* of outside writes, as of our last commit */
    int64_t commits_seen; /* the db_commit_count() at which `version` was known to hold */

    struct transaction {
        int64_t version;
        int64_t changes_before;
        size_t scores_written;
        bool open;             /* still, if it failed or the caller rolled it back */
        bool outdated_by_edit; /* the game in memory, and by nothing else */
        bool replaced;         /* `live`, so the old game's changes no longer apply */
    } transaction;

    struct server_status status;
    int64_t status_written_at;
    int64_t commit_count, commit_microseconds; /* since then */
};

struct store *store_open(const char *path, struct buffer *fault)
{
    struct db *db = db_open(path, DB_SERVE, fault);
    struct syncer *syncer = db ? syncer_start(db) : NULL;
    if (!syncer) {
        if (db)
            buffer_add_text(fault, "no thread could be started to sync the database");
        db_close(db);
        return NULL;
    }
    struct store *store = memory_new(1, sizeof *store);
    store->db = db;
    store->syncer = syncer;
    store->may_be_copying = true;
    /* If this fails, on a full disk say, the files serve until the next start. */
    stored_worlds_upgrade(db, &store->worlds);
    store->version = db_outside_version(db);
    store->commits_seen = UNKNOWN_COMMIT_COUNT;
    store->status = (struct server_status){.pid = getpid(), .started_at = time(NULL)};
    return store;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    syncer_stop(store->syncer);
    db_close(store->db);
    keeper_free(&store->keeper);
    world_cache_free(&store->worlds);
    free(store);
}

struct db *store_db(struct store *store)
{
    return store->db;
}

const char *store_fault(const struct store *store)
{
    return db_fault(store->db);
}

bool store_has_game(struct store *store)
{
    /* A game that cannot be read is not a reason to start another. */
    return db_save_find(store->db, LIVE_SAVE, &(struct save){0}) || db_failed(store->db);
}

struct world_cache *store_worlds(struct store *store)
{
    return &store->worlds;
}

static struct sim *load(struct store *store)
{
    struct db *db = store->db;
    bool joined = db_in_transaction(db);
    if (!joined && !db_begin_reading(db))
        return NULL;
    struct save live;
    int64_t schema = db_schema_changes(db);
    struct sim *sim =
        db_save_find(db, LIVE_SAVE, &live) ? saved_game_read(db, &store->worlds, &live) : NULL;
    if (!joined)
        db_rollback(db);
    if (!sim)
        return NULL;
    sim->read_scores = best_scores_read;
    sim->score_source = db;
    store->live = live;
    store->schema = schema;
    store->may_be_copying = true; /* a backup can bring an unfinished copy back with it */
    store->stale = store->transaction.replaced = false;
    store->transaction.scores_written = 0;
    return sim;
}

struct sim *store_load(struct store *store)
{
    struct sim *sim = load(store);
    if ((sim && saved_game_can_go_on(store->db, sim)) || !repair_counters(store->db))
        return sim;
    sim_free(sim);
    return load(store);
}

static bool live_was_edited(struct store *store)
{
    struct save now = {0};
    db_save_find(store->db, LIVE_SAVE, &now);
    return store->live.id && (now.id != store->live.id || now.edits != store->live.edits);
}

/* Triggers count the edits, but none runs for the shell's .restore, or while they are dropped. */
static bool edits_may_be_uncounted(struct store *store)
{
    return store->live.id && db_schema_changes(store->db) != store->schema;
}

static bool refuse_unhealthy(struct store *store)
{
    db_rollback(store->db); /* or an earlier failure would stand as the fault */
    if (store_is_in_place(store))
        return db_refuse(store->db, "the disk keeps failing");
    return db_refuse(store->db, "%s", buffer_text(&store->keeper.trouble));
}

/* Asking SQLite costs a statement, which is spared if nobody has committed since it was asked. */
static int64_t outside_version(struct store *store)
{
    int64_t commits = db_commit_count(store->db);
    if (commits == store->commits_seen && commits != UNKNOWN_COMMIT_COUNT)
        return store->version;
    int64_t version = db_outside_version(store->db);
    if (version == store->version)
        store->commits_seen = commits;
    return version;
}

enum store_lock store_begin(struct store *store)
{
    if (db_in_transaction(store->db))
        return STORE_LOCKED;
    if (!store_is_healthy(store)) {
        refuse_unhealthy(store);
        return STORE_UNAVAILABLE;
    }
    if (!db_begin(store->db))
        return STORE_UNAVAILABLE;
    bool rolled_back = store->transaction.open;
    if (rolled_back) { /* what that transaction wrote of these must be written again */
        store->live.clock = (struct save_clock){0};
        store->kinds_described = false;
    }
    store->transaction = (struct transaction){.version = outside_version(store),
                                              .changes_before = db_rows_changed(store->db),
                                              .open = true};
    bool outside_write = store->transaction.version != store->version;
    if (outside_write)
        db_note_outside_write(store->db);
    bool edited = (outside_write || rolled_back) && live_was_edited(store);
    bool uncounted = outside_write && edits_may_be_uncounted(store);
    bool copying = store->may_be_copying && db_copy_find(store->db, &(struct unfinished_copy){0});
    if (db_failed(store->db)) {
        db_rollback(store->db);
        return STORE_UNAVAILABLE;
    }
    store->may_be_copying = copying;
    store->transaction.outdated_by_edit = edited && !uncounted && !store->stale && !rolled_back;
    store->stale |= edited || uncounted;
    if (store->stale)
        return STORE_LOCKED_GAME_EDITED;
    return outside_write ? STORE_LOCKED_OUTSIDE_WRITE : STORE_LOCKED;
}

/* SQL may have moved the next id on, by adding entities. */
static bool has_same_world_and_clock(const struct save *was, const struct save *now)
{
    return now->id == was->id && now->world_id == was->world_id &&
           now->clock.tick == was->clock.tick && now->clock.random == was->clock.random &&
           now->clock.next_id >= was->clock.next_id;
}

bool store_load_edits(struct store *store, struct sim *sim)
{
    struct save now;
    if (!store->transaction.outdated_by_edit || !db_save_find(store->db, LIVE_SAVE, &now) ||
        !has_same_world_and_clock(&store->live, &now) ||
        !saved_game_read_edits(store->db, &now, store->live.edits, sim))
        return false;
    store->live = now;
    store->stale = store->transaction.outdated_by_edit = false;
    return true;
}

bool store_outside_write(struct store *store)
{
    /* The connection that stands in during a checkpoint has a count of its own. */
    if (db_in_transaction(store->db) || db_is_checkpointing(store->db))
        return false;
    return outside_version(store) != store->version;
}

static bool write_scores(struct store *store, const struct sim *sim)
{
    for (size_t *next = &store->transaction.scores_written; *next < sim->score_count; ++*next)
        best_scores_add(store->db, sim, &sim->scores[*next]);
    return !db_failed(store->db);
}

/* Also keeps `saved_at` true to the second. */
static bool write_clock(struct store *store, const struct sim *sim)
{
    struct save_clock clock = saved_game_clock(sim);
    int64_t now = time(NULL);
    if (!memcmp(&clock, &store->live.clock, sizeof clock) &&
        (!sim->changed || now == store->live.saved_at))
        return true;
    store->live.clock = clock;
    store->live.saved_at = now;
    return db_save_set_clock(store->db, store->live.id, &clock);
}

static bool describe_kinds(struct store *store, const struct sim *sim)
{
    if (store->kinds_described || !sim->changed)
        return true;
    store->kinds_described = true;
    return stored_world_describe_kinds(store->db, store->live.world_id, sim->world);
}

static bool is_locked(struct store *store)
{
    return db_in_transaction(store->db) || db_refuse(store->db, "the write lock is not held");
}

static bool keep_copy_in_step(struct store *store, const struct sim *sim)
{
    struct unfinished_copy copy;
    if (!store->may_be_copying || !sim->changed || !db_copy_find(store->db, &copy))
        return !db_failed(store->db);
    return saved_game_write_changes_to_copy(store->db, copy, sim);
}

bool store_advance_copy(struct store *store)
{
    store->may_be_copying = true;
    return is_locked(store) && db_copy_advance(store->db);
}

bool store_flush(struct store *store, const struct sim *sim)
{
    if (!is_locked(store) || !write_scores(store, sim))
        return false;
    if (store->transaction.replaced)
        return true;
    if (store->stale || !store->live.id)
        return !sim->changed || db_refuse(store->db, "the game in the database has been changed");
    return describe_kinds(store, sim) && saved_game_write_changes(store->db, store->live.id, sim) &&
           keep_copy_in_step(store, sim) && write_clock(store, sim);
}

static bool has_written(const struct store *store)
{
    return db_rows_changed(store->db) != store->transaction.changes_before;
}

/* After the first time, only along with other changes, so that an idle server writes nothing. */
static void write_status(struct store *store)
{
    int64_t now = time(NULL);
    bool due = !store->status.commit_microseconds ||
               llabs(now - store->status_written_at) >= STATUS_SECONDS;
    if (store->status_written_at && !(due && has_written(store)))
        return;
    if (store->commit_count)
        store->status.commit_microseconds = store->commit_microseconds / store->commit_count;
    store->commit_count = store->commit_microseconds = 0;
    store->status_written_at = now;
    db_status_write(store->db, &store->status);
}

static bool give_up(struct store *store)
{
    db_rollback(store->db);
    db_want_checkpoint(store->db); /* on a full disk, the log can then use its space again */
    store->stale = store->live.id;
    return false;
}

bool store_commit(struct store *store, const struct sim *sim)
{
    int64_t start = monotonic_microseconds();
    if (!is_locked(store) || (sim && !store_flush(store, sim)))
        return give_up(store);
    write_status(store);
    bool written = has_written(store);
    if (!db_commit(store->db))
        return give_up(store);
    store->transaction.open = false;
    /* Only now, so that requests whose answers were rolled back are looked at again. */
    store->version = store->transaction.version;
    store->commits_seen = db_commit_count_after_own(store->db);
    if (written) {
        store->commit_count++;
        store->commit_microseconds += monotonic_microseconds() - start;
        syncer_note_commit(store->syncer);
    }
    return true;
}

void store_maintain(struct store *store, int checkpoint_ended)
{
    if (!store_is_in_place(store) || !syncer_mend(store->syncer))
        return;
    int64_t now = monotonic_microseconds();
    bool near = db_checkpoint_is_near(store->db, now);
    bool started = near && db_start_checkpoint(store->db, now, checkpoint_ended);
    if (near && !started && !store->hurried)
        syncer_hurry(store->syncer);
    store->hurried = near && !started;
}

bool store_keep_file(struct store *store, const struct sim *sim)
{
    enum keeper_result result =
        keeper_check(&store->keeper, store->db, store->syncer, &store->worlds, sim);
    syncer_note_check(store->syncer, result != KEEPER_FAILED);
    /* The new connection counts outside writes afresh, and the old one may have missed the last. */
    if (result == KEEPER_WROTE_AGAIN) {
        store->version = -1;
        store->schema++; /* SQLite counts the making of a copy as one change of its schema */
        store->commits_seen = UNKNOWN_COMMIT_COUNT;
    }
    return result != KEEPER_FAILED || refuse_unhealthy(store);
}

bool store_is_in_place(const struct store *store)
{
    return !store->keeper.trouble.length;
}

bool store_is_healthy(const struct store *store)
{
    return store_is_in_place(store) && !syncer_is_failing(store->syncer);
}

bool store_sync(struct store *store)
{
    return syncer_sync_now(store->syncer);
}

bool store_replace_game(struct store *store, const struct sim *sim, struct buffer *kept)
{
    struct db *db = store->db;
    if (!is_locked(store) || !db_save_retire_live(db, store->stale ? "repair" : "new-game", kept) ||
        !saved_game_write(db, &store->worlds, LIVE_SAVE, sim) ||
        !db_save_find(db, LIVE_SAVE, &store->live))
        return false;
    store->schema = db_schema_changes(db);
    store->stale = false;
    store->transaction.replaced = store->kinds_described = true;
    return true;
}

void store_note_replaced(struct store *store)
{
    store->stale = store->transaction.replaced = true;
}

void store_note_carried(struct store *store, struct sim *sim)
{
    sim_forget_changes(sim);
    sim->read_scores = best_scores_read;
    sim->score_source = store->db;
    store->transaction.scores_written = 0;
    db_save_find(store->db, LIVE_SAVE, &store->live);
}
