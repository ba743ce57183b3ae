/* A world, written out as a tree or as files, loads back as the same world. */
#include <ftw.h>
#include <stdlib.h>

#include "common/memory.h"
#include "load/reading.h"
#include "load/tree/tree.h"
#include "store/parts/image.h"
#include "tests/unit/db/scratch.h"
#include "tests/unit/db/worlds.h"
#include "tests/unit/prover/random_world.h"

static struct db *db;

static void assert_same_image(struct world *one, struct world *other)
{
    struct world_image *left = world_image_new(one);
    struct world_image *right = world_image_new(other);
    for (size_t i = 0; i < left->part_count && i < right->part_count; i++)
        assert_string_equal(left->parts[i].content, right->parts[i].content);
    assert_string_equal(left->digest, right->digest);
    world_image_free(left);
    world_image_free(right);
}

static void assert_has_tree(const struct world *world, json_t *expected)
{
    json_t *tree = world_to_tree(world);
    char *texts[] = {json_dumps(tree, 0), json_dumps(expected, 0)};
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    json_decref(tree);
}

static struct world *load_tree(json_t *tree, const struct world *previous)
{
    json_t *faults = json_array();
    struct world *world = load_world_tree(tree, previous, faults, NULL);
    if (!world)
        fail_msg("%s in %s", json_dumps(faults, 0), json_dumps(tree, 0));
    json_decref(faults);
    return world;
}

static void assert_round_trip(struct world *world)
{
    json_t *tree = world_to_tree(world);
    json_t *files = tree_to_files(tree);
    struct world *from_tree = load_tree(tree, world);
    struct world *from_files = load_tree(files, world);
    /* A room file's rooms come back as written ones. */
    if (!world_rooms(world) || !world_rooms(world)->columns)
        assert_same_image(world, from_tree);
    assert_same_image(from_tree, from_files);
    assert_has_tree(from_files, tree);

    assert_true(db_begin(db));
    struct world *stored = read_world(db, write_world(db, world));
    assert_non_null(stored);
    assert_has_tree(stored, tree);
    db_rollback(db);
    world_release(stored);
    world_release(from_tree);
    world_release(from_files);
    json_decref(files);
    json_decref(tree);
}

static void assert_files_round_trip(const char *text)
{
    struct world *world = good_files(text, NULL);
    assert_round_trip(world);
    world_release(world);
}

static size_t worlds_tried;

/* What does not load is a zone, or not a world at all. */
static int try_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
    static const char *const extensions[] = {".yaml", ".txt", ".ber", ".maze"};
    (void)status, (void)place;
    for (size_t i = 0; i < COUNT_OF(extensions) && type == FTW_F; i++) {
        struct buffer faults = {0};
        struct world *world =
            name_has_extension(path, extensions[i]) ? load_world_file(path, NULL, &faults) : NULL;
        if (world)
            assert_round_trip(world);
        worlds_tried += world != NULL;
        world_release(world);
        buffer_free(&faults);
    }
    return 0;
}

static void every_world_in_the_repository_comes_back(void **state)
{
    (void)state;
    static const char *const folders[] = {"worlds", "docs", "tests"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct buffer path = {0};
        assert_int_equal(nftw(source_path(&path, folders[i]), try_file, 16, FTW_PHYS), 0);
        buffer_free(&path);
    }
    assert_true(worlds_tried > 25);
}

static void random_worlds_come_back(void **state)
{
    (void)state;
    struct world *previous = NULL;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        struct buffer text = {0};
        struct world *world = good_files(random_manifest(&text, seed, 20, -1), previous);
        assert_round_trip(world);
        world_release(previous);
        previous = world;
        buffer_free(&text);
    }
    world_release(previous);
}

/* Returns false if it is no world. */
static bool try_round_trip(const char *text)
{
    struct buffer faults = {0};
    struct world *world = try_files(text, NULL, &faults);
    bool loaded = world;
    if (loaded)
        assert_round_trip(world);
    world_release(world);
    buffer_free(&faults);
    return loaded;
}

static void random_puzzles_come_back(void **state)
{
    (void)state;
    int loaded = 0;
    for (uint64_t seed = 1; seed <= 150; seed++) {
        struct random_world puzzle = random_world_new(seed, seed % 2);
        loaded += try_round_trip(buffer_text(&puzzle.manifest));
        random_world_free(&puzzle);
    }
    assert_true(loaded > 20);
}

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

