#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "db/check.h"
#include "db/personal_data.h"
#include "db/save_rows.h"
#include "db/sql.h"
#include "store/saved_game.h"
#include "tests/unit/db/toy.h"

static void describe_list(struct buffer *out, struct entity *list)
{
    EACH_ENTITY (entity, list)
        buffer_format(out, " %" PRId64, entity->id);
    buffer_add_char(out, ';');
}

static int64_t id_of(const struct entity *entity)
{
    return entity ? entity->id : 0;
}

static char *describe(struct buffer *out, const struct sim *sim)
{
    buffer_format(out, "%" PRId64 " %" PRId64 " %" PRIu64 "\n", sim->tick, sim->next_id,
                  sim->random.state);
    for (struct entity *it = sim->entities; it; it = it->by_id.next) {
        int64_t fields[] = {it->id,  id_of(it->area),  it->cell,    id_of(it->holder), it->placed,
                            it->due, id_of(it->focus), it->present, it->guest};
        buffer_format(out, "%s %s", it->kind->name, it->name ? it->name : "");
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
            buffer_format(out, " %" PRId64, fields[i]);
        for (int i = 0; i < (int)it->kind->attribute_count; i++) {
            if (i == TOY_NOTE)
                buffer_format(out, " <%s>", entity_text(it, i));
            else
                buffer_format(out, " %" PRId64, entity_get(it, i));
        }
        for (int32_t mark = 0; mark < TOY_ROOMS; mark++)
            buffer_add_char(out, marks_have(&it->marks, mark) ? 'x' : '.');
        buffer_format(out, " %" PRId64, variables_get(&it->variables, "count"));
        describe_list(out, it->contents);
    }
    for (int32_t cell = 0; cell < TOY_ROOMS; cell++) {
        describe_list(out, area_cell(sim->home, cell)->players);
        describe_list(out, area_cell(sim->home, cell)->others);
    }
    return buffer_text(out);
}

/* It frees `loaded`. */
static void assert_same_game(struct toy *toy, struct sim *loaded)
{
    struct buffer expected = {0};
    struct buffer found = {0};
    assert_non_null(loaded);
    assert_string_equal(describe(&found, loaded), describe(&expected, toy->sim));
    sim_free(loaded);
    buffer_free(&expected);
    buffer_free(&found);
}

static void assert_stored(struct toy *toy)
{
    assert_same_game(toy, store_load(toy->store));
}

static void assert_saved_as(struct toy *toy, const char *name)
{
    assert_same_game(toy, saved_game_read_named(toy->db, store_worlds(toy->store), name));
}

/* Any but the area; a new box if the draw has been destroyed. */
static struct entity *draw_entity(struct toy *toy, struct random *dice)
{
    struct entity *drawn =
        sim_entity(toy->sim, random_between(dice, 2, (int32_t)toy->sim->next_id));
    return drawn ? drawn : toy_add_box(toy, 0);
}

static void change_presence(struct toy *toy, struct random *dice)
{
    char name[] = {'P', (char)('a' + random_below(dice, 4)), '\0'};
    struct entity *player = sim_player(toy->sim, name);
    if (!player)
        player = entity_spawn_player(toy->sim, name, random_chance(dice, 50));
    entity_set_present(player, random_chance(dice, 50));
    entity_set_focus(player, random_chance(dice, 50) ? toy->sim->home : NULL);
}

static void change_something(struct toy *toy, struct random *dice)
{
    struct entity *it = draw_entity(toy, dice);
    struct entity *other = draw_entity(toy, dice);
    int32_t cell = random_between(dice, 0, TOY_ROOMS - 1);
    switch (random_below(dice, 13)) {
    case 0:
        entity_move(it, cell ? toy->sim->home : NULL, cell);
        break;
    case 1:
        if (!it->name && !it->contents && it != other)
            entity_hand_to(it, other);
        break;
    case 2:
        entity_set(it, cell % TOY_NUMBER_COUNT, (cell % 3 - 1) * (int64_t)(dice->state >> 1));
        break;
    case 3:
        entity_think_in(it, cell);
        break;
    case 4:
        entity_mark(it, cell);
        break;
    case 5:
        entity_clear_marks(it);
        break;
    case 6:
        entity_destroy(it);
        break;
    case 7:
        sim_advance(toy->sim, toy->sim->tick + random_below(&toy->sim->random, 5), SIZE_MAX);
        break;
    case 8:
        change_presence(toy, dice);
        break;
    case 9:
        entity_set(it, TOY_HOME, cell % 3 - 1);
        break;
    case 10:
        entity_set_text(it, TOY_NOTE, (const char *[]){"", "1", "\"Żółw\"\n\\"}[cell % 3]);
        break;
    case 11:
        entity_set_variable(it, "count", cell % 3);
        break;
    default:
        assert_true(store_flush(toy->store, toy->sim));
    }
}

