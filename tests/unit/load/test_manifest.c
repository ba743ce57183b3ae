#include <stdlib.h>

#include "common/memory.h"
#include "tests/unit/load/worlds.h"

static const char rooms[] = "4\n1\nHall\n2,3\n0\n0\n2\nCafé\n1,4\n1\n0,2\n"
                            "3\nCell\n1\n0\n0\n4\nCell\n2\n0\n0\n";

static void the_title_story_entrance_and_descriptions_are_read(void **state)
{
    (void)state;
    struct world *world = good_world(rooms, "Title: \"A \\e[31mDay\"\n"
                                            "story: |\n  One.\n\n  Two.\n"
                                            "ending: >\n  The\n  end.\n"
                                            "entrance: cafe\n"
                                            "descriptions: {1: Wide., CAFÉ: \"Warm,\\nloud.\"}");
    const struct stage *stage = world->stages[0];
    assert_string_equal(world->title, "A Day");
    assert_string_equal(plan_of(stage)->story, "One.\n\nTwo.");
    assert_string_equal(plan_of(stage)->ending, "The end.");
    assert_int_equal(plan_of(stage)->entrance, 1);
    assert_null(plan_of(stage)->goal);
    assert_string_equal(room_details(stage->rooms, 0)->description, "Wide.");
    assert_string_equal(room_details(stage->rooms, 1)->description, "Warm,\nloud.");
    assert_null(room_details(stage->rooms, 2)->description);
    world_release(world);
}

static int64_t number_of(const struct kind *kind, const char *parameter)
{
    return kind->values[kind_parameter(kind, parameter)].number;
}

static void a_new_kind_takes_after_its_changed_model(void **state)
{
    (void)state;
    struct world *world = good_world(rooms, "kinds:\n"
                                            "  ripe_fig: {like: food, aliases: [fruit, snack]}\n"
                                            "  food: {nourishment: 7, noun: loaf, plural: loaves}\n"
                                            "  safe: {like: box, key: code}\n"
                                            "  code: {like: key, article: none}\n"
                                            "columns: {players: cs, things: [key, ripe_fig]}");
    const struct kind *fig = world_kind(world, "ripe_fig");
    assert_int_equal(number_of(fig, "nourishment"), 7);
    assert_string_equal(fig->appearance.noun, "ripe fig");
    assert_string_equal(fig->appearance.aliases, "fruit snack");
    assert_null(fig->appearance.plural);
    assert_string_equal(world_kind(world, "food")->appearance.plural, "loaves");
    assert_string_equal(world_kind(world, "code")->appearance.article, "");
    const struct kind *safe = world_kind(world, "safe");
    assert_ptr_equal(kind_box_key(safe), world_kind(world, "code"));
    const struct content *contents = world_rooms(world)->contents;
    assert_string_equal(contents[0].kind->name, "cs");
    assert_ptr_equal(contents[1].kind, fig);
    assert_int_equal(contents[1].count, 2);
    world_release(world);
}

static void parameters_may_be_booleans(void **state)
{
    (void)state;
    struct world *world =
        good_world(rooms, "kinds:\n"
                          "  statue: {like: thing, fixed: Yes, description: \"Tall.\\n\\nCold.\"}\n"
                          "  bust: {like: statue, fixed: false}");
    assert_true(kind_is_fixed(world_kind(world, "statue")));
    assert_false(kind_is_fixed(world_kind(world, "bust")));
    assert_string_equal(world_kind(world, "bust")->appearance.description, "Tall.\n\nCold.");
    world_release(world);
    assert_refused(rooms, "kinds: {food: {fixed: 2}}", "fixed must be true or false, not \"2\"");
}

static void an_own_kind_shadows_a_newer_built_in_one(void **state)
{
    (void)state;
    struct world *world = good_world(rooms, "kinds: {thing: {like: food}, character: {like: key}, "
                                            "crumb: {like: thing}}\n"
                                            "place: [{kind: thing, rooms: 1}]");
    const struct kind *thing = world_kind(world, "thing");
    assert_true(thing->own && !strcmp(thing->behaviour->name, "food"));
    assert_ptr_equal(world_kind(world, "crumb")->behaviour, thing->behaviour);
    assert_true(kind_has(world_kind(world, "character"), TRAIT_KEY));
    assert_ptr_equal(plan_of(world->stages[0])->placements[0].kind, thing);
    world_release(world);
}

