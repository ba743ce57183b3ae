/* Rooms that are written in the manifest, and zones. */
#include "common/memory.h"
#include "tests/unit/load/worlds.h"

static void a_room_has_a_key_a_name_a_description_and_contents(void **state)
{
    (void)state;
    struct world *world =
        good_files("rooms:\n"
                   "  great_hall:\n"
                   "    description: >\n      Dust\n      sheets.\n\n      Cold.\n"
                   "    contents: [food, key, 3  Food, 0 box]\n"
                   "  Den: {name: \"The \\e[31mDen\", contents: cs}\n"
                   "  3001:\n",
                   NULL);
    const struct rooms *rooms = world_rooms(world);
    assert_int_equal(rooms->count, 3);
    assert_int_equal(rooms->columns, 0);
    assert_string_equal(room_name(rooms, 0), "Great Hall");
    assert_string_equal(room_name(rooms, 1), "The Den");
    assert_string_equal(room_name(rooms, 2), "Room 3001");
    assert_string_equal(room_details(rooms, 1)->key, "Den");
    assert_string_equal(room_details(rooms, 0)->description, "Dust sheets.\nCold.");
    assert_null(room_details(rooms, 1)->description);
    struct buffer text = {0};
    for (int32_t room = 0; room < rooms->count; room++)
        EACH_CONTENT (content, rooms, room)
            buffer_format(&text, "%d:%d %s;", room, content->count, content->kind->name);
    assert_string_equal(buffer_text(&text), "0:4 food;0:1 key;1:1 cs;");
    assert_int_equal(plan_of(world->stages[0])->entrance, 0);
    assert_null(plan_of(world->stages[0])->goal);
    buffer_free(&text);
    world_release(world);
}

static void a_key_will_do_wherever_a_room_is_named(void **state)
{
    (void)state;
    struct world *world = good_files("entrance: B\n"
                                     "rooms:\n"
                                     "  a: {name: b, exits: {east: b}}\n"
                                     "  b: {name: Long Gallery}\n"
                                     "descriptions: {long gallery: Long.}\n"
                                     "locks: [{between: [a, b]}]\n"
                                     "place: [{kind: key, rooms: b}]\n"
                                     "cabinets: [{room: b, file: m.ber}]\n"
                                     "=== m.ber\n11111\n1PCE1\n11111\n",
                                     NULL);
    const struct rooms *rooms = world_rooms(world);
    assert_int_equal(plan_of(world->stages[0])->entrance, 1);
    assert_string_equal(room_details(rooms, 1)->description, "Long.");
    assert_string_equal(room_details(rooms, 1)->key, "b");
    assert_string_equal(exit_key(rooms, room_exit(rooms, 1, WEST))->name, "key");
    assert_false(room_exit(rooms, 0, EAST)->reversible);
    assert_int_equal(plan_of(world->stages[0])->placements[0].rooms[0], 1);
    assert_int_equal(world_stage(world, "m")->cabinet, 1);
    world_release(world);
}

static void zones_add_to_every_section(void **state)
{
    (void)state;
    struct world *world =
        good_files("id: town\ninclude: [under/caves.yaml, props.yml, empty.yaml]\n"
                   "rooms: {square: {contents: [iron_key], exits: {down: cave}}}\n"
                   "=== under/caves.yaml\n"
                   "title: The Caves\n"
                   "rooms: {cave: {exits: {east: pool}}, pool: }\n"
                   "descriptions: {pool: Wet.}\n"
                   "locks: [{between: [cave, pool], key: iron_key}]\n"
                   "place: [{kind: rodney, rooms: pool}]\n"
                   "=== props.yml\n"
                   "kinds: {iron_key: {like: key}}\n"
                   "=== empty.yaml\n",
                   NULL);
    const struct rooms *rooms = world_rooms(world);
    assert_int_equal(rooms->zone_count, 4);
    assert_int_equal(rooms->mapped_zone_count, 2);
    assert_int_equal(world_kind(world, "iron_key")->zone, 2);
    assert_string_equal(rooms->zones[0].name, "town");
    assert_string_equal(rooms->zones[1].name, "caves");
    assert_string_equal(rooms->zones[1].title, "The Caves");
    assert_int_equal(room_details(rooms, room_called(world, "square"))->zone, 0);
    assert_int_equal(room_details(rooms, room_called(world, "pool"))->zone, 1);
    assert_int_equal(room_exit(rooms, room_called(world, "cave"), UP)->to, 0);
    assert_string_equal(plan_of(world->stages[0])->goal->name, "rodney");
    assert_int_equal(world->file_count, 4);
    world_release(world);

    world = good_files("include: z.yaml\n=== z.yaml\nrooms: {a: }", NULL);
    assert_int_equal(room_details(world_rooms(world), 0)->zone, 1);
    world_release(world);
}

static void assert_modules(struct world *world, const char *expected)
{
    struct buffer names = {0};
    unsigned modules = adventure_modules_in_use(plan_of(world->stages[0]));
    for (const char *const *name = (const char *[]){"hunger", "battery", "rounds", NULL}; *name;
         name++)
        for (int module = 0; adventure_module_name(module); module++)
            if (modules >> module & 1 && !strcmp(adventure_module_name(module), *name))
                buffer_format(&names, "%s ", *name);
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
    world_release(world);
}

static void modules_are_on_for_a_room_file_and_off_for_written_rooms(void **state)
{
    (void)state;
    const char *file = rooms_with_doors("");
    assert_modules(good_world(file, NULL), "hunger battery rounds ");
    assert_modules(good_world(file, "needs: ~"), "hunger battery rounds ");
    assert_modules(good_world(file, "needs: []"), "rounds ");
    assert_modules(good_world(file, "needs: Hunger\nrounds: no"), "hunger ");
    assert_modules(good_files("rooms: {a: }", NULL), "");
    assert_modules(good_files("rooms: {a: }\nneeds: [battery]\nrounds: true", NULL),
                   "battery rounds ");
}

