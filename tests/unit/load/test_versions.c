/* Loading a world that has an earlier version. */
#include <stdlib.h>

#include "common/memory.h"
#include "tests/unit/load/worlds.h"

/* Releases `previous`, so that a sanitizer would notice anything that still points into it. */
static struct world *next_version(const char *text, struct world *previous)
{
    struct world *world = good_files(text, previous);
    world_release(previous);
    return world;
}

static void a_room_keeps_its_number_and_no_other_gets_it(void **state)
{
    (void)state;
    struct world *world = good_files("rooms: {a: , b: , c: , d: }", NULL);
    world = next_version("rooms: {C: {exits: {up: a}, contents: rodney}, a: {name: New}}\n"
                         "place: [{kind: food, count: 9}]",
                         world);
    const struct rooms *rooms = world_rooms(world);
    assert_int_equal(room_called(world, "a"), 0);
    assert_int_equal(room_called(world, "c"), 2);
    assert_int_equal(plan_of(world->stages[0])->entrance, 2);
    assert_false(room_exists(rooms, 1) || room_exists(rooms, 3));
    size_t count;
    struct dealt *objects = deal_and_win(world, &(struct random){1}, &count);
    for (size_t i = 0; i < count; i++)
        assert_true(room_exists(rooms, objects[i].room));
    free(objects);

    world = next_version("rooms: {e: , a: }", world);
    assert_int_equal(room_called(world, "e"), 4);
    world = next_version("id: other\nrooms: {e: , a: }", world);
    assert_int_equal(room_called(world, "e"), 0);
    assert_int_equal(world_rooms(world)->count, 2);
    world_release(world);
}

static void a_room_files_numbers_are_its_keys(void **state)
{
    (void)state;
    struct world *world = good_world(rooms_with_doors("2|1,3|2"), "");
    world = next_version("rooms: {3: , attic: , 1: }", world);
    assert_int_equal(room_called(world, "3"), 2);
    assert_int_equal(room_called(world, "attic"), 3);
    world_release(world);
}

static void dropped_kinds_of_portable_thing_are_retired(void **state)
{
    (void)state;
    struct world *world =
        good_files("rooms: {a: }\nkinds:\n"
                   "  lantern: {like: thing, noun: old lamp, description: Dented.}\n"
                   "  statue: {like: thing, fixed: true}\n"
                   "  butler: {like: character}\n",
                   NULL);
    for (int version = 0; version < 2; version++) {
        world = next_version("rooms: {a: }", world);
        assert_true(world_kind(world, "lantern")->retired);
        assert_string_equal(world_kind(world, "lantern")->appearance.noun, "old lamp");
        assert_null(world_kind(world, "statue"));
        assert_null(world_kind(world, "butler"));
    }
    struct buffer faults = {0};
    assert_null(try_files("rooms: {a: {contents: [lantern, lanterm]}}", world, &faults));
    assert_contains(buffer_text(&faults), "\"lantern\" is not a kind");
    assert_null(strstr(buffer_text(&faults), "did you mean"));
    buffer_free(&faults);

    world = next_version("rooms: {a: }\nkinds: {lantern: {like: food}}", world);
    assert_false(world_kind(world, "lantern")->retired);
    world = next_version("id: other\nrooms: {a: }", world);
    assert_null(world_kind(world, "lantern"));
    world_release(world);
}

static void only_the_latest_hundred_stay_retired(void **state)
{
    (void)state;
    struct world *world = NULL;
    for (int version = 0; version <= 110; version++) {
        struct buffer text = {0};
        buffer_format(&text, "rooms: {a: }\nkinds: {k%d: {like: thing}}", version);
        world = next_version(buffer_text(&text), world);
        buffer_free(&text);
    }
    assert_true(world_kind(world, "k109")->retired && world_kind(world, "k10")->retired);
    assert_null(world_kind(world, "k9"));
    world_release(world);
}

static void the_digest_is_that_of_format_1(void **state)
{
    (void)state;
    struct buffer path = {0}, faults = {0};
    struct world *world =
        load_world_file(source_path(&path, "tests/fixtures/cottage.txt"), NULL, &faults);
    assert_string_equal(world->files_digest,
                        "19d70ffd76f8bf398e8abf280a26f5dff081c3297894f2287325826b859643dd");
    world_release(world);

    buffer_clear(&path);
    world = load_world_file(source_path(&path, "worlds/campus.yaml"), NULL, &faults);
    char digest[WORLD_DIGEST_SIZE];
    assert_true(load_files_digest(path.data, world->file_names, world->file_count, digest));
    assert_string_equal(digest, world->files_digest);
    assert_false(load_files_digest(path.data, (const char *[]){"", "absent"}, 2, digest));
    world_release(world);
    buffer_free(&path);
}

static void the_digest_ignores_how_lines_end(void **state)
{
    (void)state;
    struct world *plain = good_files("rooms:\n a:\n", NULL);
    struct world *windows = good_files("\xef\xbb\xbfrooms:\r\n a:\r", NULL);
    assert_string_equal(plain->files_digest, windows->files_digest);
    world_release(plain);
    world_release(windows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_keeps_its_number_and_no_other_gets_it),
        cmocka_unit_test(a_room_files_numbers_are_its_keys),
        cmocka_unit_test(dropped_kinds_of_portable_thing_are_retired),
        cmocka_unit_test(only_the_latest_hundred_stay_retired),
        cmocka_unit_test(the_digest_is_that_of_format_1),
        cmocka_unit_test(the_digest_ignores_how_lines_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