static void the_player_can_be_reworded(void **state)
{
    (void)state;
    struct world *world = good_world(rooms, NULL);
    const char *event = world_kind(world, "player")->events[0]->name;
    world_release(world);
    struct buffer manifest = {0};
    buffer_format(&manifest, "kinds: {player: {words: {%s: '{actor} {hop|hops}.'}}}", event);
    world = good_world(rooms, buffer_text(&manifest));
    assert_string_equal(world_kind(world, "player")->wordings[0], "{actor} {hop|hops}.");
    world_release(world);

    buffer_clear(&manifest);
    buffer_format(&manifest, "kinds:\n player:\n  words:\n   %s: '{acter} hops.'", event);
    assert_refused(rooms, buffer_text(&manifest),
                   "world.yaml:4: {acter} is not a blank that can be filled in; did you mean "
                   "{actor}?");
    buffer_free(&manifest);
}

static void a_lock_works_from_both_sides(void **state)
{
    (void)state;
    struct world *world = good_world(rooms, "locks: [{between: [2, Hall]}]");
    const struct rooms *all = world_rooms(world);
    assert_ptr_equal(exit_key(all, room_exit(all, 0, EAST)), world_kind(world, "key"));
    assert_ptr_equal(exit_key(all, room_exit(all, 1, WEST)), world_kind(world, "key"));
    assert_null(exit_key(all, room_exit(all, 0, SOUTH)));
    world_release(world);
}

static void mistakes_name_the_line_and_the_nearest_word(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\ntitel: x", ":2: \"titel\" is not a key of a manifest; did you mean \"title\"?"},
        {"weather: x", "\"weather\" is not a key of a manifest; the choices are rooms, title,"},
        {"title: x\ntitle: y", ":2: \"title\" is given twice, here and on line 1"},
        {"title: [x]", ":1: the title must be plain text"},
        {"story: a: b", ":1: this is not valid YAML"},
        {"kinds:\n\tfood: {}", "indent with spaces, not tabs"},
        {"title:\xc2\xa0x", "a no-break space"},
        {"\ntitle: \x01", ":2: this is not valid YAML: control characters"},
        {"title: *x", ":1: this is not valid YAML: found undefined alias"},
        {"title: x\n---", ":2: a manifest may have no more than 1 YAML document"},
        {"entrance: Hal", ":1: \"Hal\" is not a room; did you mean \"Hall\"?"},
        {"entrance: 5", ":1: there is no room 5; rooms go from 1 to 4"},
        {"entrance: cell", ":1: rooms 3 and 4 are both called \"cell\"; use the number"},
        {"descriptions:\n 1: a\n hall: b", ":3: room 1 (Hall) is described twice"},
        {"descriptions: text", ":1: \"descriptions\" must be lines of the form"},
        {"goal: rodny", "did you mean \"rodney\"?"},
        {"goal: outlet", ":1: \"outlet\" is not a kind of goal"},
        {"\ngoal: rodney", ":2: the goal \"rodney\" is nowhere in the world"},
        {"columns: {things: [fod]}", "did you mean \"food\"?"},
        {"columns: {things: [food]}", "rooms.txt:11: room 2 counts something in thing column 2"},
        {"kinds: {fod: {noun: x}}", "(a new one needs \"like\"); did you mean \"food\"?"},
        {"kinds: {food: {like: key}}", "there is a kind \"food\" already"},
        {"kinds:\n a: {like: b}\n b: {like: key}", ":2: the kind \"b\" is made later, on line 3"},
        {"kinds: {a b: {like: key}}", "the name \"a b\" must be one word"},
        {"kinds: {x: {like: player}}", "\"player\" is not a kind of character or thing"},
        {"kinds:\n food: {}\n FOOD: {}", ":3: the kind \"FOOD\" is given twice"},
        {"kinds: {food: {nourishmnt: 1}}", "did you mean \"nourishment\"?"},
        {"kinds: {food: {nourishment: lots}}", "nourishment must be a whole number from"},
        {"kinds: {food: {noun: ''}}", "\"noun\" must be from 1 to 80 bytes long"},
        {"kinds: {box: {key: food}}", "\"food\" is not a kind of key\n"},
        {"kinds: {vending: {ware: rodney}}", "\"rodney\" is not a kind of food"},
        {"locks: [{key: key}]", ":1: \"between\" is missing here"},
        {"locks: [{between: 1}]", ":1: \"between\" must list two rooms"},
        {"locks: [{between: [3, 4]}]", "there is no door between room 3 (Cell) and room 4"},
        {"locks:\n- between: [1, 2]\n- between: [2, 1]", ":3: this door is locked twice"},
        {"place: [{kind: food, rooms: []}]", "list at least one room"},
        {"place: [{kind: food, inside: box}]", "there is no \"box\" in the world"},
        {"place: [{kind: cs, inside: box}]", "\"cs\" is not a kind that fits in a box"},
        {"place: [{kind: food, rooms: 1, inside: box}]", "not both"},
        {"place: [{kind: food, count: 2000000}]", "more characters and things than the limit"},
        {"cabinets: [{room: 1, file: a.txt}]", "must end in .ber or .maze"},
        {"cabinets: [{room: 1, file: a.ber}]", ":1: cannot read a.ber: No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(rooms, cases[i][0], cases[i][1]);
}

