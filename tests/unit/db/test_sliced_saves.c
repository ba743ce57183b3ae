/* A large save, copied a slice at a time while play goes on. */
#include "db/check.h"
#include "db/personal_data.h"
#include "db/save_rows.h"
#include "tests/unit/db/round_trip.h"

static void copy_a_slice(struct toy *toy)
{
    assert_in_range(store_begin(toy->store), STORE_LOCKED, STORE_LOCKED_OUTSIDE_WRITE);
    assert_true(store_advance_copy(toy->store));
    toy_commit(toy);
}

static void save_as(struct toy *toy, const char *name)
{
    assert_in_range(store_begin(toy->store), STORE_LOCKED, STORE_LOCKED_OUTSIDE_WRITE);
    assert_true(store_flush(toy->store, toy->sim) && db_save_copy_live(toy->db, name, NULL));
    toy_commit(toy);
}

static int64_t rows_of_no_save(void)
{
    return shell_number(GAME_DB, "SELECT count(*) FROM (SELECT save_id FROM entities UNION ALL"
                                 " SELECT save_id FROM marks UNION ALL"
                                 " SELECT save_id FROM entity_variables)"
                                 " WHERE save_id NOT IN (SELECT id FROM saves)");
}

static void a_save_made_in_slices_is_of_the_instant_at_which_it_is_finished(void **state)
{
    (void)state;
    struct toy toy = open_large_game();
    struct random dice = {7};
    int slices = 0;
    for (; !db_copy_is_nearly_done(toy.db); slices++) {
        assert_int_equal(store_begin(toy.store), STORE_LOCKED);
        for (int i = 0; i < 200; i++) {
            if (i == 100)
                assert_true(store_advance_copy(toy.store));
            change_something(&toy, &dice);
        }
        toy_commit(&toy);
        assert_true(db_check(toy.db));
        assert_int_equal(shell_number(GAME_DB, "SELECT count(DISTINCT save) FROM things"), 1);
    }
    assert_true(slices > 3);
    save_as(&toy, "sliced");
    assert_int_equal(rows_of_no_save(), 0);
    assert_false(db_has_unfinished_rows(toy.db));
    assert_saved_as(&toy, "sliced");

    entity_move(toy_add_box(&toy, 0), toy.sim->home, 1);
    entity_destroy(sim_entity(toy.sim, shell_number(GAME_DB, "SELECT min(id) FROM things")));
    int64_t things = shell_number(GAME_DB, "SELECT sum(id) FROM things WHERE save = 'sliced'");
    toy_commit(&toy);
    assert_int_equal(shell_number(GAME_DB, "SELECT sum(id) FROM things WHERE save = 'sliced'"),
                     things);
    toy_close(&toy);
}

static void a_copy_survives_a_rollback_and_a_rename(void **state)
{
    (void)state;
    struct toy toy = open_large_game();
    copy_a_slice(&toy);
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    assert_true(db_save_copy_live(toy.db, "lost", NULL) && store_flush(toy.store, toy.sim));
    db_rollback(toy.db);

    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    entity_move(toy_ann(&toy), toy.sim->home, 9);
    assert_true(db_account_rename(toy.db, &(struct account){.id = 1, .name = "Ann"}, "Anna"));
    toy_commit(&toy);
    toy_reload(&toy);
    save_as(&toy, "kept");
    assert_int_equal(rows_of_no_save(), 0);
    assert_saved_as(&toy, "kept");
    toy_close(&toy);
}

static void a_copy_that_an_edit_has_spoilt_is_begun_again_and_swept(void **state)
{
    (void)state;
    struct toy toy = open_large_game();
    copy_a_slice(&toy);
    shell_number(GAME_DB, "UPDATE entities SET cell = 5 WHERE name = 'Ann'");
    assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
    toy_reload(&toy);
    copy_a_slice(&toy);
    save_as(&toy, "after");
    assert_saved_as(&toy, "after");
    assert_true(rows_of_no_save() > 0);

    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    assert_true(db_save_delete(toy.db, "after"));
    int slices = 0;
    for (; db_needs_sweeping(toy.db); slices++) {
        assert_true(db_sweep(toy.db));
        assert_true(db_check(toy.db));
    }
    toy_commit(&toy);
    assert_true(slices > 3);
    assert_int_equal(rows_of_no_save(), 0);
    assert_stored(&toy);
    toy_close(&toy);
}

/* As the shell's .backup and .restore do. */
static void copy_pages(const char *from_path, const char *to_path)
{
    sqlite3 *from = shell_open(from_path);
    sqlite3 *to = shell_open(to_path);
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    assert_int_equal(sqlite3_backup_step(backup, -1), SQLITE_DONE);
    sqlite3_backup_finish(backup);
    sqlite3_close(from);
    sqlite3_close(to);
}

static void a_restored_backup_is_loaded_whole_and_its_copy_kept_in_step(void **state)
{
    (void)state;
    struct toy toy = open_large_game();
    copy_a_slice(&toy);
    copy_pages(GAME_DB, "backup.db");
    save_as(&toy, "later");
    entity_move(toy_ann(&toy), toy.sim->home, 9);
    toy_commit(&toy);

    copy_pages("backup.db", GAME_DB);
    assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
    assert_false(store_load_edits(toy.store, toy.sim));
    toy_reload(&toy);
    assert_int_equal(toy_ann(&toy)->cell, 0);
    entity_move(toy_ann(&toy), toy.sim->home, 5);
    toy_commit(&toy);
    save_as(&toy, "after");
    assert_saved_as(&toy, "after");
    toy_close(&toy);
}

static void erasing_a_person_reaches_unfinished_saves(void **state)
{
    (void)state;
    struct toy toy = open_large_game();
    copy_a_slice(&toy);
    assert_true(rows_of_no_save() > 0);
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    assert_true(db_person_erase(toy.db, &(struct account){.name = "Ann"}));
    toy_commit(&toy);
    assert_int_equal(rows_of_no_save(), 0);
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_made_in_slices_is_of_the_instant_at_which_it_is_finished),
        SCRATCH_TEST(a_copy_survives_a_rollback_and_a_rename),
        SCRATCH_TEST(a_copy_that_an_edit_has_spoilt_is_begun_again_and_swept),
        SCRATCH_TEST(a_restored_backup_is_loaded_whole_and_its_copy_kept_in_step),
        SCRATCH_TEST(erasing_a_person_reaches_unfinished_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