static void each_mistake_names_its_file_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "world.yaml:1: the manifest is empty"},
        {"title: x", "world.yaml:1: \"rooms\" is missing"},
        {"rooms: {}", "world.yaml:1: there are no rooms"},
        {"rooms:\n- hall", ":2: \"rooms\" must be lines of the form"},
        {"rooms:\n great hall: {}", ":2: the room's key \"great hall\" must be one word"},
        {"rooms:\n a: {}\n A: {}", ":3: the room \"A\" is given twice, here and on line 2"},
        {"rooms:\n a: {description: Cold, and dark}", "put quotes around text that holds a comma"},
        {"rooms:\n a: Nice.", ":2: a room must be lines of the form"},
        {"rooms:\n a:\n  exit: {}", ":3: \"exit\" is not a key of a room; did you mean \"exits\"?"},
        {"rooms:\n a:\n  north: a",
         "the choices are name, description, contents, exits, scenery, dark, at, "},
        {"rooms:\n a: {contents: [2 keys]}",
         ":2: \"keys\" is not a kind of character or thing; did you mean \"key\"?"},
        {"rooms:\n a: {contents: [lamp]}", "a new kind is made under \"kinds\""},
        {"rooms:\n a:\n  contents: key, box", "put brackets around a list"},
        {"rooms:\n a: {contents: {key: 2}}", "\"contents\" is a list of kinds"},
        {"rooms:\n a: {contents: 99999999999999999999 key}", "than the limit of 2000000"},
        {"rooms: {hall: }\nentrance: hal", ":2: \"hal\" is not a room; did you mean \"hall\"?"},
        {"rooms: {hall: }\nentrance: 1", ":2: \"1\" is not a room; no entry under"},
        {"rooms: {a: {name: Cell}, b: {name: Cell}}\nentrance: cell",
         "rooms a and b are both called \"cell\"; use the key"},
        {"rooms: {a: {description: x}}\ndescriptions: {a: y}",
         ":2: room \"a\" (A) is described twice, here and on line 1"},
        {"rooms: {a: }\ncolumns: {things: [key]}", ":2: \"columns\" is only for a room file"},
        {"rooms: {a: }\nneeds: [hungr]", ":2: \"hungr\" is not a need; did you mean \"hunger\"?"},
        {"rooms: {a: }\nneeds: [sleep]", "\"sleep\" is not a need; the choices are "},
        {"rooms: {a: }\nrounds: 3", ":2: rounds must be true or false"},
        {"rooms: {a: }\nid: ''", ":2: the id must be from 1 to 255 bytes"},
        {"rooms: {a: }\ngoal: rodney",
         ":2: the goal \"rodney\" is nowhere in the world; add it to a room's \"contents\""},
        {"rooms:\n a:\n b: {contents: rodney}", ":3: the goal \"rodney\" is unreachable"},
        {"rooms: {a: }\ninclude: z.yaml", "world.yaml:2: cannot read z.yaml: No such file"},
        {"rooms: {a: }\ninclude: z.txt", ":2: a zone's file must end in .yaml"},
        {"rooms: {a: }\ninclude: world.yaml", ":2: there is a zone \"world\" already"},
        {"rooms: {a: }\ninclude: [z.yaml, x/Z.yml]\n=== z.yaml\n", "a zone \"Z\" already"},
        {"rooms: {a: }\ninclude: z.yaml\n=== z.yaml\n\nrooms: {a: }",
         "z.yaml:2: the room \"a\" is given twice, here and on line 1 of world.yaml"},
        {"rooms: {a: }\ninclude: z.yaml\nkinds: {k: {like: key}}\n=== z.yaml\nkinds: {k: {like: "
         "key}}",
         "z.yaml:1: the kind \"k\" is given twice, here and on line 3 of world.yaml"},
        {"rooms: {a: }\ninclude: z.yaml\n=== z.yaml\ngoal: none",
         "z.yaml:1: \"goal\" is not a key of a zone"},
        {"rooms: r.txt\ninclude: z.yaml\n=== z.yaml\nrooms: {a: }",
         "z.yaml:1: a zone cannot add rooms to a room file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_files_refused(cases[i][0], cases[i][1]);
}

static void limits_are_refused_by_name(void **state)
{
    (void)state;
    static const struct {
        const char *start, *part, *end;
        int times;
        const char *expected;
    } cases[] = {
        {"rooms: {a: {name: ", "x", "}}", 201, "longer than the limit of 200 bytes"},
        {"rooms: {", "x", ": }", 41, "at most 40 plain letters"},
        {"rooms: {", "x,", "}", 1000001, "more rooms than the limit of 1000000"},
        {"rooms: {a: {exits: {", "x,", "}}}", 65, "more exits than the limit of 64"},
        {"include: [", "x,", "]", 1000, "more zones than the limit of 1000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = {0};
        buffer_add_text(&text, cases[i].start);
        for (int time = 0; time < cases[i].times; time++)
            buffer_add_text(&text, cases[i].part);
        buffer_add_text(&text, cases[i].end);
        assert_files_refused(buffer_text(&text), cases[i].expected);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_has_a_key_a_name_a_description_and_contents),
        cmocka_unit_test(a_key_will_do_wherever_a_room_is_named),
        cmocka_unit_test(zones_add_to_every_section),
        cmocka_unit_test(modules_are_on_for_a_room_file_and_off_for_written_rooms),
        cmocka_unit_test(each_mistake_names_its_file_line_and_cause),
        cmocka_unit_test(limits_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