static void any_run_of_changes_reads_back_the_same(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct random dice = {7};
    for (int turn = 0; turn < 200; turn++) {
        assert_int_equal(store_begin(toy.store), STORE_LOCKED);
        for (uint32_t changes = random_below(&dice, 12); changes; changes--)
            change_something(&toy, &dice);
        toy_commit(&toy);
        assert_stored(&toy);
    }
    assert_true(db_check(toy.db));
    toy_close(&toy);
}

enum { MANY_BOXES = 1200 };

/* Too large for one slice. */
static struct toy open_large_game(void)
{
    struct toy toy = toy_open();
    for (int i = 0; i < MANY_BOXES; i++) {
        struct entity *box = toy_add_box(&toy, i % TOY_ROOMS);
        for (int mark = 0; mark < TOY_ROOMS / 2; mark++)
            entity_mark(box, mark);
        entity_set_variable(box, "count", i % 2);
    }
    toy_commit(&toy);
    assert_false(db_copy_is_nearly_done(toy.db));
    return toy;
}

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

static void attributes_are_stored_by_their_type(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    assert_true(shell_number(GAME_DB, "SELECT attributes = '{\"health\":100}' FROM entities"
                                      " WHERE name = 'Ann'"));
    assert_int_equal(store_begin(toy.store), STORE_LOCKED);
    entity_set(toy_ann(&toy), TOY_UNSEEN, 0);
    entity_set(toy_ann(&toy), TOY_HOME, 0);
    entity_set_text(toy_ann(&toy), TOY_NOTE, "a\x1b[2J\xff");
    toy_commit(&toy);
    assert_true(shell_number(GAME_DB, "SELECT json_group_object(attribute, value) ="
                                      " '{\"health\":100,\"home\":1,\"money\":0,\"note\":\"a�\"}'"
                                      " FROM attributes"));
    shell_number(GAME_DB, "UPDATE attributes SET value = iif(attribute = 'note', 'b' || char(7),"
                          " NULL) WHERE attribute IN ('home', 'note')");
    toy_reload(&toy);
    assert_int_equal(entity_get(toy_ann(&toy), TOY_UNSEEN), 0);
    assert_int_equal(entity_room(toy_ann(&toy), TOY_HOME), NO_ROOM);
    assert_string_equal(entity_text(toy_ann(&toy), TOY_NOTE), "b");
    toy_close(&toy);
}