/* So few rooms that they are joined many times over, and to themselves. */
static void tangles_of_exits_and_doors_come_back(void **state)
{
    (void)state;
    static const char *const names[] = {"north", "south", "up", "down", "rope", "hatch", "pole"};
    static const char *const extras[] = {"",
                                         "",
                                         "",
                                         ", one_way: true",
                                         ", door: true",
                                         ", door: true, state: open",
                                         ", key: key",
                                         ", if: lit",
                                         ", door: gate, if: lit, hidden: true"};
    int loaded = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        struct random random = {seed};
        struct buffer text = {0};
        bool has_lock = seed % 4 == 0;
        buffer_add_text(&text, "flags: {lit: world}\nrooms:\n");
        for (int room = 0; room < 3; room++) {
            buffer_format(&text, "  r%d:\n    exits:\n", room);
            for (size_t i = 0; i < COUNT_OF(names); i++)
                if (random_below(&random, 7) <= seed % 5)
                    buffer_format(
                        &text, "      %s: {to: r%d%s}\n", names[i], (int)random_below(&random, 3),
                        has_lock ? extras[random_below(&random, 4)] : PICK(&random, extras));
        }
        if (has_lock)
            buffer_format(&text, "locks: [{between: [r0, r%d]}]\n", (int)random_below(&random, 3));
        loaded += try_round_trip(buffer_text(&text));
        buffer_free(&text);
    }
    assert_true(loaded > 200);
}

static void kinds_keep_what_they_inherit_and_what_they_give_up(void **state)
{
    (void)state;
    assert_files_round_trip(
        "id: cats\n"
        "include: [people.yaml, maps/world.yaml]\n"
        "goal: none\n"
        "needs: [battery]\n"
        "flags: {lit: {scope: world, comes_back: false}, seen: world}\n"
        "rooms: {anywhere: {contents: [rodney, 2 cat], at: [-3, 4, 1], exits: {n: 'null'}},\n"
        "        'null': {scenery: [dust], at: [-3, 4, 1]}}\n"
        "kinds:\n"
        "  physics: {topics: {light: It bends.}}\n"
        "  humanities: {noun: humanities student, topics: {art: 'tell me more, please!'}}\n"
        "  adventure: {words: {carrying: 'You are carrying {text}.'}}\n"
        "  character: {lines: [Hm.]}\n"
        "  thing: {like: thing, text: Hello, light: true}\n"
        "  note: {like: thing, text: '', light: false, article: none, description: ''}\n"
        "rules: [{when: pray, in: [anywhere], then: [{take: note}, {place: cat in null}, win: ]}]\n"
        "=== people.yaml\n"
        "kinds:\n"
        "  key: {}\n"
        "  cat: {like: character, moves: patrol, rooms: [anywhere, 'null'], lines: [Mew.],\n"
        "        greeting: [{if: lit, text: Purr}, Hiss], description: [{if: seen, text: Fat}],\n"
        "        topics: {mice: Tasty., milk: {then: {tell: give me some}}, dogs: No.}}\n"
        "  kitten: {like: cat, moves: wander, rooms: anywhere, lines: [], greeting: Mew,\n"
        "           topics: {dogs: No., the milk cream: Yes., mice: [{if: lit, then: Eek.}, "
        "Oh.]}}\n"
        "  statue: {like: kitten, moves: stay, description: Stone}\n"
        "=== maps/world.yaml\n"
        "place: [{kind: note, count: 2}]\n");
}

static void equipment_shops_and_resets_come_back(void **state)
{
    (void)state;
    assert_files_round_trip(
        "fights: true\nreset_seconds: 60\ncredits: 'By: Ann'\ninclude: [pit.yaml]\n"
        "rooms:\n"
        "  hall: {peaceful: true, no_wandering: true, exits: {down: {to: pit, door: grate,\n"
        "         state: locked}}, contents: [guard, {kind: chest, holds: [2 cap]},\n"
        "         {kind: guard, count: 2, wears: []}, {kind: guard, carries: [cap, 3 bun]}]}\n"
        "kinds:\n"
        "  guard: {like: character, level: 2, wears: [cap], sells: [cap, bun], guards: down}\n"
        "  recruit: {like: guard, level: 1, wears: [], sells: bun}\n"
        "  cap: {like: armour, slot: head, price: 8}\n"
        "  bun: {like: food}\n"
        "  chest: {like: container, holds: [bun]}\n"
        "  player: {health: 40}\n"
        "rules: [{after: kill guard, then: {experience: 50}}]\n"
        "=== pit.yaml\nreset_seconds: 30\ncredits: Bob\nrooms: {pit: {contents: recruit}}\n");
}

static void any_text_survives(void **state)
{
    (void)state;
    static const char *const pieces[] = {
        "null",   "yes",    "007",
        "~",      ": ",     " #",
        "#",      "\"",     "'",
        "\n",     "\n\n",   "\n  ",
        "  ",     " ",      "- ",
        "? ",     "[",      "}",
        ",",      "*",      "&",
        "!",      "|",      ">",
        "%",      "@",      "\\",
        "---",    "...",    "1e3",
        "<<",     "é",      "語",
        "🙂",   "שלום",   "\u00a0",
        "\u2028", "\ufeff", "the quick brown fox jumps over the lazy dog and runs ",
        "word "};
    for (uint64_t seed = 1; seed <= 400; seed++) {
        struct random random = {seed};
        struct buffer text = {0};
        for (uint64_t count = 1 + random_below(&random, seed % 3 ? 3 : 40); count; count--)
            buffer_add_text(&text, PICK(&random, pieces));
        const char *words = buffer_text(&text);
        json_t *tree = json_pack(
            "{s{ss ss s{s{ss s{ss} s[{ss ss}s]}}s{ss}}}", TREE_MANIFEST, "title", words, "story",
            words, "rooms", "hall", "name", text.length < 100 ? words : "Hall", "scenery", "rug",
            words, "description", "if", "lit", "text", words, words, "flags", "lit", "world");
        struct world *world = load_tree(tree, NULL);
        assert_round_trip(world);
        world_release(world);
        json_decref(tree);
        buffer_free(&text);
    }
}

