#include "tests/unit/unit.h"

#include "client/window/atlas.h"
#include "client/window/fields.h"

static json_t *room(int number, const char *zone, int floor, int row, int column)
{
    return json_pack("{si ss si si si}", "num", number, "zone", zone, "floor", floor, "row", row,
                     "column", column);
}

static void enter(struct atlas *atlas, json_t *data)
{
    atlas_learn_room(atlas, data);
    json_decref(data);
}

static void learn(struct atlas *atlas, bool reset, json_t *rooms)
{
    json_t *map = json_pack("{sb so}", "reset", reset, "rooms", rooms);
    atlas_learn_map(atlas, map);
    json_decref(map);
}

static int shown_at(const struct atlas *atlas, int row, int column)
{
    return field_number(floor_room_at(&atlas->floors[atlas->shown], row, column), "num");
}

static void the_map_grows_until_it_is_reset(void **state)
{
    (void)state;
    struct atlas atlas = {0};
    enter(&atlas, room(1, "house", 0, 4, 2));
    learn(&atlas, false, json_pack("[o]", room(2, "house", 0, -3, 5)));
    const struct floor *floor = &atlas.floors[atlas.shown];
    assert_true(floor->top == -3 && floor->bottom == 4 && floor->left == 2 && floor->right == 5);
    learn(&atlas, true, json_pack("[oo]", room(3, "yard", 0, 0, 0), room(1, "house", 0, 9, 9)));
    assert_null(atlas_room(&atlas, 2));
    assert_int_equal(shown_at(&atlas, 4, 2), 0);
    assert_int_equal(shown_at(&atlas, 9, 9), 1);
    atlas_clear(&atlas);
}

static void floors_and_zones_are_kept_apart_and_can_be_turned_through(void **state)
{
    (void)state;
    struct atlas atlas = {0};
    learn(&atlas, true,
          json_pack("[oooo]", room(1, "house", 0, 0, 0), room(2, "house", 3, 0, 0),
                    room(3, "yard", 2, 0, 0), room(4, "house", 1, 0, 0)));
    enter(&atlas, room(4, "house", 1, 0, 0));
    atlas.shown = atlas_next_floor(&atlas, 1);
    assert_int_equal(shown_at(&atlas, 0, 0), 2);
    assert_int_equal(atlas_next_floor(&atlas, 1), atlas.shown);
    atlas.shown = atlas_next_zone(&atlas);
    assert_int_equal(shown_at(&atlas, 0, 0), 3);
    assert_int_equal(atlas_next_zone(&atlas), atlas.here);

    enter(&atlas, room(4, "house", 1, 0, 0)); /* a look */
    assert_int_equal(shown_at(&atlas, 0, 0), 3);
    enter(&atlas, room(1, "house", 0, 0, 0));
    assert_int_equal(shown_at(&atlas, 0, 0), 1);
    atlas_clear(&atlas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_grows_until_it_is_reset),
        cmocka_unit_test(floors_and_zones_are_kept_apart_and_can_be_turned_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
