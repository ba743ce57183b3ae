#include <stdlib.h>

#include "common/memory.h"
#include "tests/unit/load/worlds.h"

#define TWO_KEYS "kinds: {a: {like: key}, b: {like: key}, safe: {like: box, key: a}}\n"

static void each_obstacle_is_named(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"2|1,3|2",
         "locks: [{between: [1, 2]}]\nplace: [{kind: key, rooms: 3}, {kind: rodney, rooms: 1}]",
         "world.yaml:1: the key \"key\" in room 3 (R3) is locked behind its own door"},
        {"2|1,3|2", "locks: [{between: [2, 3]}]\nplace: [{kind: rodney, rooms: 3}]",
         "world.yaml:1: the key \"key\" is nowhere in the world"},
        {"2,3|1|1|",
         TWO_KEYS "locks: [{between: [1, 2], key: a}, {between: [1, 3], key: b}]\n"
                  "place: [{kind: b, rooms: 2}, {kind: a, rooms: 3}, {kind: rodney, rooms: 1}]",
         "the key \"a\" in room 3 (R3) is locked behind a door that needs \"b\", and so behind its "
         "own door"},
        {"2|1",
         TWO_KEYS "place: [{kind: safe, rooms: 2}, {kind: a, inside: safe}, "
                  "{kind: rodney, rooms: 1}]",
         "rooms.txt:7: the key \"a\" in room 2 (R2) is locked in its own box"},
        {"2|1|2", "place: [{kind: rodney, rooms: [3, 3]}]", "the goal \"rodney\" is unreachable"},
        {"2,3|1|4|",
         "locks: [{between: [1, 2]}]\nplace: [{kind: key, rooms: 4}, "
         "{kind: rodney, rooms: 2}]",
         "one-way doors keep a player from holding all the keys"},
        {"2|1", "kinds: {rodney: {fixed: true}}\nplace: [{kind: rodney, rooms: 2}]",
         "the goal \"rodney\" is \"fixed\", so nobody can pick it up"},
        {"2|1",
         "kinds: {key: {fixed: true}}\nlocks: [{between: [1, 2]}]\n"
         "place: [{kind: key, rooms: 1}, {kind: rodney, rooms: 2}]",
         "world.yaml:2: the key \"key\" is \"fixed\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(rooms_with_doors(cases[i][0]), cases[i][1], cases[i][2]);
}

/* Deals many rounds, and returns a bit for each room in which the kind started. */
static uint64_t rooms_dealt(const char *doors, const char *manifest, const char *kind)
{
    struct world *world = good_world(rooms_with_doors(doors), manifest);
    struct random random = {4};
    uint64_t rooms = 0;
    for (int round = 0; round < 100; round++) {
        size_t count;
        struct dealt *objects = deal_and_win(world, &random, &count);
        for (size_t i = 0; i < count; i++)
            if (objects[i].kind == world_kind(world, kind))
                rooms |= (uint64_t)1 << objects[i].room;
        free(objects);
    }
    world_release(world);
    return rooms;
}

static void deals_use_every_good_room_and_no_other(void **state)
{
    (void)state;
    static const char row[] = "2|1,3|2,4|3,5|";
    static const char locked[] = "locks: [{between: [3, 4]}]\nplace: [{kind: key}, {kind: food}, "
                                 "{kind: rodney, rooms: [4, 5]}]";
    assert_int_equal(rooms_dealt(row, locked, "key"), 0x06);
    assert_int_equal(rooms_dealt(row, locked, "food"), 0x0e);
    assert_int_equal(rooms_dealt(row, locked, "rodney"), 0x08);
    assert_int_equal(rooms_dealt(row,
                                 "place: [{kind: rodney, inside: box}, {kind: key, rooms: 1}, "
                                 "{kind: box, rooms: [2, 3, 5]}]",
                                 "rodney"),
                     0x06);
}

static void a_box_may_need_no_key(void **state)
{
    (void)state;
    assert_int_equal(rooms_dealt("2|1",
                                 "kinds: {box: {key: none}}\n"
                                 "place: [{kind: box, rooms: 2}, {kind: rodney, inside: box}]",
                                 "rodney"),
                     0x02);
}

