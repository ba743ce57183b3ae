/* The checker against a search of every room with every set of keys, on random small worlds:
 * rectangles in room files, and graphs of any shape in written rooms. */
#include <stdlib.h>

#include "tests/unit/load/worlds.h"

enum { MOST_ROOMS_DRAWN = 20, KEYS = 4, GOAL = KEYS, ITEMS, HANDS = 1 << ITEMS, NONE = -1 };

enum { MOST_WAYS = 4 * MOST_ROOMS_DRAWN };

struct way {
    int32_t from, to;
    bool both_ways;
    int key; /* or NONE */
};

/* Item `i` lies in `places[i]`, and if `box_keys[i]` is not NONE, in a box that that key opens. */
struct puzzle {
    int32_t room_count;
    struct way ways[MOST_WAYS];
    size_t way_count;
    int32_t places[ITEMS];
    int box_keys[ITEMS];
};

static void draw_way(struct puzzle *puzzle, int32_t one, int32_t other, struct random *random)
{
    struct way way = {one, other, random_chance(random, 45), NONE};
    if (random_below(random, 2))
        way = (struct way){other, one, way.both_ways, NONE};
    if (random_chance(random, 25))
        way.key = (int)random_below(random, KEYS);
    puzzle->ways[puzzle->way_count++] = way;
}

static void draw_items(struct puzzle *puzzle, struct random *random)
{
    for (int item = 0; item < ITEMS; item++) {
        puzzle->places[item] = random_between(random, 0, puzzle->room_count - 1);
        puzzle->box_keys[item] = random_chance(random, 20) ? (int)random_below(random, KEYS) : NONE;
    }
}

static void draw_rectangle(struct puzzle *puzzle, struct random *random)
{
    int32_t columns = random_between(random, 2, 5);
    *puzzle = (struct puzzle){.room_count = columns * random_between(random, 2, 4)};
    for (int32_t room = 0; room < puzzle->room_count; room++) {
        if ((room + 1) % columns && random_chance(random, 88))
            draw_way(puzzle, room, room + 1, random);
        if (room + columns < puzzle->room_count && random_chance(random, 88))
            draw_way(puzzle, room, room + columns, random);
    }
    draw_items(puzzle, random);
}

/* With loops, and several ways between the same two rooms. */
static void draw_graph(struct puzzle *puzzle, struct random *random)
{
    int32_t count = random_between(random, 1, 12);
    *puzzle = (struct puzzle){.room_count = count};
    for (int32_t left = random_between(random, count, 2 * count); left; left--) {
        int32_t one = random_between(random, 0, count - 1);
        draw_way(puzzle, one, random_between(random, 0, count - 1), random);
    }
    draw_items(puzzle, random);
}

/* Where the way leads from the room, or NONE. */
static int32_t follow(const struct way *way, int32_t room)
{
    if (way->from == room)
        return way->to;
    return way->both_ways && way->to == room ? way->from : NONE;
}

static void write_room_file(const struct puzzle *puzzle, struct buffer *files)
{
    const struct way *end = puzzle->ways + puzzle->way_count;
    buffer_add_text(files, "rooms: rooms.txt\nlocks:\n");
    for (const struct way *way = puzzle->ways; way < end; way++)
        if (way->key != NONE)
            buffer_format(files, "- {between: [%d, %d], key: i%d}\n", way->from + 1, way->to + 1,
                          way->key);
    struct buffer doors = {0};
    for (int32_t room = 0; room < puzzle->room_count; room++) {
        buffer_add_text(&doors, room ? "|" : "");
        for (const struct way *way = puzzle->ways; way < end; way++)
            if (follow(way, room) != NONE)
                buffer_format(&doors, "%d,", follow(way, room) + 1);
    }
    buffer_format(files, "=== rooms.txt\n%s", rooms_with_doors(buffer_text(&doors)));
    buffer_free(&doors);
}

