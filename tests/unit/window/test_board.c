#include "tests/unit/unit.h"

#include <stdlib.h>

#include "client/window/board.h"
#include "client/window/facts.h"

static void open_with(struct board *board, const char *text)
{
    json_t *data = json_loads(text, JSON_DECODE_ANY, NULL);
    assert_non_null(data);
    board_open(board, data);
    json_decref(data);
}

static void update_with(struct board *board, json_t *frame, uint64_t now)
{
    assert_non_null(frame);
    board_update(board, frame, now);
    json_decref(frame);
}

static void put_hero(struct board *board, int column, const char *state, uint64_t now)
{
    update_with(board,
                json_pack("{s:[{s:i, s:i, s:i, s:i, s:s, s:b}]}", "sprites", "id", 7, "row", 1,
                          "column", column, "ms", 100, "state", state, "you", 1),
                now);
}

static void assert_hero_at(const struct board *board, uint64_t now, float column)
{
    assert_float_equal(sprite_position(board_followed(board), now).x, column, 1e-6);
}

static void steps_glide_and_jumps_do_not(void **state)
{
    (void)state;
    struct board board = {0};
    open_with(&board, "{}");
    put_hero(&board, 1, "", 1000);
    assert_hero_at(&board, 1000, 1);
    put_hero(&board, 2, "", 2000);
    assert_hero_at(&board, 2025, 1.25F);
    put_hero(&board, 2, "", 2030); /* another sprite's frame */
    assert_hero_at(&board, 2050, 1.5F);
    put_hero(&board, 3, "", 2050); /* a step that comes early starts from where it is */
    assert_hero_at(&board, 2100, 2.25F);
    assert_hero_at(&board, 9000, 3);
    put_hero(&board, 20, "dead", 9000);
    assert_hero_at(&board, 9000, 20);
    put_hero(&board, 20, "dead", 9500);
    assert_int_equal(board_followed(&board)->state_since, 9000);
    board_close(&board);
}

static void a_new_part_of_the_board_keeps_the_glide(void **state)
{
    (void)state;
    struct board board = {0};
    open_with(&board, "{\"tiles\": [\"#\"]}");
    put_hero(&board, 1, "", 1000);
    open_with(&board, "{\"top\": 50, \"left\": 60, \"tiles\": [\"##.\", \"#E\", \" ##\"]}");
    put_hero(&board, 2, "", 2000);
    assert_hero_at(&board, 2050, 1.5F);
    assert_null(board_tile(&board, 0, 0));
    assert_int_equal(board_wall_mask(&board, 51, 61), 1 + 8 + 16 + 64 + 128);
    assert_int_equal(board_wall_mask(&board, 50, 60), 4 + 16);
    update_with(&board, json_pack("{s:[[iis][iis]]}", "tiles", 51, 61, "O", 53, 61, "#"), 3000);
    assert_int_equal(board_tile(&board, 51, 61)->look, 'O');
    assert_int_equal(board_tile(&board, 51, 61)->since, 3000);
    board_close(&board);
}

static void a_board_is_cut_to_512_tiles_each_way(void **state)
{
    (void)state;
    for (int side = 512; side <= 513; side++) {
        json_t *rows = json_array(), *data = json_pack("{so}", "tiles", rows);
        for (int row = 0; row < side; row++)
            json_array_append_new(rows, json_sprintf("%511s%.*s", "", side - 511, "E#"));
        struct board board = {0};
        board_open(&board, data);
        assert_int_equal(board_tile(&board, 511, 511)->look, 'E');
        assert_null(board_tile(&board, 511, 512));
        assert_null(board_tile(&board, 512, 511));
        board_close(&board);
        json_decref(data);
    }
}

static void a_frame_changes_only_its_keys(void **state)
{
    (void)state;
    struct board board = {0};
    open_with(&board, "{}");
    assert_int_equal(board_moves(&board), -1);
    update_with(&board, json_pack("{s:[[ss][ss]]}", "hud", "Par", "9", "Moves", "12"), 1);
    update_with(&board, json_pack("{s:s}", "banner", "Paused"), 2);
    assert_int_equal(board_moves(&board), 12);
    board_close(&board);
}

static void messages_of_the_wrong_shape_are_harmless(void **state)
{
    (void)state;
    static const char *const shapes[] = {
        "7",
        "[]",
        "{\"tiles\": 3, \"sprites\": {}, \"hud\": [3, [\"Moves\"]]}",
        "{\"top\": 1e300, \"left\": -1e300, \"tiles\": [\"##\", 4, [-9e9, 9e9, 1], \"####\"]}",
        "{\"sprites\": [null, {\"ms\": -5, \"row\": 1}, {\"ms\": 1e99, \"column\": 1}]}",
    };
    struct board board = {0};
    for (size_t i = 0; i < 25; i++) {
        open_with(&board, shapes[i / 5]);
        update_with(&board, json_loads(shapes[i % 5], JSON_DECODE_ANY, NULL), 10);
        assert_null(board_followed(&board));
        assert_int_equal(board_moves(&board), -1);
        assert_in_range(board.last_arrival, 0, 1010);
    }
    board_close(&board);
}

static void the_camera_always_shows_the_hero_and_all_of_a_board_that_fits(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 10000; round++) {
        int width = 400 + rand_r(&seed) % 3000, columns = 1 + rand_r(&seed) % 300;
        int hero = rand_r(&seed) % columns, tile = camera_tile_size(width, 600, columns, 5);
        double view = (double)width / tile, start = camera_start(view, 0, columns, hero);
        assert_in_range(tile, 18, 96);
        assert_true(start <= hero && hero + 1 <= start + view + 1e-9);
        if (width / columns >= 18)
            assert_true(start <= 0 && start + view >= columns);
        else
            assert_true(start >= 0 && start + view <= columns + 1e-9);
    }
}

static void learn(struct facts *facts, const char *package, json_t *data)
{
    facts_learn(facts, package, data);
    json_decref(data);
}

static void an_entity_is_found_until_it_goes(void **state)
{
    (void)state;
    struct facts facts = {0};
    learn(&facts, "Char.Items.List",
          json_pack("{ss s[{si}]}", "location", "inv", "items", "id", 7));
    learn(&facts, "Rookery.Here", json_pack("{s[{si}]}", "characters", "id", 8));
    assert_true(facts_entity(&facts, 7) && facts_entity(&facts, 8) && !facts_entity(&facts, 9));
    learn(&facts, "Rookery.Here", json_pack("{s[]}", "characters"));
    assert_null(facts_entity(&facts, 8));
    facts_clear(&facts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_glide_and_jumps_do_not),
        cmocka_unit_test(a_new_part_of_the_board_keeps_the_glide),
        cmocka_unit_test(a_board_is_cut_to_512_tiles_each_way),
        cmocka_unit_test(a_frame_changes_only_its_keys),
        cmocka_unit_test(messages_of_the_wrong_shape_are_harmless),
        cmocka_unit_test(the_camera_always_shows_the_hero_and_all_of_a_board_that_fits),
        cmocka_unit_test(an_entity_is_found_until_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
