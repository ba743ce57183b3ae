#include <stdlib.h>

#include "common/memory.h"
#include "games/players.h"
#include "tests/reseal.h"
#include "tests/unit/db/scratch.h"
#include "tests/unit/db/worlds.h"

#define PUT(section, content)                                                                      \
    "UPDATE world_parts SET content = " content " WHERE section = '" section "'"
#define SWAP(section, old, new) PUT(section, "replace(content, '" old "', '" new "')")
#define SET(section, path, value) PUT(section, "json_set(content, '" path "', " value ")")
#define PLAN(path, value) SET("plan", "$.adventure." path, value)
#define ADD(section, block, content)                                                               \
    "INSERT INTO world_parts VALUES ('world', '" section "', " block ", 1, NULL, x'', '" content   \
    "')"

static const char house[] = "goal: will\n"
                            "rooms:\n"
                            "  hall:\n"
                            "    contents: [brass_key, chest]\n"
                            "    exits: {up: {to: attic, door: hatch, key: brass_key}}\n"
                            "  attic: {contents: [will], description: Dust.}\n"
                            "kinds:\n"
                            "  will: {like: thing}\n"
                            "  brass_key: {like: key}\n"
                            "  chest: {like: box, key: brass_key}\n"
                            "  quiz: {like: cs, reward: 3, words: {pleads: Please.}}\n"
                            "place:\n"
                            "  - {kind: box, rooms: [hall, attic]}\n"
                            "  - {kind: food, inside: box}\n"
                            "  - {kind: treasure, inside: chest}\n"
                            "cabinets: [{room: hall, file: tidy.ber}]\n"
                            "=== tidy.ber\n1111111\n1P0C0E1\n1111111\n";

struct damage {
    const char *sql, *cause;
};

static void assert_each_refused(struct world *world, const struct damage *cases, size_t count,
                                bool resealed)
{
    struct db *db = db_open_scratch();
    int64_t id = write_world(db, world);
    reseal_world(db, id);
    assert_reads_as(db, id, world);
    for (const struct damage *each = cases; each < cases + count; each++) {
        if (!db_begin(db) || !sql_script(db, each->sql))
            fail_msg("%s: %s", each->sql, db_fault(db));
        if (resealed)
            reseal_world(db, id);
        if (read_world(db, id) || !strstr(db_fault(db), each->cause))
            fail_msg("%s: not refused for \"%s\": %s", each->sql, each->cause, db_fault(db));
        assert_contains(db_fault(db), "its world is missing or damaged: ");
        db_rollback(db);
    }
    world_release(world);
    db_close(db);
}

static void accidents_are_caught_by_the_digests(void **state)
{
    (void)state;
    static const struct damage cases[] = {
        {SWAP("names", "Hall", "Hell"), "in \"names\", block 0 has been changed"},
        {"DELETE FROM world_parts WHERE section = 'contents'", "not those that were stored"},
        {"UPDATE world_parts SET digest = x'00'", "not those that were stored"},
        {"UPDATE world_parts SET until = 1 WHERE section = 'exits'", "not those that were stored"},
        {"UPDATE worlds SET name = 'other'", "not those that were stored"},
        {"DELETE FROM worlds", "no such version"},
    };
    assert_each_refused(good_files(house, NULL), cases, COUNT_OF(cases), false);
}

static void forged_outfits_cannot_pass_the_limit_on_things(void **state)
{
    (void)state;
    static const char depot[] = "fights: true\n"
                                "rooms: {hall: {contents: [200 porter]}}\n"
                                "kinds:\n"
                                "  bun: {like: thing}\n"
                                "  bag: {like: container, holds: [100 bun]}\n"
                                "  porter: {like: character, carries: [2 bag]}\n";
    static const struct damage cases[] = {{SWAP("kinds", "2 bag", "100 bag"), "from 1 to 2000000"}};
    assert_each_refused(good_files(depot, NULL), cases, COUNT_OF(cases), true);
}

