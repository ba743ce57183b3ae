#include <stdio.h>

#include "common/memory.h"
#include "db/check.h"
#include "db/saves.h"
#include "db/sql.h"
#include "db/world_kinds.h"
#include "tests/unit/db/scratch.h"
#include "tests/unit/db/worlds.h"

#define UNSEEN_PARTS                                                                               \
    "SELECT count(*) FROM world_parts WHERE NOT EXISTS (SELECT 1 FROM worlds"                      \
    " WHERE name = world AND since <= id AND (until ISNULL OR id < until))"

static void add_save(struct db *db, int64_t world_id)
{
    char name[32];
    snprintf(name, sizeof name, "of %d", (int)world_id);
    if (!db_save_find(db, name, &(struct save){0}))
        assert_true(db_save_add(db, name, world_id, &(struct save_clock){0}));
}

static void the_shipped_worlds_come_back_equal(void **state)
{
    (void)state;
    const char *files[] = {"worlds/campus.yaml",         "worlds/halcyon.yaml",
                           "worlds/maps/citadel.ber",    "worlds/mazes/belfry.maze",
                           "tests/fixtures/cottage.txt", "tests/fuzz/world/school.yaml",
                           "tests/fixtures/harrow.yaml"};
    struct db *db = db_open_scratch();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct buffer path = {0};
        struct buffer faults = {0};
        struct world *world = load_world_file(source_path(&path, files[i]), NULL, &faults);
        assert_non_null(world);
        assert_reads_as(db, write_world(db, world), world);
        world_release(world);
        buffer_free(&path);
    }
    db_close(db);
}

/* Each zone's "key" is its own, and only the den knows its lever. */
static void rules_come_back_with_the_words_and_reach_of_their_zones(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct world *world = good_files(
        "include: [den.yaml, draft.yaml]\n"
        "kinds: {brass_key: {like: key}, cook: {like: character, topics: {soup: Hot.}}}\n"
        "rooms: {hall: {contents: [brass_key, cook]}}\n"
        "rules: [{when: rub key, then: Brass.}]\n"
        "=== den.yaml\n"
        "private: true\nconfined: true\n"
        "kinds: {tin_key: {like: key}, imp: {like: character, topics: {tin: Cheap.}}}\n"
        "flags: {lit: player}\n"
        "rooms: {den: {contents: [tin_key, imp], scenery: [lever]}}\n"
        "rules: [{when: [rub key, pull lever], in: den, then: [{wait: 2}, {set: lit}]}]\n"
        "quests: {glow: {if: has tin_key, steps: [{name: Rub, done: lit}], reward: Done.}}\n"
        "=== draft.yaml\n"
        "private: true\n"
        "kinds: {chef: {like: cook}}\n"
        "rooms: {draft: {contents: [chef]}}\n",
        NULL);
    assert_reads_as(db, write_world(db, world), world);
    world_release(world);
    db_close(db);
}

/* Deletes a save, as the program does or as someone at a shell would. */
static void delete_save(struct db *db, int64_t world_id, bool in_shell)
{
    char text[64];
    snprintf(text, sizeof text, in_shell ? "DELETE FROM saves WHERE name = 'of %d'" : "of %d",
             (int)world_id);
    if (in_shell)
        shell_number(GAME_DB, text);
    else
        assert_true(db_save_delete(db, text));
    assert_false(db_world_digest(db, world_id, (char[DB_DIGEST_SIZE]){0}));
}

