#include <stdlib.h>

#include "common/memory.h"
#include "load/generate.h"
#include "tests/unit/load/worlds.h"

/* The shape, then each room's name, doors and objects: all that a room file can say. */
static void describe(const struct world *world, struct buffer *out)
{
    const struct stage *stage = world->stages[0];
    size_t count;
    struct dealt *objects = deal_winnable(stage, &(struct random){0}, &count);
    const struct rooms *rooms = stage->rooms;
    buffer_format(out, "%dx%d", rooms->count / rooms->columns, rooms->columns);
    for (int32_t room = 0; room < rooms->count; room++) {
        buffer_format(out, "|%s:", room_name(rooms, room));
        EACH_EXIT (exit, rooms, room)
            buffer_add_text(out, exit_short_name(rooms, exit));
        for (size_t i = 0; i < count; i++)
            if (objects[i].room == room)
                buffer_format(out, " %s", objects[i].kind->name);
    }
    free(objects);
}

static void assert_reads(const char *rooms, const char *expected)
{
    struct world *world = good_world(rooms, NULL);
    struct buffer text = {0};
    describe(world, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    world_release(world);
}

static void the_cottage_loads_with_its_quirks(void **state)
{
    (void)state;
    struct buffer text = {0};
    struct buffer path = {0};
    struct world *world =
        load_world_file(source_path(&path, "tests/fixtures/cottage.txt"), NULL, &text);
    buffer_free(&path);
    describe(world, &text);
    assert_string_equal(buffer_text(&text),
                        "2x3|Porch:e outlet food|Parlour:esw physics|C# Study:sw food|Room 4:e "
                        "spinner|Scullery:new food|Coal Shed:nw rodney");
    assert_string_equal(world->title, "cottage");
    assert_string_equal(plan_of(world->stages[0])->goal->name, "rodney");
    assert_non_null(world_kind(world, "guest_wait"));
    buffer_free(&text);
    world_release(world);
}

static void a_file_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "2\n1\nCafé\n2\n0,1\n0\n2\nDen\n1\n0\n0,0,1\n",
        "2\n1\nCafé\n2\n0,1\n0\n2\nDen\n1\n0\n0,0,1",
        ("\xef\xbb\xbf"
         "2\r\n1\r\nCafé\r\n2\r\n0,1\r\n0\r\n2\r\nDen\r\n1\r\n0\r\n0,0,1\r\n"),
        "2\r1\rCafé\r2\r0,1\r0\r2\rDen\r1\r0\r0,0,1\r",
        "\n\n 2 \n\n1\n\n\tCafé \n 2\n0 ,\t1\n0\n\n\n2\nDen\xc2\xa0\n1\n0\n0,\xc2\xa0 0,1\n\n\n",
        "2\n\n1\n\nCafé\n\n2\n\n0,1\n\n0\n\n2\n\nDen\n\n1\n\n0\n\n0,0,1\n\n",
        "2,,\n1,,\nCafé,,\n2,,\n,1,\n,,\n2,,\nDen,,\n1,,\n,,\n,,1\n",
        "2;;\n1;;\nCafé;;\n2;;\n0;1;\n0;;\n2;;\nDen;;\n1;;\n0;;\n0;0;1\n",
        "2\n1\nCafé\n2\n0 1\n\n2\nDen\n1\n\n0\t0\t1\n",
        "# map\n2\n1\nCafé # nice\n# doors\n2\n0,1\n\n2\nDen\n1\n# nobody\n0,0,1\n# end",
        "2\n2\nDen\n1,1\n0\n0,0,1,0,0,0,0\n1\nCafé\n2\n0,1\n0\n",
        "2\n1\n\x1b[31mCafé\a\n2\n0,1\n0\n2\nDen\n1\n0\n0,0,1\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads(forms[i], "1x2|Café:e physics|Den:w rodney");
}

