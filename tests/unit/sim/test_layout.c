#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "sim/layout.h"
#include "sim/layout/position_table.h"
#include "sim/random.h"

static struct rooms *new_rooms(int32_t count)
{
    struct rooms *rooms = rooms_new(count);
    rooms_add_zone(rooms, (struct zone){.name = "first"});
    rooms_add_zone(rooms, (struct zone){.name = "second"});
    for (int32_t room = 0; room < count; room++)
        rooms->all[room].name = "Room";
    return rooms;
}

static void join(struct rooms *rooms, int32_t from, int32_t name, int32_t to)
{
    rooms_add_exit(rooms, from, name, to, 0);
    rooms_add_exit(rooms, to, standard_exit_opposite(name), from, 0);
}

/* A corridor that takes these turns, and that ends where it began if it is a ring. */
static struct rooms *corridor(const char *turns, bool ring)
{
    int32_t count = (int32_t)strlen(turns) + !ring;
    struct rooms *rooms = new_rooms(count);
    for (int32_t i = 0; turns[i]; i++)
        join(rooms, i, standard_exit_from_word((char[]){turns[i], '\0'}), (i + 1) % count);
    return rooms;
}

/* Lays the rooms out, and checks that no two of a zone share a position. */
static void lay_out(struct rooms *rooms)
{
    rooms_finish(rooms);
    struct position_table taken = {0};
    for (int32_t room = 0; room < rooms->count; room++) {
        if (!room_exists(rooms, room))
            continue;
        struct position at = room_position(rooms, room);
        assert_int_equal(position_table_get(&taken, room_zone(rooms, room), at), NO_ROOM);
        position_table_set(&taken, room_zone(rooms, room), at, room);
    }
    position_table_free(&taken);
}

static void assert_at(const struct rooms *rooms, int32_t room, struct position expected)
{
    assert_memory_equal(&rooms->positions[room], &expected, sizeof expected);
}

static int32_t count_bent_exits(const struct rooms *rooms)
{
    int32_t count = 0;
    for (size_t i = 0; i < rooms->exit_count; i++)
        count += rooms->exits[i].name < COMPASS_EXITS && !exit_span(rooms, &rooms->exits[i]);
    return count;
}

static void what_fits_a_grid_is_placed_on_it(void **state)
{
    (void)state;
    enum { SIDE = 7, FLOOR = SIDE * SIDE, COUNT = 3 * FLOOR };
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random random = {seed};
        struct rooms *rooms = new_rooms(COUNT);
        for (int32_t room = 0; room < COUNT; room++) {
            int32_t row = room % FLOOR / SIDE;
            int32_t column = room % SIDE;
            if (column && (!row || random_below(&random, 2)))
                join(rooms, room, WEST, room - 1);
            if (row)
                join(rooms, room, NORTH, room - SIDE);
            if (row && column && !random_below(&random, 5))
                join(rooms, room, NORTHWEST, room - SIDE - 1);
            if (room >= FLOOR &&
                (room % FLOOR == (int32_t)seed % FLOOR || !random_below(&random, 9)))
                join(rooms, room, DOWN, room - FLOOR);
        }
        lay_out(rooms);
        for (int32_t room = 0; room < COUNT; room++)
            assert_at(rooms, room,
                      (struct position){room % FLOOR / SIDE, room % SIDE, room / FLOOR});
        rooms_free(rooms);
    }
}

static void loops_and_overlaps_are_stretched(void **state)
{
    (void)state;
    static const struct {
        const char *turns;
        bool ring;
    } shapes[] = {{"eeeswn", true}, {"essswwwwn", true}, {"nneseswwww", true},
                  {"eswn", false},  {"eeswnnn", false},  {"eswneswn", false}};
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        struct rooms *rooms = corridor(shapes[i].turns, shapes[i].ring);
        lay_out(rooms);
        assert_int_equal(count_bent_exits(rooms), 0);
        assert_at(rooms, 0, (struct position){0});
        rooms_free(rooms);
    }
}