static void an_idle_turn_writes_nothing_and_a_step_one_page(void **state)
{
    (void)state;
    enum { STEPS = 100, SLACK_FOR_THE_TIME_OF_DAY = 20 };
    struct toy toy = toy_open();
    int before = toy.db->log_pages;
    toy_commit(&toy);
    assert_int_equal(toy.db->log_pages, before);
    for (int step = 1; step <= STEPS; step++) {
        entity_move(toy_ann(&toy), toy.sim->home, step % TOY_ROOMS);
        toy_commit(&toy);
    }
    assert_in_range(toy.db->log_pages - before, STEPS, STEPS + SLACK_FOR_THE_TIME_OF_DAY);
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

static void lose_a_big_turn(struct toy *toy, const char *cause)
{
    assert_int_equal(store_begin(toy->store), STORE_LOCKED);
    entity_move(toy_ann(toy), toy->sim->home, 5);
    score_record(toy->sim, "Ann", "toy", 1, 1);
    for (int i = 0; i < 2000; i++)
        toy_add_box(toy, 1);
    assert_false(store_commit(toy->store, toy->sim));
    assert_contains(store_fault(toy->store), cause);
}

static void assert_play_resumes_as_before(struct toy *toy)
{
    assert_int_equal(store_begin(toy->store), STORE_LOCKED_GAME_EDITED);
    toy_reload(toy);
    assert_int_equal(toy_ann(toy)->cell, 0);
    toy_add_box(toy, 1);
    toy_commit(toy);
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM things"), 1);
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM scores"), 0);
    assert_true(db_check(toy->db));
    toy_close(toy);
}

static void a_full_disk_loses_the_whole_turn_and_no_more(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    assert_true(sql_script(toy.db, "PRAGMA max_page_count = 1"));
    lose_a_big_turn(&toy, "the disk is full");
    assert_true(sql_script(toy.db, "PRAGMA max_page_count = 100000"));
    assert_play_resumes_as_before(&toy);
}

static void so_does_a_write_that_fails_halfway(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_size(GAME_DB "-wal") + 5000, usual.rlim_max});
    lose_a_big_turn(&toy, "I/O error");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_play_resumes_as_before(&toy);
}

static void a_turn_that_was_rolled_back_is_written_by_the_next(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    store_begin(toy.store);
    toy_add_box(&toy, 1);
    assert_true(store_flush(toy.store, toy.sim));
    db_rollback(toy.db);
    toy_commit(&toy);
    assert_int_equal(shell_number(GAME_DB, "SELECT next_id FROM saves"), toy.sim->next_id);
    assert_stored(&toy);
    toy_close(&toy);
}

static void scores_rank_each_players_best_whether_committed_or_not(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    score_record(toy.sim, "Ann", "toy", 10, 9);
    score_record(toy.sim, "Ann", "toy", 10, 4);
    score_record(toy.sim, "Bob", "toy", 7, 1);
    score_record(toy.sim, "Cy", "toy", 3, 1);
    score_record(toy.sim, "Dee", "other", 99, 1);
    store_begin(toy.store);
    assert_true(store_flush(toy.store, toy.sim));
    toy_commit(&toy);
    assert_int_equal(shell_number(GAME_DB, "SELECT count(*) FROM scores"), 5);
    struct score best[5];
    assert_int_equal(score_best(toy.sim, "toy", best, 5), 3);
    score_record(toy.sim, "Cy", "toy", 10, 5);
    score_record(toy.sim, "ann", "toy", 1, 1);
    assert_int_equal(score_best(toy.sim, "toy", best, 2), 2);
    assert_string_equal(best[0].name, "Ann");
    assert_int_equal(best[0].moves, 4);
    assert_string_equal(best[1].name, "Cy");
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_run_of_changes_reads_back_the_same),
        SCRATCH_TEST(a_save_made_in_slices_is_of_the_instant_at_which_it_is_finished),
        SCRATCH_TEST(a_copy_survives_a_rollback_and_a_rename),
        SCRATCH_TEST(a_copy_that_an_edit_has_spoilt_is_begun_again_and_swept),
        SCRATCH_TEST(a_restored_backup_is_loaded_whole_and_its_copy_kept_in_step),
        SCRATCH_TEST(erasing_a_person_reaches_unfinished_saves),
        SCRATCH_TEST(reading_only_what_was_edited_gives_the_game_that_loading_would),
        SCRATCH_TEST(other_edits_leave_the_game_as_it_was_until_it_is_loaded),
        SCRATCH_TEST(attributes_are_stored_by_their_type),
        SCRATCH_TEST(an_idle_turn_writes_nothing_and_a_step_one_page),
        SCRATCH_TEST(outside_writes_are_told_apart),
        SCRATCH_TEST(an_edit_is_not_overwritten_even_if_the_warning_is_ignored),
        SCRATCH_TEST(readers_never_block_and_a_writer_is_not_waited_for),
        SCRATCH_TEST(a_full_disk_loses_the_whole_turn_and_no_more),
        SCRATCH_TEST(so_does_a_write_that_fails_halfway),
        SCRATCH_TEST(a_turn_that_was_rolled_back_is_written_by_the_next),
        SCRATCH_TEST(scores_rank_each_players_best_whether_committed_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