static void a_name_may_be_missing_or_be_a_number(void **state)
{
    (void)state;
    assert_reads("2\n1\n2\n1\n0\n2\n1\n0\n1\n", "1x2|Room 1:e humanities|Room 2:w outlet");
    assert_reads("2\n1\n101\n2\n1\n0\n2\n1\n1\n0\n1\n", "1x2|101:e humanities|1:w outlet");
    assert_reads("2\n1\n\n2\n0,1\n0\n2\n\n1\n0\n0\n", "1x2|Room 1:e physics|Room 2:w");
    assert_reads("2\n1\n2\n\n\n2\n\n\n\n", "1x2|Room 1:e|Room 2:");
    assert_reads("2\n1\n\n0,1\n0\n2\nDen\n\n\n\n", "1x2|Room 1: physics|Den:");
}

static void the_shape_comes_from_every_door(void **state)
{
    (void)state;
    assert_reads(rooms_with_doors("2|1,3|2,4|3"), "1x4|R1:e|R2:ew|R3:ew|R4:w");
    assert_reads(rooms_with_doors("2|1|4|3"), "1x4|R1:e|R2:w|R3:e|R4:w");
    assert_reads(rooms_with_doors("2|||6||"), "3x2|R1:e|R2:|R3:|R4:s|R5:|R6:");
    assert_reads(rooms_with_doors(""), "1x1|R1:");
}

static void each_fault_names_its_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "rooms.txt:1: the file is empty"},
        {"title: x\n", "rooms.txt:1: a room file starts with the number of rooms"},
        {"11111\n1PCE1\n11111\n", "the file's name must end in the extension .ber"},
        {"#####\n#P.B#\n#####\n", "the file's name must end in the extension .maze"},
        {"3, 2\n", "rooms.txt:1: the first line holds 2 numbers, so this is another format"},
        {"0\n", "rooms.txt:1: the number of rooms must be from 1 to 4000000"},
        {"4000001\n", "rooms.txt:1: the number of rooms must be from 1 to 4000000"},
        {"2\n1\nA\n\n0\n0\n", "rooms.txt:1: the count says 2 rooms, but the file has 1"},
        {"1\n1\nA\n\n0\n0\n2\nB\n\n0\n0\n", "rooms.txt:7: there is a room 2, but the count"},
        {"2\n1\nA\n2\n0\n0\n1\nB\n2\n0\n0\n",
         ":7: room 1 is defined twice, on line 2 and on line 7"},
        {"1\n1\nA\n\n0,0\n",
         ":5: the file is cut short: it ends before the thing counts of room 1"},
        {"1\n1\n", ":2: the file is cut short"},
        {"1\n1\nA\n\n0,-1\n0\n", ":5: the player counts of room 1 must be"},
        {"1\n1\nA\n\n0\n99999999999\n", ":6: the thing counts of room 1 must be"},
        {"1\n1\nA\n\n0\n2000001\n", ":6: there are more characters and things than the limit"},
        {"1\n1\nA\n\n0\n0,0,0,0,0,1\n", ":6: room 1 counts something in thing column 6"},
        {"2\n1\nA\n2\n0,0\n2\nB\n1\n0,0\n0,0\n", ":7: expected a room's number, not \"B\""},
        {"1\n1\nCaf\xe9\n\n0\n0\n", ":3: the byte 0xE9 is not a character of UTF-8"},
        {"\xff\xfe\x31", ":1: the file's characters are in UTF-16"},
        {"2\n1\nA\n\n0\n0\n2\nB\n1\n0\n0,0,1\n", ":7: the goal \"rodney\" is unreachable"},
        {"2\n1\nA\n2\n0\n0\n2\nB\n\n0\n0,0,1\n", ":9: there is no way back to the entrance"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], NULL, cases[i][1]);
}