static void files_read_as_a_person_would_write_them(void **state)
{
    (void)state;
    static const char manifest[] =
        "id: house\n"
        "title: House\n"
        "entrance: hall\n"
        "rooms:\n"
        "  hall:\n"
        "    name: Hall\n"
        "    description: >-\n"
        "      Dust sheets cover everything but a portrait, which somebody has turned to face the "
        "wall,\n"
        "      and a clock.\n"
        "    contents: [lamp, 3 food]\n"
        "    exits: {north: library, up: {to: attic, door: true}}\n"
        "  library: {name: \"007\"}\n"
        "  attic: {name: Attic, at: [0, 2, 1]}\n"
        "kinds:\n"
        "  lamp: {like: thing, light: true}\n"
        "flags:\n"
        "  lit: player\n"
        "rules:\n"
        "- when: rub lamp\n"
        "  then:\n"
        "  - {take: lamp}\n"
        "  - tell: \"{actor} {vanish|vanishes}.\"\n";
    struct world *world = good_files(manifest, NULL);
    json_t *tree = world_to_tree(world);
    json_t *files = tree_to_files(tree);
    assert_string_equal(json_string_value(json_object_get(files, TREE_MANIFEST)), manifest);
    json_decref(files);
    json_decref(tree);
    world_release(world);
}

static void a_fault_gives_its_path(void **state)
{
    (void)state;
    json_t *tree = json_loads(
        "{\"world.yaml\": {\"include\": [\"wing.yaml\"], \"rules\": [{\"when\": \"pray\", "
        "\"then\": [{\"set\": \"lit\"}]}], \"cabinets\": [{\"room\": \"den\", \"file\": "
        "\"a.ber\"}],"
        "\"rooms\": {\"hall\": {\"exits\": {\"up\": {\"to\": \"den\", \"door\": \"hatch\"}}}}},"
        "\"wing.yaml\": {\"rooms\": {\"den\": {\"exits\": {\"down\": {\"to\": \"hall\", "
        "\"door\": \"gate\"}}}}}, \"a.ber\": \"11111\\n1PCX1\\n11111\\n\"}",
        0, NULL);
    json_t *faults = json_array();
    struct buffer text = {0};
    assert_null(load_world_tree(tree, NULL, faults, NULL));
    tree_describe_faults(faults, &text);
    assert_contains(buffer_text(&text), "wing.yaml: rooms: den: exits: down: door: the two sides");
    assert_contains(buffer_text(&text), "\"hatch\" at world.yaml: rooms: hall: exits: up: door;");
    assert_contains(buffer_text(&text),
                    "world.yaml: rules: number 1: then: number 1: set: \"lit\"");
    assert_contains(buffer_text(&text), "a.ber:2: ");
    buffer_free(&text);
    json_decref(faults);
    json_decref(tree);
}

static void rooms_are_drawn_where_they_ask_to_be(void **state)
{
    (void)state;
    struct world *world = good_files("rooms:\n"
                                     "  hall: {exits: {east: den}}\n"
                                     "  den: {at: [5, -2, 1], exits: {up: loft}}\n"
                                     "  loft: {at: [5, -2, 1]}\n",
                                     NULL);
    static const struct position expected[] = {{-2, 4, 1}, {-2, 5, 1}, {-2, 5, 2}};
    assert_memory_equal(world_rooms(world)->positions, expected, sizeof expected);
    world_release(world);
    assert_files_refused("rooms: {hall: {at: 3}}", "\"at\" must be [x, y] or [x, y, floor]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_in_the_repository_comes_back),
        cmocka_unit_test(random_worlds_come_back),
        cmocka_unit_test(random_puzzles_come_back),
        cmocka_unit_test(tangles_of_exits_and_doors_come_back),
        cmocka_unit_test(kinds_keep_what_they_inherit_and_what_they_give_up),
        cmocka_unit_test(equipment_shops_and_resets_come_back),
        cmocka_unit_test(any_text_survives),
        cmocka_unit_test(files_read_as_a_person_would_write_them),
        cmocka_unit_test(a_fault_gives_its_path),
        cmocka_unit_test(rooms_are_drawn_where_they_ask_to_be),
    };
    db = db_open_scratch();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    db_close(db);
    return failures;
}
