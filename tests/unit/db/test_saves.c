#include <stdio.h>

#include "db/backup.h"
#include "db/check.h"
#include "db/rotation.h"
#include "db/saves.h"
#include "store/world_update.h"
#include "tests/unit/db/toy.h"

static void names_are_plain_short_and_not_reserved(void **state)
{
    (void)state;
    const char *good[] = {"a", "Ann's \"big\" day; 100%", "żółty", "alive"};
    const char *bad[] = {
        "",           "LIVE",
        "Autosave-1", " a",
        "a\nb",       "\x1b[31mx",
        "\xff",       "12345678901234567890123456789012345678901234567890123456789012345",
    };
    for (size_t i = 0; i < sizeof good / sizeof *good; i++)
        assert_null(save_name_fault(good[i]));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_non_null(save_name_fault(bad[i]));
}

static void only_its_owner_overwrites_a_save(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    store_begin(toy.store);
    assert_true(db_save_copy_live(toy.db, "mine", "Ann"));
    assert_true(db_save_copy_live(toy.db, "MINE", "ann"));
    assert_true(db_save_copy_live(toy.db, "ours", NULL));
    assert_false(db_save_copy_live(toy.db, "mine", "Bob"));
    assert_contains(db_fault(toy.db), "belongs to ann");
    assert_false(db_save_copy_live(toy.db, "ours", "Ann"));
    assert_true(db_save_rename(toy.db, "ours", "mine"));
    assert_true(db_save_find(toy.db, "mine (ann)", &(struct save){0}));
    assert_false(db_save_rename(toy.db, "live", "other"));
    assert_false(db_save_delete(toy.db, "Live"));
    toy_commit(&toy);
    assert_int_equal(db_save_count(toy.db, "ANN"), 1);
    assert_int_equal(db_save_count(toy.db, "Bob"), 0);
    assert_int_equal(db_save_count(toy.db, NULL), 1);
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM players"), 3);
    toy_close(&toy);
}

static void long_names_that_are_cut_alike_replace_nothing(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    store_begin(toy.store);
    for (int last = 'a'; last <= 'c'; last++) {
        struct buffer wanted = {0};
        for (int i = 1; i < LONGEST_SAVE_NAME; i++)
            buffer_add_text(&wanted, "é");
        buffer_add_char(&wanted, (char)last);
        char name[SAVE_NAME_SIZE];
        assert_true(db_save_copy_live(toy.db, buffer_text(&wanted), "Ann"));
        assert_false(db_save_choose_name(toy.db, buffer_text(&wanted), "Bob", name));
        assert_true(db_save_copy_live(toy.db, name, "Bob"));
        assert_true(db_save_copy_live(toy.db, buffer_text(&wanted), NULL));
        buffer_free(&wanted);
    }
    toy_commit(&toy);
    assert_int_equal(db_save_count(toy.db, "Ann"), 3);
    assert_int_equal(db_save_count(toy.db, "Bob"), 3);
    toy_close(&toy);
}

static void autosaves_rotate(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    store_begin(toy.store);
    for (int i = 0; i < 11; i++)
        assert_true(db_save_automatic(toy.db, 2));
    toy_commit(&toy);
    size_t count;
    struct save *saves = db_save_list(toy.db, &count);
    assert_int_equal(count, 3);
    assert_string_equal(saves[0].name, "live");
    assert_string_equal(saves[1].name, "autosave-11");
    assert_string_equal(saves[2].name, "autosave-10");
    free(saves);
    assert_true(db_check(toy.db));
    toy_close(&toy);
}

static bool restore(struct toy *toy, const char *name, struct buffer *report)
{
    assert_true(store_flush(toy->store, toy->sim));
    bool restored = world_restore_save(toy->db, store_worlds(toy->store), name, false, report);
    if (restored)
        store_note_replaced(toy->store);
    return restored;
}

static void restoring_keeps_the_game_that_it_replaces(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct buffer kept = {0};
    store_begin(toy.store);
    assert_true(db_save_copy_live(toy.db, "start", NULL));
    entity_move(toy_ann(&toy), toy.sim->home, TOY_ROOMS - 1);
    assert_true(restore(&toy, "start", &kept));
    assert_true(store_commit(toy.store, toy.sim));
    toy_reload(&toy);
    assert_int_equal(toy_ann(&toy)->cell, 0);
    assert_contains(buffer_text(&kept), "before-restore-1");
    assert_int_equal(shell_number(GAME_DB,
                                  "SELECT room FROM players WHERE save = 'before-restore-1'"
                                  " AND room_name = 'The \"Last\\Room\", é'"),
                     TOY_ROOMS);
    buffer_free(&kept);
    toy_close(&toy);
}