/* A key is written on one side only, so the loader must find the other. */
static void write_rooms(const struct puzzle *puzzle, struct buffer *files)
{
    buffer_add_text(files, "rooms:\n");
    for (int32_t room = 0; room < puzzle->room_count; room++) {
        buffer_format(files, " %d:\n  exits:\n", room + 1);
        for (size_t i = 0; i < puzzle->way_count; i++) {
            const struct way *way = &puzzle->ways[i];
            if (follow(way, room) == NONE)
                continue;
            buffer_format(files, "   path %zu: {to: %d, one_way: %s", i, follow(way, room) + 1,
                          way->both_ways ? "false" : "true");
            if (way->key != NONE && way->from == room)
                buffer_format(files, ", key: i%d, door: %s", way->key, i % 2 ? "gate" : "false");
            buffer_add_text(files, "}\n");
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
                      puzzle->places[item] + 1);
    }
}

static bool opens(unsigned hand, int key)
{
    return key == NONE || hand >> key & 1;
}

struct states {
    bool seen[MOST_ROOMS_DRAWN][HANDS];
    unsigned queue[MOST_ROOMS_DRAWN * HANDS];
    size_t count;
};

static void visit(struct states *states, int32_t room, unsigned hand)
{
    if (!states->seen[room][hand])
        states->queue[states->count++] = (unsigned)room * HANDS + hand;
    states->seen[room][hand] = true;
}

/* Also sets `*ever_held` to the items that any walk picks up. */
static bool can_be_won(const struct puzzle *puzzle, unsigned *ever_held)
{
    struct states states = {0};
    bool won = false;
    *ever_held = 0;
    visit(&states, 0, 0);
    for (size_t i = 0; i < states.count; i++) {
        int32_t room = (int32_t)(states.queue[i] / HANDS);
        unsigned hand = states.queue[i] % HANDS;
        *ever_held |= hand;
        won |= room == 0 && opens(hand, GOAL);
        for (int item = 0; item < ITEMS; item++)
            if (puzzle->places[item] == room && opens(hand, puzzle->box_keys[item]))
                visit(&states, room, hand | 1U << item);
        for (size_t j = 0; j < puzzle->way_count; j++)
            if (follow(&puzzle->ways[j], room) != NONE && opens(hand, puzzle->ways[j].key))
                visit(&states, follow(&puzzle->ways[j], room), hand);
    }
    return won;
}

/* A winnable world is refused only for a key that is locked away behind itself. */
static void check_refusal(const char *faults, bool winnable, unsigned ever_held)
{
    assert_int_equal(strstr(faults, "the goal \"") == NULL, winnable);
    if (winnable)
        assert_contains(faults, "its own");
    static const char start[] = ": the key \"i";
    for (const char *key = faults; (key = strstr(key, start)); key++)
        assert_false(opens(ever_held, key[sizeof start - 1] - '0'));
}

static void compare(void (*draw)(struct puzzle *, struct random *),
                    void (*write)(const struct puzzle *, struct buffer *))
{
    struct random random = {3};
    int outcomes[2] = {0};
    for (int round = 0; round < 5000; round++) {
        struct puzzle puzzle;
        struct buffer files = {0}, faults = {0};
        draw(&puzzle, &random);
        write_items(&puzzle, &files);
        write(&puzzle, &files);
        unsigned ever_held;
        bool winnable = can_be_won(&puzzle, &ever_held);
        struct world *world = try_files(buffer_text(&files), NULL, &faults);
        size_t count;
        if (world) {
            assert_true(winnable);
            free(deal_and_win(world, &random, &count));
        } else {
            check_refusal(buffer_text(&faults), winnable, ever_held);
        }
        outcomes[world != NULL]++;
        world_release(world);
        buffer_free(&files);
        buffer_free(&faults);
    }
    assert_in_range(outcomes[true], 750, 4250);
}

static void the_checker_agrees_on_room_files(void **state)
{
    (void)state;
    compare(draw_rectangle, write_room_file);
}

static void the_checker_agrees_on_any_graph(void **state)
{
    (void)state;
    compare(draw_graph, write_rooms);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checker_agrees_on_room_files),
        cmocka_unit_test(the_checker_agrees_on_any_graph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
