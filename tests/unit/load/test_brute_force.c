/* The checker against a search of every room with every set of keys, on random small worlds. */
#include <stdlib.h>

#include "tests/unit/load/worlds.h"

enum { MOST_CELLS = 20, KEYS = 4, GOAL = KEYS, ITEMS, HANDS = 1 << ITEMS, NONE = -1 };

/* Item `i` lies in `cells[i]`, and if `box_keys[i]` is not NONE, in a box that that key opens. */
struct puzzle {
    uint8_t exits[MOST_CELLS];
    struct grid grid;
    int locks[MOST_CELLS][DIRECTION_COUNT];
    int32_t cells[ITEMS];
    int box_keys[ITEMS];
};

static void draw_door(struct puzzle *puzzle, int32_t cell, enum direction direction,
                      struct random *random)
{
    static const uint8_t ways[] = {0, 1, 1, 2, 2, 3, 3, 3};
    int32_t next = grid_beside(&puzzle->grid, cell, direction);
    uint8_t way = ways[random_below(random, sizeof ways)];
    puzzle->exits[cell] |= (way & 1) << direction;
    puzzle->exits[next] |= (way >> 1) << direction_opposite(direction);
    if (way && random_chance(random, 25))
        puzzle->locks[cell][direction] = puzzle->locks[next][direction_opposite(direction)] =
            (int)random_below(random, KEYS);
}

static void draw_puzzle(struct puzzle *puzzle, struct random *random)
{
    *puzzle = (struct puzzle){0};
    struct grid *grid = &puzzle->grid;
    *grid =
        (struct grid){random_between(random, 2, 4), random_between(random, 2, 5), puzzle->exits};
    memset(puzzle->locks, NONE, sizeof puzzle->locks);
    for (int32_t cell = 0; cell < grid_size(grid); cell++) {
        if ((cell + 1) % grid->columns)
            draw_door(puzzle, cell, EAST, random);
        if (cell + grid->columns < grid_size(grid))
            draw_door(puzzle, cell, SOUTH, random);
    }
    for (int item = 0; item < ITEMS; item++) {
        puzzle->cells[item] = random_between(random, 0, grid_size(grid) - 1);
        puzzle->box_keys[item] = random_chance(random, 20) ? (int)random_below(random, KEYS) : NONE;
    }
}

static void write_doors(const struct puzzle *puzzle, struct buffer *doors, struct buffer *manifest)
{
    buffer_add_text(manifest, "locks:\n");
    for (int32_t cell = 0; cell < grid_size(&puzzle->grid); cell++) {
        buffer_add_text(doors, cell ? "|" : "");
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            int32_t next = grid_beside(&puzzle->grid, cell, direction);
            if (grid_has_exit(&puzzle->grid, cell, direction))
                buffer_format(doors, "%d,", next + 1);
            if (puzzle->locks[cell][direction] != NONE && next > cell)
                buffer_format(manifest, "- {between: [%d, %d], key: i%d}\n", cell + 1, next + 1,
                              puzzle->locks[cell][direction]);
        }
    }
}

static void write_items(const struct puzzle *puzzle, struct buffer *manifest)
{
    buffer_format(manifest, "goal: i%d\nkinds:\n", GOAL);
    for (int item = 0; item < ITEMS; item++) {
        buffer_format(manifest, "  i%d: {like: %s}\n", item, item == GOAL ? "rodney" : "key");
        if (puzzle->box_keys[item] != NONE)
            buffer_format(manifest, "  b%d: {like: box, key: i%d}\n", item, puzzle->box_keys[item]);
    }
    buffer_add_text(manifest, "place:\n");
    for (int item = 0; item < ITEMS; item++) {
        bool boxed = puzzle->box_keys[item] != NONE;
        if (boxed)
            buffer_format(manifest, "- {kind: i%d, inside: b%d}\n", item, item);
        buffer_format(manifest, "- {kind: %c%d, rooms: %d}\n", boxed ? 'b' : 'i', item,
                      puzzle->cells[item] + 1);
    }
}

static bool opens(unsigned hand, int key)
{
    return key == NONE || hand >> key & 1;
}

struct states {
    bool seen[MOST_CELLS][HANDS];
    unsigned queue[MOST_CELLS * HANDS];
    size_t count;
};

static void visit(struct states *states, int32_t cell, unsigned hand)
{
    if (!states->seen[cell][hand])
        states->queue[states->count++] = (unsigned)cell * HANDS + hand;
    states->seen[cell][hand] = true;
}

/* Also sets `*ever_held` to the items that any walk picks up. */
static bool can_be_won(const struct puzzle *puzzle, unsigned *ever_held)
{
    struct states states = {0};
    bool won = false;
    *ever_held = 0;
    visit(&states, 0, 0);
    for (size_t i = 0; i < states.count; i++) {
        int32_t cell = (int32_t)(states.queue[i] / HANDS);
        unsigned hand = states.queue[i] % HANDS;
        *ever_held |= hand;
        won |= cell == 0 && opens(hand, GOAL);
        for (int item = 0; item < ITEMS; item++)
            if (puzzle->cells[item] == cell && opens(hand, puzzle->box_keys[item]))
                visit(&states, cell, hand | 1U << item);
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
            if (grid_has_exit(&puzzle->grid, cell, direction) &&
                opens(hand, puzzle->locks[cell][direction]))
                visit(&states, grid_beside(&puzzle->grid, cell, direction), hand);
    }
    return won;
}

/* A winnable world is refused only for a key that is locked away behind itself. */
static void check_refusal(const char *faults, bool winnable, unsigned ever_held)
{
    assert_int_equal(strstr(faults, "the goal \"") == NULL, winnable);
    if (winnable)
        assert_holds(faults, "its own");
    static const char start[] = ": the key \"i";
    for (const char *key = faults; (key = strstr(key, start)); key++)
        assert_false(opens(ever_held, key[sizeof start - 1] - '0'));
}

static void the_checker_agrees_with_brute_force(void **state)
{
    (void)state;
    struct random random = {3};
    int outcomes[2] = {0};
    for (int round = 0; round < 10000; round++) {
        struct puzzle puzzle;
        struct buffer doors = {0}, manifest = {0}, faults = {0};
        draw_puzzle(&puzzle, &random);
        write_doors(&puzzle, &doors, &manifest);
        write_items(&puzzle, &manifest);
        unsigned ever_held;
        bool winnable = can_be_won(&puzzle, &ever_held);
        struct world *world =
            try_world(rooms_with_doors(buffer_text(&doors)), buffer_text(&manifest), &faults);
        size_t count;
        if (world) {
            assert_true(winnable);
            free(deal_and_win(world, &random, &count));
        } else {
            check_refusal(buffer_text(&faults), winnable, ever_held);
        }
        outcomes[world != NULL]++;
        world_release(world);
        buffer_free(&doors);
        buffer_free(&manifest);
        buffer_free(&faults);
    }
    assert_in_range(outcomes[true], 1500, 8500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_checker_agrees_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