static void forged_parts_are_refused_with_the_cause(void **state)
{
    (void)state;
    static const struct damage cases[] = {
        {"DELETE FROM world_parts WHERE section = 'plan'", "in \"plan\", there is nothing"},
        {"DELETE FROM world_parts WHERE section = 'names'", "some rooms are missing"},
        {"DELETE FROM world_parts WHERE section = 'details'", "room 1 has no key"},
        {"DELETE FROM world_parts WHERE section = 'board:tidy'", "there is nothing"},
        {ADD("spells", "0", "[]"), "a section that means nothing"},
        {ADD("exits", "1", "[{}]"), "block 1 is not a list of 0 rooms"},
        {ADD("exits", "0", "[{},{}]"), "not those that were stored"},
        {ADD("details", "-1", "[]"), "out of place"},
        {ADD("names", "9223372036854775807", "[]"), "out of place"},
        {ADD("kinds", "1", "[]"), "out of place"},

        {PUT("plan", "'{'"), "not JSON"},
        {SET("plan", "$.more", "1"), "wrong shape"},
        {SET("plan", "$.title", "char(27) || '[2J'"), "the title is not plain text"},
        {PUT("plan", "json_remove(content, '$.adventure', '$.boards')"), "just one board"},
        {PLAN("rooms.count", "4000001"), "from 1 to 4000000 rooms"},
        {PLAN("rooms.count", "3"), "not a list of 3 rooms"},
        {PLAN("rooms.columns", "3"), "rectangle"},
        {PLAN("rooms.columns", "2"), "not a list of 2 rooms"},
        {PLAN("rooms.zones", "json('[]')"), "no zone"},
        {PLAN("entrance", "3"), "no room 3"},
        {PLAN("entrance", "-9223372036854775808"), "no room -9"},
        {PLAN("goal", "'food'"), "\"food\" is not a kind"},
        {PLAN("story", "printf('%9000s', 'x')"), "the story is longer"},
        {PLAN("modules[0]", "'magic'"), "no module \"magic\""},
        {PLAN("placements[0].count", "0"), "from 1 to 2000000"},
        {PLAN("placements[0].count", "2000000"), "from 1 to 2000000"},
        {PLAN("placements[0].kind", "'player'"), "\"player\" is not a kind"},
        {PLAN("placements[0].kind", "'food'"), "no \"box\" to put \"food\" inside"},
        {PLAN("placements[0].rooms[1]", "9"), "no room 9"},
        {PLAN("placements[0].inside", "'box'"), "both in a room and in a box"},
        {PLAN("placements[1].inside", "'food'"), "\"food\" is not a kind of box"},
        {PLAN("placements[1].kind", "'cs'"), "\"cs\" is not a kind"},
        {PLAN("placements[#]", "json('{\"kind\":\"key\",\"count\":1}')"), "placed last"},
        {PLAN("placements[#]", "content -> '$.adventure.placements[1]'"), "placed together"},
        {SET("plan", "$.boards[0].cabinet", "0"), "no room 0"},
        {SET("plan", "$.boards[0].game", "'adventure'"), "no tile game"},
        {SET("plan", "$.boards[0].name", "'Adventure'"), "used twice"},
        {SWAP("board:tidy", "0C0", "010"), "no collectible"},

        {PUT("names", "'[\"Hall\",null]'"), "no room 2"},
        {PUT("names", "'[\"Hall\", \"Attic\"]'"), "not a list of 2 rooms (at byte 8)"},
        {PUT("names", "'[\"Hall\",\"Attic'"), "not a list of 2 rooms"},
        {PUT("names", "content || char(0) || 'x'"), "not a list of 2 rooms"},
        {SWAP("names", "Hall", "\\u001b"), "not a list of 2 rooms"},
        {SWAP("names", "Hall", "' || char(8238) || '"), "name is not plain text"},
        {SWAP("names", "Hall", "' || CAST(x'ff' AS TEXT) || '"), "name is not plain text"},
        {SWAP("names", "Hall", "' || printf('%201s', 'x') || '"), "longer than 200"},
        {SWAP("exits", ":2", ":3"), "no room 3"},
        {SWAP("exits", ":2", ":4294967298"), "not a list of 2 rooms"},
        {SWAP("exits", ":2", ":2,\"UP\":1"), "two exits of one name"},
        {SWAP("exits", ":2",
              ":2' || (WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 99)"
              " SELECT group_concat(',\"x' || i || '\":1', '') FROM n) || '"),
         "too many exits"},
        {SWAP("exits", "up", "in"), "a door where it has no exit"},
        {SWAP("contents", "will", "adventure"), "\"adventure\" is not a kind"},
        {SWAP("contents", "will\":1", "will\":0"), "not a list of 2 rooms"},
        {SWAP("contents", "will\":1", "will\":2000000"), "from 1 to 2000000"},
        {SET("details", "$[1].key", "'HALL'"), "room 2 has no key of its own"},
        {SET("details", "$[1].key", "'a b'"), "not letters"},
        {SET("details", "$[1].zone", "'moon'"), "no zone \"moon\""},
        {SET("details", "$[1].description", "char(7)"), "description is not plain text"},
        {SET("details", "$[0].doors.up.key", "'will'"), "not a kind of key"},
        {SET("details", "$[0].doors.up.start", "'ajar'"), "ajar"},
        {PUT("details", "json_remove(content, '$[0].doors.up.key')"), "locked, with no key"},
        {PUT("details", "json_remove(content, '$[0].doors')"), "shares a door with nothing"},

        {PUT("kinds", "'{}'"), "must be a list"},
        {SET("kinds", "$[#]", "json('{\"name\":\"dragon\"}')"), "no kind \"dragon\""},
        {SWAP("kinds", "\"quiz\",\"behaviour\":\"cs\"", "\"q\",\"behaviour\":\"player\""),
         "\"player\" is not a kind"},
        {SWAP("kinds", "name\":\"quiz", "name\":\"Will"), "used twice"},
        {SWAP("kinds", "name\":\"quiz", "name\":\"guest_wait"), "used twice"},
        {SWAP("kinds", "\"noun\":\"quiz\"", "\"noun\":null"), "has no noun"},
        {SWAP("kinds", "reward\":3", "reward\":-1"), "\"reward\" of \"quiz\" is not allowed"},
        {SWAP("kinds", "reward\":3", "luck\":3"), "no parameter \"luck\""},
        {SWAP("kinds", "reward\":3", "snack\":null"), "\"snack\" of \"quiz\" is not allowed"},
        {SWAP("kinds", "key\":\"brass_key", "key\":\"will"), "\"key\" of \"chest\" is not allowed"},
        {SWAP("kinds", "Please.", "{nobody}"), "the wording \"pleads\" of \"quiz\" is wrong"},
        {SWAP("kinds", "pleads", "sings"), "no event \"sings\""},
    };
    assert_each_refused(good_files(house, NULL), cases, COUNT_OF(cases), true);
}