static void damage(const char *sql)
{
    sqlite3 *shell = shell_open(GAME_DB);
    sqlite3_db_config(shell, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    shell_run(shell, sql);
    sqlite3_close(shell);
}

static void a_damaged_save_is_refused_with_the_reason_and_kept(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"DELETE FROM entities WHERE id = 1", "area that is missing"},
        {"UPDATE entities SET cell = 4294967296 WHERE id = 2", "room that does not exist"},
        {"UPDATE entities SET kind = 'dragon' WHERE id = 2", "dragon 2 is of a kind"},
        {"UPDATE entities SET stage = 'moon' WHERE id = 1", "moon"},
        {"UPDATE entities SET attributes = '[' WHERE id = 2", "not a JSON object"},
        {"UPDATE entities SET attributes = '{\"luck\":1}' WHERE id = 2", "unknown attribute: luck"},
        {"UPDATE entities SET attributes = '{\"money\":0.5}' WHERE id = 2", "whole number"},
        {"UPDATE entities SET attributes = '{\"health\":101}' WHERE id = 2", "out of range"},
        {"UPDATE entities SET attributes = '{\"home\":0}' WHERE id = 2", "does not exist"},
        {"UPDATE entities SET attributes = '{\"home\":41}' WHERE id = 2", "does not exist"},
        {"UPDATE entities SET attributes = '{\"note\":1}' WHERE id = 2", "not a text"},
        {"UPDATE marks SET entity = 9 WHERE true", "has marks, but is missing"},
    };
    struct toy toy = toy_open();
    entity_mark(toy_ann(&toy), 1);
    struct buffer sql = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        toy_commit(&toy);
        store_begin(toy.store);
        assert_true(db_save_copy_live(toy.db, "bad", NULL));
        toy_commit(&toy);
        buffer_clear(&sql);
        buffer_format(&sql, "%s AND save_id = (SELECT max(id) FROM saves)", cases[i][0]);
        damage(buffer_text(&sql));
        store_begin(toy.store);
        assert_false(restore(&toy, "bad", &sql));
        assert_contains(store_fault(toy.store), cases[i][1]);
        assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM saves"), 2);
    }
    buffer_free(&sql);
    toy_close(&toy);
}

static void a_damaged_live_game_is_kept_for_repair(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct buffer kept = {0};
    damage("DELETE FROM entities WHERE id = 1; UPDATE saves SET edits = 1");
    assert_int_equal(store_begin(toy.store), STORE_LOCKED_GAME_EDITED);
    assert_null(store_load(toy.store));
    assert_true(store_replace_game(toy.store, toy.sim, &kept));
    toy_reload(&toy);
    toy_commit(&toy);
    assert_string_equal(buffer_text(&kept), "before-repair-1");
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM entities"), 3);
    buffer_free(&kept);
    toy_close(&toy);
}

static void a_world_is_known_by_content_and_goes_with_its_last_save(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct world *same = toy_world("Hall");
    struct world *changed = toy_world("Porch");
    assert_true(stored_world_find(toy.db, store_worlds(toy.store), same));
    assert_false(stored_world_find(toy.db, store_worlds(toy.store), changed));
    struct sim *sim = sim_new(changed, 1);
    store_begin(toy.store);
    assert_true(store_replace_game(toy.store, sim, NULL));
    assert_true(store_replace_game(toy.store, sim, NULL));
    assert_true(store_commit(toy.store, NULL));
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM worlds"), 2);
    assert_true(db_save_delete(toy.db, "before-new-game-1"));
    assert_true(db_save_delete(toy.db, "before-new-game-2"));
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM worlds"), 1);
    assert_true(db_check(toy.db));
    sim_free(sim);
    world_release(same);
    world_release(changed);
    toy_close(&toy);
}

static void backups_hold_what_was_committed(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct buffer result = {0};
    assert_false(db_backup(db_path(toy.db), "./" GAME_DB, &result));
    assert_false(db_backup(db_path(toy.db), GAME_DB "-wal", &result));
    store_begin(toy.store);
    toy_add_box(&toy, 0);
    assert_true(store_flush(toy.store, toy.sim));
    buffer_clear(&result);
    assert_true(db_backup_rotating(db_path(toy.db), ".", 2, &result));
    assert_int_equal(shell_number(buffer_text(&result), "SELECT count(*) FROM entities"), 2);
    buffer_free(&result);
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_plain_short_and_not_reserved),
        SCRATCH_TEST(only_its_owner_overwrites_a_save),
        SCRATCH_TEST(long_names_that_are_cut_alike_replace_nothing),
        SCRATCH_TEST(autosaves_rotate),
        SCRATCH_TEST(restoring_keeps_the_game_that_it_replaces),
        SCRATCH_TEST(a_damaged_save_is_refused_with_the_reason_and_kept),
        SCRATCH_TEST(a_damaged_live_game_is_kept_for_repair),
        SCRATCH_TEST(a_world_is_known_by_content_and_goes_with_its_last_save),
        SCRATCH_TEST(backups_hold_what_was_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