static void random_versions_come_back_equal_while_others_come_and_go(void **state)
{
    (void)state;
    enum { KEPT = 5, STEPS = 120 };
    struct db *db = scratch_open(DB_CREATE);
    struct {
        struct world *world;
        int64_t id;
    } kept[KEPT] = {0};
    struct random dice = {11};
    struct buffer text = {0};
    struct world *last = NULL;
    int loaded = 0, with_gaps = 0, with_retired = 0;
    for (uint64_t step = 0; step < STEPS; step++) {
        struct buffer faults = {0};
        int count = 40 + (int)(step / 4 % 3) * 24 - random_between(&dice, 0, 1);
        struct world *world = try_files(random_manifest(&text, step / 4, count, (int)step % count),
                                        step % 12 ? last : NULL, &faults);
        buffer_free(&faults);
        if (!world)
            continue;
        loaded++;
        with_gaps += rooms_total(world_rooms(world)) < world_rooms(world)->count;
        for (size_t i = 0; i < world->kind_count; i++)
            with_retired += world->kinds[i]->retired;
        last = world;
        size_t place = random_below(&dice, KEPT);
        if (kept[place].world)
            delete_save(db, kept[place].id, random_chance(&dice, 50));
        world_release(kept[place].world);
        assert_true(db_begin(db));
        kept[place].world = world;
        kept[place].id = write_world(db, world);
        add_save(db, kept[place].id);
        for (size_t i = 0; i < KEPT; i++)
            if (kept[i].world && (i == place || step % 4 == 0))
                assert_reads_as(db, kept[i].id, kept[i].world);
        assert_true(db_commit(db));
        assert_int_equal(sql_number(db, UNSEEN_PARTS, NULL), 0);
    }
    assert_true(loaded > STEPS / 2 && with_gaps && with_retired);
    assert_true(db_check(db));
    for (size_t i = 0; i < KEPT; i++) {
        delete_save(db, kept[i].id, i % 2);
        world_release(kept[i].world);
    }
    assert_int_equal(sql_number(db, "SELECT count(*) FROM world_parts", NULL), 0);
    buffer_free(&text);
    db_close(db);
}

static void an_edit_of_one_room_writes_only_its_blocks(void **state)
{
    (void)state;
    enum { ROOMS = 2000 };
    struct db *db = db_open_scratch();
    struct buffer text = {0};
    struct random dice = {5};
    struct world *first = good_files(random_manifest(&text, 2, ROOMS, -1), NULL);
    int64_t first_id = write_world(db, first);
    assert_true(sql_number(db, "SELECT count(*) FROM world_parts", NULL) > 4 * ROOMS / 32);
    for (int edit = 0; edit < 5; edit++) {
        int room = random_between(&dice, 1, ROOMS - 1);
        struct world *world = good_files(random_manifest(&text, 2, ROOMS, room), first);
        int64_t id = write_world(db, world);
        /* Its own blocks and those of its ways back, and the same to undo the edit before. */
        assert_in_range(
            sql_number(db, "SELECT count(*) FROM world_parts WHERE since = ?", VALUES(number(id))),
            1, 12);
        assert_int_equal(
            sql_number(db, "SELECT count(*) FROM world_parts WHERE section = 'rules'", NULL), 1);
        assert_reads_as(db, id, world);
        world_release(world);
    }
    assert_reads_as(db, first_id, first);
    world_release(first);
    buffer_free(&text);
    db_close(db);
}

static void the_newest_version_is_the_last_put_into_play(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    int64_t ids[3];
    const char *manifests[] = {"rooms: {a: {}}", "rooms: {b: {}}", "rooms: {c: {}}"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        struct world *world = good_files(manifests[i], NULL);
        ids[i] = write_world(db, world);
        add_save(db, ids[i]);
        world_release(world);
    }
    assert_int_equal(db_world_newest(db, "WORLD", "adventure"), ids[2]);
    assert_int_equal(db_world_newest(db, "world", "maze"), 0);
    assert_null(db_world_source_find(db, "world"));

    const char *names[] = {"world.yaml", "a \"b\"\\\xff\n.txt"};
    assert_true(
        db_world_source_write(db, "world", &(struct world_source){NULL, names, 2, "abc", ids[1]}));
    assert_int_equal(db_world_newest(db, "world", "adventure"), ids[1]);
    assert_true(db_save_add(db, LIVE_SAVE, ids[0], &(struct save_clock){0}));
    assert_int_equal(db_world_newest(db, "world", "adventure"), ids[0]);

    delete_save(db, ids[1], false);
    struct world_source *source = db_world_source_find(db, "World");
    assert_null(source->path);
    assert_int_equal(source->file_count, 2);
    assert_string_equal(source->file_names[1], names[1]);
    assert_string_equal(source->digest, "abc");
    assert_int_equal(source->world_id, 0);
    world_source_free(source);
    assert_true(db_check(db));
    db_close(db);
}

static struct world *world_of_many_kinds(int count, int renamed, const struct world *earlier)
{
    struct buffer text = {0};
    buffer_add_text(&text, "rooms: {a: {}}\nkinds:\n");
    for (int i = 0; i < count; i++)
        buffer_format(&text, "  k%d: {like: character, moves: wander, noun: %s}\n", i,
                      i == renamed ? "cat" : "dog");
    struct world *world = good_files(buffer_text(&text), earlier);
    buffer_free(&text);
    return world;
}

