#include <stdio.h>

#include "db/scores.h"
#include "sim/random.h"
#include "tests/unit/db/toy.h"

#define WRONGLY_MARKED                                                                             \
    "SELECT count(*) FROM (SELECT best, row_number() OVER (PARTITION BY account, name, world,"     \
    " game ORDER BY score DESC, moves, rowid) AS place FROM scores) WHERE best <> (place = 1)"

static void change_in_sql(sqlite3 *shell, struct random *dice)
{
    char sql[200];
    int number = (int)random_below(dice, 4);
    int row = (int)random_below(dice, 60);
    switch (random_below(dice, 5)) {
    case 0:
        snprintf(sql, sizeof sql, "DELETE FROM scores WHERE rowid %% 30 = %d", row);
        break;
    case 1:
        snprintf(sql, sizeof sql, "UPDATE scores SET score = %d WHERE rowid %% 9 = %d", number,
                 row % 9);
        break;
    case 2:
        snprintf(sql, sizeof sql, "UPDATE scores SET account = nullif(%d, 0) WHERE rowid = %d",
                 number, row);
        break;
    default:
        snprintf(sql, sizeof sql,
                 "INSERT INTO scores (name, game, score, moves) VALUES ('Ann', 'toy', %d, %d)",
                 number, row % 3);
    }
    shell_run(shell, sql);
}

static void each_players_best_stays_marked_through_any_changes(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    sqlite3 *shell = shell_open(GAME_DB);
    shell_run(shell, "PRAGMA synchronous = OFF");
    struct random dice = {7};
    for (int step = 0; step < 500; step++) {
        struct score_record score = {.name = "Ann", .game = "toy"};
        score.account = random_below(&dice, 4);
        score.world = random_chance(&dice, 80) ? "toy" : "other";
        score.score = random_below(&dice, 4);
        score.moves = random_below(&dice, 3);
        if (random_chance(&dice, 50))
            assert_true(db_score_add(toy.db, &score));
        else
            change_in_sql(shell, &dice);
        assert_int_equal(shell_number(GAME_DB, WRONGLY_MARKED), 0);
    }
    assert_true(shell_number(GAME_DB, "SELECT count(*) FROM scores WHERE NOT best") > 50);
    sqlite3_close(shell);
    toy_close(&toy);
}

static void a_table_is_of_one_world_and_tells_namesakes_apart(void **state)
{
    (void)state;
    struct toy toy = toy_open();
    assert_true(db_score_add(toy.db, &(struct score_record){1, "Ann", "toy", "toy", 9, 1}));
    assert_true(db_score_add(toy.db, &(struct score_record){1, "Ann", "other", "toy", 99, 1}));
    entity_set_account(toy_ann(&toy), 2);
    score_record(toy.sim, "Ann", "toy", 5, 1);
    for (int committed = 0; committed < 2; committed++) {
        struct score best[5];
        assert_int_equal(score_best(toy.sim, "toy", best, 5), 2);
        assert_int_equal(best[0].score, 9);
        assert_int_equal(best[1].account, 2);
        toy_commit(&toy);
        toy_reload(&toy);
        assert_int_equal(toy_ann(&toy)->account, 2);
    }
    toy_close(&toy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_players_best_stays_marked_through_any_changes),
        SCRATCH_TEST(a_table_is_of_one_world_and_tells_namesakes_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