static void an_impossible_loop_costs_one_link(void **state)
{
    (void)state;
    struct rooms *rooms = corridor("eeeee", true);
    lay_out(rooms);
    assert_int_equal(count_bent_exits(rooms), 2);
    rooms_free(rooms);
}

static void stairs_decide_the_floor_before_other_exits_do(void **state)
{
    (void)state;
    enum { HALL, LANDING, ATTIC, CELLAR, CLOSET, COUNT };
    struct rooms *rooms = new_rooms(COUNT);
    join(rooms, HALL, UP, LANDING);
    join(rooms, LANDING, UP, ATTIC);
    rooms_add_exit(rooms, ATTIC, NORTH, HALL, 0);
    rooms_add_exit(rooms, HALL, rooms_add_exit_name(rooms, "rope"), ATTIC, 0);
    rooms_add_exit(rooms, CELLAR, UP, HALL, 0);
    join(rooms, LANDING, IN, CLOSET);
    lay_out(rooms);
    assert_at(rooms, ATTIC, (struct position){0, 0, 2});
    assert_at(rooms, CELLAR, (struct position){0, 0, -1});
    assert_at(rooms, CLOSET, (struct position){0, 1, 1});
    rooms_free(rooms);
}

static struct rooms *tangle(uint64_t seed)
{
    static const struct room_details second = {.zone = 1};
    struct random random = {seed};
    int32_t count = 1 + (int32_t)random_below(&random, 80);
    struct rooms *rooms = new_rooms(count);
    int32_t names = rooms_add_exit_name(rooms, "chute") + 1;
    for (int32_t room = 1; room < count; room++) {
        if (!random_below(&random, 10))
            rooms->all[room].name = NULL;
        else if (!random_below(&random, 4))
            rooms->all[room].details = &second;
    }
    uint16_t used[80] = {0};
    for (int32_t tries = 0; tries < 3 * count; tries++) {
        int32_t from = (int32_t)random_below(&random, count);
        int32_t to = (int32_t)random_below(&random, count);
        int32_t name = (int32_t)random_below(&random, names);
        for (int side = 0; side < 2 && room_exists(rooms, from) && room_exists(rooms, to); side++) {
            if (used[from] >> name & 1)
                break;
            used[from] |= 1U << name;
            rooms_add_exit(rooms, from, name, to, 0);
            if (name >= STANDARD_EXITS || !random_below(&random, 5))
                break;
            name = standard_exit_opposite(name);
            to = from;
            from = rooms->exits[rooms->exit_count - 1].to;
        }
    }
    return rooms;
}

static void any_graph_has_one_layout_with_no_overlap(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct rooms *rooms = tangle(seed);
        lay_out(rooms);
        assert_at(rooms, 0, (struct position){0});
        struct position *again = layout_rooms(rooms);
        assert_memory_equal(again, rooms->positions, (size_t)rooms->count * sizeof *again);
        free(again);
        rooms_free(rooms);
    }
}

/* Each of these uses up the allowance of effort, and would take minutes without one. */
static void huge_awkward_graphs_are_laid_out(void **state)
{
    (void)state;
    enum { COUNT = 60000, FUNNEL = 0, COIL, TREE, SHAPES };
    for (int shape = FUNNEL; shape < SHAPES; shape++) {
        struct rooms *rooms = new_rooms(COUNT);
        for (int32_t room = 1; room < COUNT; room++) {
            if (shape == FUNNEL)
                rooms_add_exit(rooms, room, NORTH, 0, 0);
            else if (shape == COIL)
                join(rooms, room - 1, room % DIRECTION_COUNT, room);
            else
                join(rooms, (room - 1) / 2, room % 2, room);
        }
        lay_out(rooms);
        rooms_free(rooms);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_fits_a_grid_is_placed_on_it),
        cmocka_unit_test(loops_and_overlaps_are_stretched),
        cmocka_unit_test(an_impossible_loop_costs_one_link),
        cmocka_unit_test(stairs_decide_the_floor_before_other_exits_do),
        cmocka_unit_test(any_graph_has_one_layout_with_no_overlap),
        cmocka_unit_test(huge_awkward_graphs_are_laid_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
