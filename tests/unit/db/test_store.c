/* A turn is stored whole, or not at all. */
#include <signal.h>
#include <sys/resource.h>

#include "db/check.h"
#include "db/sql.h"
#include "tests/unit/db/round_trip.h"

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

static void a_write_that_fails_halfway_loses_the_whole_turn_and_no_more(void **state)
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
        SCRATCH_TEST(attributes_are_stored_by_their_type),
        SCRATCH_TEST(an_idle_turn_writes_nothing_and_a_step_one_page),
        SCRATCH_TEST(a_full_disk_loses_the_whole_turn_and_no_more),
        SCRATCH_TEST(a_write_that_fails_halfway_loses_the_whole_turn_and_no_more),
        SCRATCH_TEST(a_turn_that_was_rolled_back_is_written_by_the_next),
        SCRATCH_TEST(scores_rank_each_players_best_whether_committed_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
