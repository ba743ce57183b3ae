/* What the store does when another program uses its database. */
#include "common/memory.h"
#include "db/saves.h"
#include "tests/unit/db/round_trip.h"

/* ?1 and ?2 are entities, and ?3 a small number. Some are refused, as the dice fall. */
static const char *const random_edits[] = {
    "UPDATE things SET room = ?3 + 1 WHERE id = ?1",
    "UPDATE things SET holder_id = ?2 WHERE id = ?1",
    "UPDATE players SET room = ?3 + 1",
    "UPDATE attributes SET value = ?3 WHERE id = ?1 AND attribute IN ('money', 'home')",
    "UPDATE attributes SET value = 'note ' || ?3 WHERE id = ?1 AND attribute = 'note'",
    "UPDATE entities SET placed = ?3, due = nullif(?3, 1) WHERE id = ?1",
    "INSERT INTO things (save, kind, room) VALUES ('live', 'box', ?3 + 1)",
    "INSERT INTO things (save, kind, holder_id) VALUES ('live', 'box', ?1)",
    "DELETE FROM things WHERE id = ?1",
    "INSERT INTO marks SELECT save_id, id, ?3 FROM entities WHERE id = ?1",
    "DELETE FROM marks WHERE value = ?3",
    "DELETE FROM entity_variables WHERE entity <= ?1",
};

static void edit_at_random(const struct toy *toy, sqlite3_stmt **edits, struct random *dice)
{
    sqlite3_stmt *edit = edits[random_below(dice, COUNT_OF(random_edits))];
    sqlite3_bind_int(edit, 1, random_between(dice, 2, (int32_t)toy->sim->next_id));
    sqlite3_bind_int(edit, 2, random_between(dice, 2, (int32_t)toy->sim->next_id));
    sqlite3_bind_int(edit, 3, random_between(dice, 0, 3));
    sqlite3_step(edit);
    sqlite3_reset(edit);
}

static void reading_only_what_was_edited_gives_the_game_that_loading_would(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct random dice = {7};
    sqlite3 *shell = shell_open(GAME_DB);
    shell_run(shell, "PRAGMA synchronous = OFF");
    sqlite3_stmt *edits[COUNT_OF(random_edits)];
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_int_equal(sqlite3_prepare_v2(shell, random_edits[i], -1, &edits[i], NULL),
                         SQLITE_OK);
    int in_part = 0;
    int whole = 0;
    for (int turn = 0; turn < 300; turn++) {
        for (int i = 0; i < 4; i++)
            edit_at_random(&toy, edits, &dice);
        if (store_begin(toy.store) == STORE_LOCKED_GAME_EDITED) {
            if (store_load_edits(toy.store, toy.sim)) {
                in_part++;
            } else {
                whole++;
                toy_reload(&toy);
            }
        }
        assert_saved_as(&toy, LIVE_SAVE);
        change_something(&toy, &dice);
        toy_commit(&toy);
        assert_saved_as(&toy, LIVE_SAVE);
    }
    assert_true(in_part > 200 && whole < 20);
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        sqlite3_finalize(edits[i]);
    sqlite3_close(shell);
    toy_close(&toy);
}

static void other_edits_leave_the_game_as_it_was_until_it_is_loaded(void **state)
{
    (void)state;
    const char *const edits[] = {
        "UPDATE saves SET tick = tick + 1",
        "UPDATE saves SET edits = edits + 1", /* as after a change that ran no trigger */
        "UPDATE entities SET present = 1 WHERE name = 'Ann'",
        "DELETE FROM marks", /* more than are kept on record */
    };
    struct toy toy = open_large_game();
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        struct sim *before = store_load(toy.store);
        shell_number(GAME_DB,
                     "INSERT INTO things (save, kind, holder) VALUES ('live', 'box', 'Ann')");
        shell_number(GAME_DB, edits[i]);
        assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
        assert_false(store_load_edits(toy.store, toy.sim));
        assert_same_game(&toy, before);
        toy_reload(&toy);
        toy_commit(&toy);
    }
    toy_close(&toy);
}

static void outside_writes_are_told_apart(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    assert_false(store_outside_write(toy.store));
    shell_number(GAME_DB, "UPDATE settings SET guests = 0");
    assert_true(store_outside_write(toy.store));
    assert_int_equal(store_begin(toy.store), STORE_LOCKED_OUTSIDE_WRITE);
    toy_commit(&toy);
    assert_false(store_outside_write(toy.store));

    const char *edits[] = {
        "UPDATE players SET room = 7",
        "UPDATE attributes SET value = 5 WHERE attribute = 'money'",
        "INSERT INTO things (save, kind, holder) VALUES ('live', 'box', 'ann')",
        "DELETE FROM things",
        "INSERT INTO marks SELECT save_id, id, 3 FROM entities",
        "DELETE FROM marks",
        "UPDATE saves SET tick = 99",
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        shell_number(GAME_DB, edits[i]);
        assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
        toy_reload(&toy);
        toy_commit(&toy);
    }
    assert_int_equal(toy_ann(&toy)->cell, 6);
    assert_int_equal(entity_get(toy_ann(&toy), TOY_MONEY), 5);
    assert_int_equal(toy.sim->tick, 99);
    toy_close(&toy);
}

static void an_edit_is_not_overwritten_even_if_the_warning_is_ignored(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    shell_number(GAME_DB, "UPDATE players SET room = 7");
    assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
    entity_move(toy_ann(&toy), toy.sim->home, 1);
    assert_false(store_commit(toy.store, toy.sim));
    assert_int_equal(shell_number(GAME_DB, "SELECT room FROM players"), 7);
    toy_close(&toy);
}

static void readers_never_block_and_a_writer_is_not_waited_for(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *shell = shell_open(GAME_DB);
    shell_run(shell, "BEGIN; SELECT * FROM players");
    toy_add_box(&toy, 1);
    toy_commit(&toy);
    shell_run(shell, "COMMIT; BEGIN IMMEDIATE");
    assert_int_equal(store_begin(toy.store), STORE_UNAVAILABLE);
    assert_contains(store_fault(toy.store), "write lock");
    toy_reload(&toy);
    sqlite3_close(shell);
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reading_only_what_was_edited_gives_the_game_that_loading_would),
        SCRATCH_TEST(other_edits_leave_the_game_as_it_was_until_it_is_loaded),
        SCRATCH_TEST(outside_writes_are_told_apart),
        SCRATCH_TEST(an_edit_is_not_overwritten_even_if_the_warning_is_ignored),
        SCRATCH_TEST(readers_never_block_and_a_writer_is_not_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
