/* YAML's own features in a manifest: nulls, aliases and merges. */
#include "common/memory.h"
#include "tests/unit/load/worlds.h"

static void a_null_is_left_out_unless_it_is_quoted(void **state)
{
    (void)state;
    struct world *world = good_files("title: ~\nstory: null\nending: 'null'\ngoal: NULL\n"
                                     "rooms:\n"
                                     "  null: {name: !!str Null, description: ~, contents: ~}\n"
                                     "  b: ~\n"
                                     "kinds: {food: {like: ~, noun: ~}}\n",
                                     NULL);
    assert_string_equal(world->title, "world");
    assert_null(plan_of(world->stages[0])->story);
    assert_string_equal(plan_of(world->stages[0])->ending, "null");
    assert_string_equal(ROOM_LABEL(world_rooms(world), 0), "room \"null\" (Null)");
    assert_null(room_details(world_rooms(world), 0)->description);
    assert_string_not_equal(world_kind(world, "food")->appearance.noun, "~");
    world_release(world);
}

static void a_merge_gives_way_to_own_keys_and_then_to_earlier_merges(void **state)
{
    (void)state;
    struct world *world = good_files("rooms:\n"
                                     "  a: &cave {name: Cave, description: Damp.}\n"
                                     "  b: &pit {name: Pit, contents: [key]}\n"
                                     "  c: &both {Description: Dry., <<: [*pit, *cave]}\n"
                                     "  d: {<<: *both, contents: ~}\n"
                                     "kinds:\n"
                                     "  fig: &fruit {like: food, nourishment: 3}\n"
                                     "  date: {<<: *fruit, noun: dried date}\n",
                                     NULL);
    const struct rooms *rooms = world_rooms(world);
    for (int32_t room = 2; room < 4; room++) {
        assert_string_equal(room_name(rooms, room), "Pit");
        assert_string_equal(room_details(rooms, room)->description, "Dry.");
    }
    assert_int_equal(rooms->content_count, 2);
    const struct kind *date = world_kind(world, "date");
    assert_int_equal(date->values[kind_parameter(date, "nourishment")].number, 3);
    world_release(world);
    assert_files_refused("rooms:\n a: {<<: cave}", ":2: \"<<\" merges in other keys");
}

static void thousands_of_rooms_may_share_an_anchor(void **state)
{
    (void)state;
    struct buffer text = {0};
    buffer_add_text(&text, "rooms:\n first: &cell {name: Cell}\n");
    for (int room = 1; room < 5000; room++)
        buffer_format(&text, " r%d: {<<: *cell}\n", room);
    struct world *world = good_files(buffer_text(&text), NULL);
    assert_string_equal(room_name(world_rooms(world), 4999), "Cell");
    world_release(world);
    buffer_free(&text);
}

static void assert_doubling_refused(int text_length, const char *expected)
{
    struct buffer text = {0};
    buffer_format(&text, "- &a0 '%*s'\n", text_length, "");
    for (int i = 1; i < 80; i++)
        buffer_format(&text, "- &a%d [*a%d, *a%d]\n", i, i - 1, i - 1);
    assert_files_refused(buffer_text(&text), expected);
    buffer_free(&text);
}

static void aliases_cannot_grow_without_end(void **state)
{
    (void)state;
    assert_doubling_refused(1, "no more than 10000000 keys and values");
    assert_doubling_refused(8000, "no more than 256 MB of text");
    assert_files_refused("\nrooms: &loop {a: *loop}",
                         ":2: this is not valid YAML: found undefined alias *loop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_is_left_out_unless_it_is_quoted),
        cmocka_unit_test(a_merge_gives_way_to_own_keys_and_then_to_earlier_merges),
        cmocka_unit_test(thousands_of_rooms_may_share_an_anchor),
        cmocka_unit_test(aliases_cannot_grow_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
