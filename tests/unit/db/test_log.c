#include "db/check.h"
#include "db/log.h"
#include "db/sql.h"
#include "tests/unit/db/toy.h"

#define LOG GAME_DB "-wal"

static void take_steps(struct toy *toy, int count)
{
    for (int step = 0; step < count; step++) {
        entity_move(toy_ann(toy), toy->sim->home, step % TOY_ROOMS);
        toy_commit(toy);
        store_maintain(toy->store);
    }
}

/* As if any wait had passed. */
static bool checkpoint_later(struct toy *toy)
{
    toy->db->checkpoint_after = 0;
    return db_checkpoint_if_due(toy->db);
}

static void in_play_the_log_stays_too_short_for_a_shell_to_checkpoint(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    take_steps(&toy, 3 * SHELL_CHECKPOINT_PAGES);
    int64_t page_size = shell_number(GAME_DB, "PRAGMA page_size");
    assert_in_range(file_size(LOG), 1, SHELL_CHECKPOINT_PAGES * page_size);
    assert_true(store_sync(toy.store));
    toy_close(&toy);
}

static sqlite3 *oversize_the_log(struct toy *toy)
{
    sqlite3 *reader = shell_open(GAME_DB);
    shell_run(reader, "BEGIN; SELECT * FROM players");
    take_steps(toy, SHELL_CHECKPOINT_PAGES + 100);
    assert_true(toy->db->log_pages > SHELL_CHECKPOINT_PAGES);
    return reader;
}

static void a_reader_only_puts_the_checkpoint_off(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *reader = oversize_the_log(&toy);
    assert_false(checkpoint_later(&toy));
    sqlite3_close(reader);
    assert_true(checkpoint_later(&toy));
    take_steps(&toy, 1);
    assert_in_range(toy.db->log_pages, 1, 10);
    toy_close(&toy);
}

static void after_an_outside_write_no_commit_of_ours_resets_an_oversized_log(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *shell = oversize_the_log(&toy);
    /* It has committed, and is about to start its own checkpoint. */
    shell_run(shell, "COMMIT; PRAGMA wal_autocheckpoint = 0; UPDATE settings SET guests = 0");
    int pages = toy.db->log_pages;
    assert_false(checkpoint_later(&toy));
    toy_add_box(&toy, 0);
    toy_commit(&toy);
    assert_true(toy.db->log_pages > pages);
    /* Even if it is slow to start, the log is emptied under the checkpoint's own lock. */
    assert_true(checkpoint_later(&toy));
    assert_int_equal(file_size(LOG), 0);
    take_steps(&toy, 1);
    shell_run(shell, "PRAGMA wal_checkpoint");
    sqlite3_close(shell);
    assert_true(db_check(toy.db));
    toy_close(&toy);
}

static void no_other_connection_of_ours_checkpoints(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3_close(oversize_the_log(&toy));
    int64_t size = file_size(GAME_DB);
    struct db *admin = scratch_open(DB_EXISTING);
    assert_true(sql_script(admin, "UPDATE settings SET guests = 0"));
    db_close(admin);
    assert_int_equal(file_size(GAME_DB), size);
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(in_play_the_log_stays_too_short_for_a_shell_to_checkpoint),
        SCRATCH_TEST(a_reader_only_puts_the_checkpoint_off),
        SCRATCH_TEST(after_an_outside_write_no_commit_of_ours_resets_an_oversized_log),
        SCRATCH_TEST(no_other_connection_of_ours_checkpoints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
