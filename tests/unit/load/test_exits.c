/* The exits and doors of written rooms. */
#include "common/memory.h"
#include "tests/unit/load/worlds.h"

/* Writes a manifest of rooms a, b and c from what is inside each one's `exits: {}`. */
static const char *three_rooms(struct buffer *text, const char *const exits[3])
{
    buffer_add_text(text, "rooms:\n");
    for (int room = 0; room < 3; room++)
        buffer_format(text, " %c: {exits: {%s}}\n", 'a' + room, exits[room] ? exits[room] : "");
    buffer_add_text(text, "kinds: {pass: {like: key}}\n");
    return buffer_text(text);
}

/* As "a north b (oak door, key, locked); b south a". */
static void describe_exits(const struct rooms *rooms, struct buffer *out)
{
    static const char *const states[] = {"open", "closed", "locked"};
    for (const struct exit *exit = rooms->exits; exit < rooms->exits + rooms->exit_count; exit++) {
        buffer_format(out, "%s%s %s %s", out->length ? "; " : "", ROOM_KEY(rooms, exit->from),
                      exit_name(rooms, exit), ROOM_KEY(rooms, exit->to));
        const struct door *door = exit_door(rooms, exit);
        if (door)
            buffer_format(out, " (%s, %s, %s)", door->noun ? door->noun : "-",
                          door->key ? door->key->name : "-", states[door->start]);
    }
}

struct example {
    const char *exits[3];
    const char *expected;
};

static void assert_examples_read(const struct example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct buffer text = {0}, found = {0};
        struct world *world = good_files(three_rooms(&text, examples[i].exits), NULL);
        describe_exits(world_rooms(world), &found);
        assert_string_equal(buffer_text(&found), examples[i].expected);
        world_release(world);
        buffer_free(&text);
        buffer_free(&found);
    }
}

static void a_standard_exit_gets_its_way_back(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {{"N: b, in: c"}, "a north b; a in c; b south a; c out a"},
        {{"ne: b, South-West: c"}, "a northeast b; a southwest c; b southwest a; c northeast a"},
        {{"up: {to: b, one_way: true}"}, "a up b"},
        {{"north: b", "south: c"}, "a north b; b south c; c north b"},
        {{"north: b", "east: a"}, "a north b; b east a"},
        {{"north: b", "rope: a"}, "a north b; b rope a"},
        {{"north: c", "north: c"}, "a north c; b north c; c south a"},
        {{"north: b, up: b"}, "a north b; a up b; b south a; b down a"},
        {{"north: a"}, "a north a"},
        {{"north: ~"}, ""},
        {{"'  trap   door ': b, 101: c, château: a"}, "a 101 c; a château a; a trap door b"},
    };
    assert_examples_read(examples, COUNT_OF(examples));
}

static void a_door_has_two_sides(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {{"n: {to: b, key: pass}"}, "a north b (-, pass, locked); b south a (-, pass, locked)"},
        {{"n: {to: b, door: true}"}, "a north b (door, -, closed); b south a (door, -, closed)"},
        {{"n: {to: b, door: false}"}, "a north b; b south a"},
        {{"n: {to: b, door: gate, key: key, state: open}"},
         "a north b (gate, key, open); b south a (gate, key, open)"},
        {{"n: {to: b, door: true, key: pass}", "s: {to: a, door: oak door, key: PASS}"},
         "a north b (oak door, pass, locked); b south a (oak door, pass, locked)"},
        {{"rope: b", "ladder: {to: a, key: key}"},
         "a rope b (-, key, locked); b ladder a (-, key, locked)"},
        {{"hatch: {to: b, key: key}, n: b", "s: a, hatch: a"},
         "a north b; a hatch b (-, key, locked); b south a; b hatch a (-, key, locked)"},
        {{"n: {to: b, key: key}", "chute: {to: a, one_way: true}"},
         "a north b (-, key, locked); b chute a"},
    };
    assert_examples_read(examples, COUNT_OF(examples));
}

static void the_other_side_is_the_one_with_the_same_door(void **state)
{
    (void)state;
    struct buffer text = {0};
    const char *exits[3] = {"n: b, hatch: {to: b, door: true}", "s: a, hatch: a"};
    struct world *world = good_files(three_rooms(&text, exits), NULL);
    const struct rooms *rooms = world_rooms(world);
    assert_ptr_equal(exit_back(rooms, room_exit_called(rooms, 0, "hatch")),
                     room_exit_called(rooms, 1, "hatch"));
    assert_ptr_equal(exit_back(rooms, room_exit(rooms, 0, NORTH)), room_exit(rooms, 1, SOUTH));
    world_release(world);
    buffer_free(&text);
}

static void each_mistake_names_its_line_and_cause(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {{"n: x"}, ":2: \"x\" is not a room; no entry under \"rooms\" has that key"},
        {{"n: "}, ":2: this exit leads nowhere"},
        {{"n: [b, c]"}, ":2: a room's key must be plain text"},
        {{"n: b, North: c"}, ":2: the exit \"north\" is given twice"},
        {{"Rope: b, rope: c"}, ":2: the exit \"Rope\" is given twice"},
        {{"n: {key: key}"}, ":2: \"to\" is missing"},
        {{"n: {to: b, oneway: true}"}, "did you mean \"one_way\"?"},
        {{"n: {to: b, one_way: 1}"}, "one_way must be true or false"},
        {{"n: {to: b, key: food}"}, "\"food\" is not a kind of key"},
        {{"n: {to: b, door: ''}"}, "\"door\" must be true, or a noun"},
        {{"n: {to: b, door: true, state: ajar}"}, "the choices are open, closed and locked"},
        {{"n: {to: b, door: true, state: locked}"}, "a locked door needs a \"key\""},
        {{"n: {to: b, key: key, state: open}"}, "only a door can be open"},
        {{"n: {to: b, key: key}", "s: {to: a, key: pass}"},
         ":3: the two sides of this door disagree: \"key\" is \"pass\" here, and \"key\" on line "
         "2"},
        {{"n: {to: b, door: gate}", "s: {to: a, door: hatch}"}, ":3: the two sides"},
        {{"n: {to: b, door: true}", "s: {to: a, door: false}"}, ":3: the two sides"},
        {{"'': b"}, "an exit's name must be from 1 to 40 characters"},
        {{"'up; over': b"}, "no player could take an exit called \"up; over\""},
        {{"up Then over: b"}, "would split it in two"},
        {{"':wave': b"}, "is speech"},
        {{"Help desk: b"}, "a command that no world may override"},
        {{"quit: b"}, "a command that no world may override"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct buffer text = {0};
        assert_files_refused(three_rooms(&text, examples[i].exits), examples[i].expected);
        buffer_free(&text);
    }
    assert_files_refused("rooms:\n a: {exits: {leave: a}, contents: rodney}",
                         ":2: players type \"leave\" at the entrance to win");
    assert_files_refused("rooms: {a: {exits: {n: {to: b, door: true}}}, b: }\n"
                         "locks: [{between: [a, b]}]",
                         ":2: this door is written on line 1; give it its \"key\" there");
    assert_files_refused("rooms:\n a:\n  exits:\n   up: {to: b, key: key}\n  contents: rodney\n"
                         " b: {contents: key}",
                         ":4: the key \"key\" in room \"b\" (B) is locked behind its own door, "
                         "between rooms a and b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standard_exit_gets_its_way_back),
        cmocka_unit_test(a_door_has_two_sides),
        cmocka_unit_test(the_other_side_is_the_one_with_the_same_door),
        cmocka_unit_test(each_mistake_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