static struct world *puzzle_house(void)
{
    char *text = read_text("tests/fixtures/harrow.yaml");
    struct world *world = good_files(text, NULL);
    free(text);
    return world;
}

static void forged_rules_are_refused_with_the_cause(void **state)
{
    (void)state;
    static const struct damage cases[] = {
        {"DELETE FROM world_parts WHERE section = 'flags'", "\"passage\" is not a flag"},
        {ADD("rules", "1", "{}"), "out of place"},
        {PUT("rules", "'[1]'"), "a rule must be"},
        {SET("rules", "$[0].spells", "1"), "\"spells\" is not a key"},
        {SET("flags", "$.echo.lasts", "-1"), "whole number of seconds"},
        {SET("flags", "$.\"quest:delivery\"", "'player'"), "must be one word"},
        {SET("rules", "$[1].in[0]", "9"), "in \"rules\", there is no room 9"},
        {SET("rules", "$[0].then[2].give", "'player'"), "\"player\" is not a kind"},
        {SET("rules", "$[0].then[3].tell", "'{x}'"), "{x}"},
        {SET("rules", "$[0].if", "json(printf('%.99c%.99c', '[', ']'))"), "plain text"},
        {SET("rules", "$[3].every", "0"), "whole number of seconds"},
        {SET("habits", "$.lamp", "json('{\"moves\":\"wander\"}')"), "can have \"moves\""},
        {SET("habits", "$.footman.rooms", "NULL"), "a patrol needs"},
        {SET("topics", "$.dragon", "json('{}')"), "\"dragon\" is not a kind"},
        {SET("quests", "$.delivery.steps", "json('[]')"), "at least one of \"steps\""},
        {SET("details", "$[1].doors.west.if[0]", "'chance 5'"), "go by chance"},
        {PUT("details", "json_remove(content, '$[1].doors.west.if')"), "neither noun nor key"},
        {SET("details", "$[0].variants[0].if", "json('[]')"), "no condition"},
        {SET("details", "$[3].dark", "1"), "wrong shape"},
    };
    assert_each_refused(puzzle_house(), cases, COUNT_OF(cases), true);
}