static void a_companion_may_start_in_a_box(void **state)
{
    (void)state;
    assert_int_equal(rooms_dealt("2|1",
                                 "goal: companion\nplace: [{kind: key, rooms: 1}, "
                                 "{kind: box, rooms: 2}, {kind: companion, inside: box}]",
                                 "companion"),
                     0x02);
}

static void a_key_beyond_a_one_way_door_is_dealt_too(void **state)
{
    (void)state;
    assert_int_equal(rooms_dealt("2|4|1|3",
                                 "locks: [{between: [1, 3]}]\n"
                                 "place: [{kind: key, rooms: [2, 4]}, {kind: rodney, rooms: 3}]",
                                 "key"),
                     0x0a);
}

enum { MANY = 300 };

static void add_many_keys(struct buffer *manifest)
{
    buffer_add_text(manifest, "kinds:\n");
    for (int key = 1; key <= MANY; key++)
        buffer_format(manifest, "  k%d: {like: key}\n", key);
}

static void a_long_chain_of_drawn_keys_is_dealt(void **state)
{
    (void)state;
    struct buffer doors = {0}, manifest = {0};
    add_many_keys(&manifest);
    buffer_add_text(&doors, "2");
    buffer_add_text(&manifest, "locks:\n");
    for (int key = 1; key <= MANY; key++) {
        buffer_format(&doors, key < MANY ? "|%d,%d" : "|%d", key, key + 2);
        buffer_format(&manifest, "- {between: [%d, %d], key: k%d}\n", key, key + 1, key);
    }
    buffer_format(&manifest, "place:\n- {kind: rodney, rooms: %d}\n", MANY + 1);
    for (int key = 1; key <= MANY; key++)
        buffer_format(&manifest, "- {kind: k%d}\n", key);
    struct world *world = good_world(rooms_with_doors(buffer_text(&doors)), buffer_text(&manifest));
    size_t count;
    free(deal_and_win(world, &(struct random){5}, &count));
    world_release(world);
    buffer_free(&doors);
    buffer_free(&manifest);
}

/* A one-way street with a key in each side room. At its end the goal lies in a pit, from which the
 * way home is locked by a key that is in a second pit. Trying every subset would never end. */
static void many_keys_on_a_one_way_street_are_refuted(void **state)
{
    (void)state;
    enum { WIDTH = 60, STREET = WIDTH + 1, HOME = 2 * WIDTH + 1, PIT = 3 * WIDTH };
    struct buffer doors = {0}, manifest = {0};
    for (int room = 1; room <= WIDTH; room++)
        buffer_format(&doors, "%d|", room + WIDTH);
    for (int room = STREET; room < HOME - 1; room++)
        buffer_format(&doors, room < HOME - 2 ? "%d,%d|" : "%d,%d,179|", room - WIDTH, room + 1);
    buffer_format(&doors, "|%d", STREET);
    for (int room = HOME + 1; room < PIT; room++)
        buffer_format(&doors, "|%d", room - 1);
    buffer_add_text(&doors, "|");
    add_many_keys(&manifest);
    buffer_format(&manifest, "locks:\n- {between: [%d, %d]}\n", PIT - 1, PIT - 2);
    for (int key = 2; key < WIDTH - 2; key++)
        buffer_format(&manifest, "- {between: [%d, %d], key: k%d}\n", HOME + key - 2,
                      HOME + key - 1, key);
    buffer_format(&manifest, "place:\n- {kind: rodney, rooms: %d}\n- {kind: key, rooms: %d}\n",
                  PIT - 1, HOME - 1);
    for (int key = 2; key < WIDTH - 2; key++)
        buffer_format(&manifest, "- {kind: k%d, rooms: %d}\n", key, key);
    assert_refused(rooms_with_doors(buffer_text(&doors)), buffer_text(&manifest),
                   "there is no way back to the entrance");
    buffer_free(&doors);
    buffer_free(&manifest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_is_named),
        cmocka_unit_test(deals_use_every_good_room_and_no_other),
        cmocka_unit_test(a_box_may_need_no_key),
        cmocka_unit_test(a_companion_may_start_in_a_box),
        cmocka_unit_test(a_key_beyond_a_one_way_door_is_dealt_too),
        cmocka_unit_test(a_long_chain_of_drawn_keys_is_dealt),
        cmocka_unit_test(many_keys_on_a_one_way_street_are_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
