#include "store/keeper.h"

#include "common/log.h"
#include "common/monotonic.h"
#include "db/watch.h"
#include "store/saved_game.h"

/* A try copies the whole database, so the waits between are long enough for chat to go on. */
enum { SHORTEST_WAIT_MICROSECONDS = 500000, WAIT_PER_TRY = 10 };

static bool rescue_game(struct db *db, struct world_cache *worlds, const struct sim *sim,
                        struct buffer *copy)
{
    struct db *game = db_open_scratch();
    bool written = db_begin(game) && saved_game_write(game, worlds, LIVE_SAVE, sim) &&
                   db_commit(game) && db_write_rescue(db, game, copy);
    db_close(game);
    return written;
}

static bool rescue(struct db *db, struct world_cache *worlds, const struct sim *sim)
{
    struct buffer copy = {0};
    bool rescued = true;
    if (db_write_rescue(db, db, &copy))
        log_line("all that it held is kept in %s, for \"rookery-admin recover\"", copy.data);
    else if (sim && rescue_game(db, worlds, sim, &copy))
        log_line("the game, without its accounts, is kept in %s, for \"rookery-admin import\"",
                 copy.data);
    else
        rescued = false;
    buffer_free(&copy);
    return rescued;
}

static void report_failure(struct keeper *keeper, struct db *db, const char *what)
{
    if (!keeper->trouble.length)
        log_line("the database %s %s, and cannot be written again: %s", db_path(db), what,
                 db_fault(db));
    /* Players are shown this, so it holds no path. */
    buffer_clear(&keeper->trouble);
    buffer_format(&keeper->trouble, "its file %s", what);
}

enum keeper_result keeper_check(struct keeper *keeper, struct db *db, struct syncer *syncer,
                                struct world_cache *worlds, const struct sim *sim)
{
    const char *what = db_displacement(db);
    if (!what) {
        buffer_clear(&keeper->trouble);
        keeper->rescued = false;
        db_prepare_for_trouble(db);
        return KEEPER_IN_PLACE;
    }
    int64_t start = monotonic_microseconds();
    if (keeper->trouble.length && start < keeper->next_try)
        return KEEPER_FAILED;

    if (!keeper->trouble.length && db_dropped_outside_write(db))
        log_line("another program wrote to the database just as it %s. That write could have "
                 "damaged it, and is left out",
                 what);
    struct buffer kept = {0};
    bool written = syncer_write_again(syncer, &kept);
    if (written) {
        log_line("the database %s, so all that it held has been written to %s again", what,
                 db_path(db));
        buffer_clear(&keeper->trouble);
        keeper->rescued = false;
    } else {
        report_failure(keeper, db, what);
        if (!keeper->rescued)
            keeper->rescued = rescue(db, worlds, sim);
    }
    if (kept.length)
        log_line("the file that had taken its place is now %s. To go back to a backup, stop the "
                 "server and run \"rookery-admin recover BACKUP\"",
                 buffer_text(&kept));
    buffer_free(&kept);
    int64_t end = monotonic_microseconds();
    keeper->next_try = end + SHORTEST_WAIT_MICROSECONDS + WAIT_PER_TRY * (end - start);
    return written ? KEEPER_WROTE_AGAIN : KEEPER_FAILED;
}

void keeper_free(struct keeper *keeper)
{
    buffer_free(&keeper->trouble);
}