static void a_room_file_keeps_to_its_rectangle(void **state)
{
    (void)state;
    static const struct damage cases[] = {
        {SET("exits", "$[0]", "'n'"), "room 1 has an exit out of the rectangle"},
        {SET("exits", "$[1]", "'e'"), "room 2 has an exit out of the rectangle"},
        {SET("exits", "$[2]", "'w'"), "room 3 has an exit out of the rectangle"},
        {SET("exits", "$[3]", "'s'"), "room 4 has an exit out of the rectangle"},
        {SET("exits", "$[0]", "'ee'"), "not a list of 4 rooms"},
        {SET("names", "$[0]", "NULL"), "not a list of 4 rooms"},
        {"INSERT INTO world_parts SELECT world, 'details', 0, 1, NULL, x'',"
         " '[{\"key\":\"a\"},null,null,null]' FROM world_parts LIMIT 1",
         "has a key or zone"},
    };
    assert_each_refused(good_world(rooms_with_doors("2,3|1,4|1,4|2,3"), NULL), cases,
                        COUNT_OF(cases), true);
}

/* Swaps a few bytes of one part for a few of another. Whatever is accepted must start a game. */
static void forge(struct world *world)
{
    struct db *db = db_open_scratch();
    int64_t id = write_world(db, world);
    int32_t parts = (int32_t)sql_number(db, "SELECT count(*) FROM world_parts", NULL);
    struct random dice = {3};
    int accepted = 0;
    for (int tries = 0; tries < 3000; tries++) {
        int32_t length = random_between(&dice, 0, 6);
        assert_true(db_begin(db));
        assert_true(sql_run(
            db,
            "UPDATE world_parts SET content = substr(content, 1, ?2 % length(content))"
            " || substr(content, ?3 % length(content) + 1, ?4)"
            " || substr(content, ?2 % length(content) + ?5 + 1) WHERE rowid = ?1",
            VALUES(number(random_between(&dice, 1, parts)), number(random_below(&dice, 9999)),
                   number(random_below(&dice, 9999)), number(length),
                   number(random_chance(&dice, 70) ? length : random_between(&dice, 0, 30)))));
        reseal_world(db, id);
        struct world *forged = read_world(db, id);
        if (forged) {
            accepted++;
            sim_free(game_start(forged, 1));
        }
        world_release(forged);
        db_rollback(db);
    }
    assert_in_range(accepted, 100, 1500);
    world_release(world);
    db_close(db);
}

static void no_forgery_does_harm(void **state)
{
    (void)state;
    forge(good_files(house, NULL));
    forge(puzzle_house());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accidents_are_caught_by_the_digests),
        cmocka_unit_test(forged_parts_are_refused_with_the_cause),
        cmocka_unit_test(forged_outfits_cannot_pass_the_limit_on_things),
        cmocka_unit_test(forged_rules_are_refused_with_the_cause),
        cmocka_unit_test(a_room_file_keeps_to_its_rectangle),
        cmocka_unit_test(no_forgery_does_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