static void each_bad_door_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"2|9", ":9: room 2 has a door to nowhere: there is no room 9"},
        {"2|1,3|2,4|4", ":19: room 4 has a door to itself"},
        {"2,3|1,4,3|1,4|2,3", ":9: room 2 has a door to room 3, which is not beside it"},
        {"2,3,4|1,4|1,4|2,3", ":4: room 1 has a door to room 4, which is not beside it"},
        {"2,3,4,5,6|||||", ":4: room 1 has more than four doors"},
        {"2,3|1,4|1,5|2|3", "rows of 2 rooms, but 5 rooms do not fill a rectangle"},
        {"1|3", ":4: room 1 has a door to itself or to room 0; doors must be the numbers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(rooms_with_doors(cases[i][0]), NULL, cases[i][1]);
}

static void faults_of_different_kinds_are_named_together(void **state)
{
    (void)state;
    const char *text = "3\n1\nA\n2,9\nx\n0\n2\nB\n1\n0\n0,y\n3\nC\n2\n0\n0\n3\nD\n2\n0\n0\n";
    assert_refused(text, NULL, ":4: room 1 has a door to nowhere");
    assert_refused(text, NULL, ":5: the player counts of room 1");
    assert_refused(text, NULL, ":11: the thing counts of room 2");
    assert_refused(text, NULL, ":17: room 3 is defined twice");
}

static void faults_are_capped_and_cleaned(void **state)
{
    (void)state;
    struct buffer doors = {0};
    struct buffer faults = {0};
    for (int i = 0; i < 100; i++)
        buffer_add_text(&doors, "999|");
    assert_null(try_world(rooms_with_doors(buffer_text(&doors)), NULL, &faults));
    assert_contains(buffer_text(&faults), "only the first 20 are shown\n");
    assert_null(strstr(buffer_text(&faults), "room 21 "));
    assert_refused("\x1b[2Jx\n", NULL, "not \"x\"");
    buffer_free(&doors);
    buffer_free(&faults);
}

static void generated_files_keep_their_shape_and_can_be_won(void **state)
{
    (void)state;
    struct random random = {1};
    for (uint64_t seed = 0; seed < 200; seed++) {
        int32_t rows = random_between(&random, 1, 12);
        int32_t columns = random_between(&random, rows > 1 ? 2 : 1, 12);
        struct buffer text = {0};
        generate_room_file(&text, rows, columns, seed);
        struct world *world = good_world(buffer_text(&text), NULL);
        assert_int_equal(world_rooms(world)->count, rows * columns);
        assert_int_equal(world_rooms(world)->columns, columns);
        size_t count;
        free(deal_and_win(world, &random, &count));
        world_release(world);
        buffer_free(&text);
    }
}

static void a_damaged_file_loads_or_is_refused_with_a_line(void **state)
{
    (void)state;
    static const char litter[] = "\n\n\n,,0129 #x\xc2\r";
    struct random random = {2};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        struct buffer text = {0};
        struct buffer faults = {0};
        generate_room_file(&text, 2, 3, seed);
        for (uint64_t i = 0; i <= seed % 3; i++)
            text.data[random_below(&random, (uint32_t)text.length)] =
                litter[random_below(&random, sizeof litter - 1)];
        struct world *world = try_world(buffer_text(&text), NULL, &faults);
        if (!world)
            assert_in_range(strtol(buffer_text(&faults) + strlen("rooms.txt:"), NULL, 10), 1, 35);
        world_release(world);
        buffer_free(&text);
        buffer_free(&faults);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cottage_loads_with_its_quirks),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_name_may_be_missing_or_be_a_number),
        cmocka_unit_test(the_shape_comes_from_every_door),
        cmocka_unit_test(each_fault_names_its_line_and_cause),
        cmocka_unit_test(each_bad_door_is_named),
        cmocka_unit_test(faults_of_different_kinds_are_named_together),
        cmocka_unit_test(faults_are_capped_and_cleaned),
        cmocka_unit_test(generated_files_keep_their_shape_and_can_be_won),
        cmocka_unit_test(a_damaged_file_loads_or_is_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