static void an_edit_of_one_kind_among_thousands_writes_only_its_rows(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct world *first = world_of_many_kinds(5000, -1, NULL);
    struct world *second = world_of_many_kinds(5000, 1234, first);
    int64_t first_id = write_world(db, first);
    int64_t id = write_world(db, second);
    const struct sql_value *version = VALUES(number(id));
    assert_int_equal(sql_number(db, "SELECT count(*) FROM world_kinds WHERE since = ?", version),
                     1);
    assert_in_range(
        sql_number(db, "SELECT sum(length(content)) FROM world_parts WHERE since = ?", version), 1,
        10000);
    assert_int_equal(sql_number(db, "SELECT world_id FROM kinds WHERE noun = 'cat'", NULL), id);
    assert_int_equal(sql_number(db, "SELECT count(*) FROM kinds WHERE noun = 'dog'", NULL), 9999);
    assert_reads_as(db, first_id, first);
    assert_reads_as(db, id, second);
    world_release(first);
    world_release(second);
    db_close(db);
}

static void any_version_may_have_its_kinds_written_again(void **state)
{
    (void)state;
    enum { VERSIONS = 6 };
    static const char *const nouns[] = {NULL, "cat", "dog"};
    struct db *db = db_open_scratch();
    struct random dice = {3};
    int64_t ids[VERSIONS];
    const char *expected[VERSIONS];
    size_t count = 0;
    for (int step = 0; step < 400; step++) {
        size_t which = random_below(&dice, VERSIONS);
        if (which >= count) {
            char digest[16];
            snprintf(digest, sizeof digest, "%d", step);
            which = count++;
            ids[which] = db_world_add(db, &(struct world_version){digest, "w", "g", "t", "s"});
        }
        expected[which] = nouns[random_below(&dice, COUNT_OF(nouns))];
        struct kind_record kind = {"pet", "character", "character", expected[which], true, false};
        assert_true(db_kinds_write(db, ids[which], &kind, kind.noun != NULL));
        for (size_t i = 0; i < count; i++)
            assert_int_equal(
                sql_number(db, "SELECT sum(iif(noun = ?2, 1, 9)) FROM kinds WHERE world_id = ?1",
                           VALUES(number(ids[i]), text(expected[i]))),
                expected[i] != NULL);
        if (random_chance(&dice, 25)) {
            which = random_below(&dice, (uint32_t)count);
            db_kinds_remove(db, ids[which]);
            assert_true(sql_run(db, "DELETE FROM worlds WHERE id = ?", VALUES(number(ids[which]))));
            ids[which] = ids[--count];
            expected[which] = expected[count];
        }
    }
    assert_true(db_world_remove_unused(db));
    assert_int_equal(sql_number(db, "SELECT count(*) FROM world_kinds", NULL), 0);
    db_close(db);
}

static void the_cache_gives_back_the_last_two_worlds(void **state)
{
    (void)state;
    struct db *db = db_open_scratch();
    struct world_cache cache = {0};
    const char *manifests[] = {"rooms: {a: {}}", "rooms: {b: {}}", "rooms: {c: {}}"};
    struct world *worlds[3];
    int64_t ids[3];
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        worlds[i] = good_files(manifests[i], NULL);
        assert_int_equal(stored_world_find(db, &cache, worlds[i]), 0);
        ids[i] = stored_world_write(db, &cache, worlds[i], NULL);
        assert_int_equal(stored_world_find(db, &cache, worlds[i]), ids[i]);
    }
    for (size_t i = COUNT_OF(ids); i-- > 0;) {
        struct world *read = stored_world_read(db, &cache, ids[i]);
        assert_int_equal(read == worlds[i], i > 0);
        world_release(read);
        world_release(worlds[i]);
    }
    world_cache_free(&cache);
    db_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_worlds_come_back_equal),
        cmocka_unit_test(rules_come_back_with_the_words_and_reach_of_their_zones),
        SCRATCH_TEST(random_versions_come_back_equal_while_others_come_and_go),
        cmocka_unit_test(an_edit_of_one_room_writes_only_its_blocks),
        cmocka_unit_test(the_newest_version_is_the_last_put_into_play),
        cmocka_unit_test(an_edit_of_one_kind_among_thousands_writes_only_its_rows),
        cmocka_unit_test(any_version_may_have_its_kinds_written_again),
        cmocka_unit_test(the_cache_gives_back_the_last_two_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
