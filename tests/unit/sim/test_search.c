#include "sim/random.h"
#include "sim/search.h"
#include "tests/unit/unit.h"

enum { MOST_CELLS = 36, FAR = 1000 };

/* Floyd and Warshall's table, to check the search against. */
static void all_distances(const struct grid *grid, int distance[MOST_CELLS][MOST_CELLS])
{
    int size = grid_size(grid);
    for (int from = 0; from < size; from++) {
        for (int to = 0; to < size; to++)
            distance[from][to] = FAR;
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            if (grid_has_exit(grid, from, way))
                distance[from][grid_step(grid, from, way)] = 1;
        distance[from][from] = 0;
    }
    for (int via = 0; via < size; via++)
        for (int from = 0; from < size; from++)
            for (int to = 0; to < size; to++)
                if (distance[from][via] + distance[via][to] < distance[from][to])
                    distance[from][to] = distance[from][via] + distance[via][to];
}

static void check_route(const struct search *search, int32_t from, int32_t to)
{
    struct buffer route = {0};
    search_letters(search, to, &route);
    assert_int_equal(route.length, search_distance(search, to));
    for (size_t i = 0; i < route.length; i++) {
        enum direction way = direction_from_letter(route.data[i]);
        from = grid_step(search->grid, from, way);
        assert_int_not_equal(from, NO_CELL);
    }
    assert_int_equal(from, to);
    buffer_free(&route);
}

static struct rooms *rooms_like(const struct grid *grid)
{
    struct rooms *rooms = rooms_new(grid_size(grid));
    rooms->columns = grid->columns;
    rooms_add_zone(rooms, (struct zone){.name = "grid", .title = NULL});
    /* Backwards, since exits may be added in any order. */
    for (int32_t room = rooms->count; room-- > 0;) {
        rooms->all[room].name = "Room";
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            if (grid_has_exit(grid, room, way))
                rooms_add_exit(rooms, room, way, grid_step(grid, room, way), 0);
    }
    rooms_finish(rooms);
    return rooms;
}

static void check_exits(const struct search *search, int32_t from, int32_t to)
{
    struct route route = {0};
    search_route(search, to, &route);
    assert_int_equal(route.count, search_distance(search, to));
    for (size_t i = 0; i < route.count; i++) {
        assert_int_equal(route.steps[i]->from, from);
        from = route.steps[i]->to;
    }
    assert_int_equal(from, to);
    route_free(&route);
}

static void finds_shortest_walks_both_ways_through_one_way_doors_and_tunnels(void **state)
{
    (void)state;
    struct random random = {3};
    struct search search = {0};
    for (int round = 0; round < 300; round++) {
        uint8_t exits[MOST_CELLS];
        struct grid grid = {random_between(&random, 1, 6), random_between(&random, 1, 6), exits};
        for (int cell = 0; cell < MOST_CELLS; cell++)
            exits[cell] = (uint8_t)random_below(&random, 16);
        int distance[MOST_CELLS][MOST_CELLS] = {{0}};
        all_distances(&grid, distance);
        int32_t start = random_between(&random, 0, grid_size(&grid) - 1);
        bool backwards = round % 3 == 2;
        struct rooms *rooms = round % 3 ? rooms_like(&grid) : NULL;
        if (rooms)
            search_rooms(&search, rooms, start, &(struct search_terms){.backwards = backwards});
        else
            search_grid(&search, &grid, start, NULL);
        for (int32_t cell = 0; cell < grid_size(&grid); cell++) {
            int expected = backwards ? distance[cell][start] : distance[start][cell];
            assert_int_equal(search_distance(&search, cell), expected == FAR ? -1 : expected);
            if (!backwards && expected != FAR)
                (rooms ? check_exits : check_route)(&search, start, cell);
        }
        rooms_free(rooms);
    }
    search_free(&search);
}

static bool is_last(void *context, int32_t cell)
{
    return cell == grid_size(context) - 1;
}

static void gives_up_after_most_cells(void **state)
{
    (void)state;
    uint8_t exits[20];
    memset(exits, 1 << EAST, sizeof exits);
    struct grid grid = {1, 20, exits};
    struct search search = {0};
    struct search_terms terms = {.wanted = is_last, .context = &grid, .most_cells = 10};
    assert_int_equal(search_grid(&search, &grid, 0, &terms), NO_CELL);
    assert_int_equal(search_grid(&search, &grid, 10, &terms), 19);
    search_free(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_shortest_walks_both_ways_through_one_way_doors_and_tunnels),
        cmocka_unit_test(gives_up_after_most_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