static void assert_repetition_refused(const char *start, const char *part, int times,
                                      const char *end, const char *expected)
{
    struct buffer text = {0};
    buffer_add_text(&text, start);
    for (int i = 0; i < times; i++)
        buffer_add_text(&text, part);
    buffer_add_text(&text, end);
    assert_refused(rooms, buffer_text(&text), expected);
    buffer_free(&text);
}

static void limits_are_refused_by_name(void **state)
{
    (void)state;
    assert_repetition_refused("story: ", "[", 100000, "", "no more than 16 levels of nesting");
    assert_repetition_refused("story: ", "x", 8001, "", "longer than the limit of 8000 bytes");
    assert_repetition_refused("locks: [", "x,", 100001, "]", "more locks than the limit");
    assert_repetition_refused("place: [", "x,", 100001, "]", "more placements than the limit");
    assert_repetition_refused("cabinets: [", "x,", 201, "]", "more cabinets than the limit");
    assert_repetition_refused("kinds: {", "x,", 100001, "}", "more kinds than the limit");
    assert_repetition_refused("place: [&p {kind: food, rooms: [", "1,", 400000, "]}, *p, *p]",
                              "lists more rooms than the limit");
}

static void only_the_sources_that_are_named_are_kept(void **state)
{
    (void)state;
    static const char manifest[] = "rooms: r\r\ncabinets:\r\n"
                                   "- {room: Hall, file: m/one.BER}\r\n"
                                   "- {room: 2, file: m/one.BER, name: two, title: Second}\r\n";
    static const char map[] = "11111\n1PCE1\n11111\n";
    const struct source sources[] = {{"w.YML", manifest, sizeof manifest - 1},
                                     {"spare", "\xff", 1},
                                     {"m/one.BER", map, sizeof map - 1},
                                     {"r", rooms, sizeof rooms - 1}};
    struct buffer faults = {0};
    struct world *world = load_world_sources(sources, COUNT_OF(sources), NULL, &faults);
    assert_non_null(world);
    assert_int_equal(world->file_count, 3);
    assert_string_equal(world->file_names[0], "w.YML");
    assert_string_equal(world->file_names[1], "r");
    assert_string_equal(world->file_names[2], "m/one.BER");
    assert_string_equal(world->id, "w");
    assert_int_equal(world->stage_count, 3);
    assert_int_equal(world_stage(world, "one")->cabinet, 0);
    assert_int_equal(world_stage(world, "two")->cabinet, 1);
    assert_string_equal(world_stage(world, "two")->title, "Second");
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_story_entrance_and_descriptions_are_read),
        cmocka_unit_test(a_new_kind_takes_after_its_changed_model),
        cmocka_unit_test(parameters_may_be_booleans),
        cmocka_unit_test(an_own_kind_shadows_a_newer_built_in_one),
        cmocka_unit_test(the_player_can_be_reworded),
        cmocka_unit_test(a_lock_works_from_both_sides),
        cmocka_unit_test(mistakes_name_the_line_and_the_nearest_word),
        cmocka_unit_test(limits_are_refused_by_name),
        cmocka_unit_test(only_the_sources_that_are_named_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
