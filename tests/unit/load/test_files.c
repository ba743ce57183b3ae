/* Real files: the shipped worlds, the manual's examples, and other authors' room files. */
#include <stdio.h>
#include <stdlib.h>

#include "common/embedded.h"
#include "common/memory.h"
#include "load/formats.h"
#include "tests/unit/load/worlds.h"

extern const struct embedded_file shipped_world_files[];

enum { MOST_FILES = 64, ROUNDS = 200 };

static struct world *built_in_campus(void)
{
    struct source sources[MOST_FILES];
    size_t count = 0;
    for (const struct embedded_file *file = shipped_world_files; file->name; file++)
        sources[count++] = (struct source){file->name, file->bytes, file->length};
    struct buffer faults = {0};
    struct world *world = load_world_sources(sources, count, NULL, &faults);
    assert_string_equal(buffer_text(&faults), "");
    buffer_free(&faults);
    return world;
}

static void the_campus_describes_every_room_and_uses_every_behaviour(void **state)
{
    (void)state;
    struct world *world = built_in_campus();
    const struct stage *stage = world->stages[0];
    assert_in_range(stage->rooms->count, 40, 100);
    for (int32_t room = 0; room < stage->rooms->count; room++)
        assert_non_null(room_details(stage->rooms, room)->description);
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct behaviour *behaviour = world->kinds[i]->behaviour;
        bool placed = !kind_is_object(world->kinds[i]) || behaviour->yields_name ||
                      !strcmp(behaviour->name, "poutine");
        for (size_t j = 0; j < world->kind_count; j++)
            placed |= world->kinds[j]->behaviour == behaviour && plan_count(stage, world->kinds[j]);
        assert_string_equal(placed ? behaviour->name : "missing", behaviour->name);
    }
    world_release(world);
}

static void the_campus_has_a_cabinet_for_every_board(void **state)
{
    (void)state;
    struct world *world = built_in_campus();
    size_t boards = 0;
    for (const struct embedded_file *file = shipped_world_files; file->name; file++)
        boards += formats_is_board(file->name);
    assert_in_range(boards, 11, MOST_FILES);
    assert_int_equal(world->stage_count, 1 + boards);
    world_release(world);
}

static void assert_sound_and_varied(const char *relative)
{
    struct buffer path = {0}, text = {0};
    struct world *world = formats_read_file(source_path(&path, relative), NULL, &text, &text);
    assert_string_equal(buffer_text(&text), "");
    struct random random = {6};
    size_t count;
    struct dealt *first = deal_and_win(world, &random, &count);
    for (int round = 0; round < ROUNDS; round++) {
        struct dealt *objects = deal_and_win(world, &random, &count);
        size_t moved = 0;
        for (size_t i = 0; i < count; i++)
            moved += objects[i].room != first[i].room;
        assert_true(moved);
        free(objects);
    }
    free(first);
    world_release(world);
    buffer_free(&path);
    buffer_free(&text);
}

static void shipped_worlds_have_no_warnings_and_differ_each_round(void **state)
{
    (void)state;
    assert_sound_and_varied("worlds/campus.yaml");
    assert_sound_and_varied("worlds/halcyon.yaml");
}

static void a_damaged_manifest_is_refused_or_can_still_be_won(void **state)
{
    (void)state;
    static const char litter[] = "\n  :,-[]{}&*#\"0123";
    char *rooms = read_text("worlds/halcyon.txt");
    char *original = read_text("worlds/halcyon.yaml");
    struct random random = {7};
    for (int round = 0; round < 2000; round++) {
        char *text = memory_copy_text(original);
        size_t length = strlen(text);
        text[random_below(&random, (uint32_t)length)] =
            litter[random_below(&random, sizeof litter - 1)];
        const struct source sources[] = {{"h.yaml", text, length},
                                         {"halcyon.txt", rooms, strlen(rooms)}};
        struct buffer faults = {0};
        struct world *world = load_world_sources(sources, COUNT_OF(sources), NULL, &faults);
        assert_int_equal(!world, faults.length > 0);
        size_t count;
        if (world && plan_of(world->stages[0])->goal)
            free(deal_and_win(world, &random, &count));
        world_release(world);
        buffer_free(&faults);
        free(text);
    }
    free(original);
    free(rooms);
}

static void a_board_is_made_again_from_its_drawing(void **state)
{
    (void)state;
    struct world *campus = built_in_campus();
    struct world *world = world_new();
    struct buffer faults = {0};
    for (size_t i = 1; i < campus->stage_count; i++) {
        const struct stage *was = campus->stages[i];
        const struct stage *is =
            load_board(world, was->rules->name, was->name, was->drawing, &faults);
        assert_non_null(is);
        assert_string_equal(is->drawing, was->drawing);
        assert_int_equal(is->grid.rows, was->grid.rows);
        assert_memory_equal(is->grid.exits, was->grid.exits, (size_t)grid_size(&was->grid));
    }
    assert_null(load_board(world, "collect", "x", "111\n", &faults));
    assert_null(load_board(world, "chess", "x", "", &faults));
    assert_contains(buffer_text(&faults), "there is no tile game called \"chess\"");
    buffer_free(&faults);
    world_release(world);
    world_release(campus);
}

/* `row` starts with a file's name and its shape or "refuse", with a tab after each. */
static void check_answer(char *row)
{
    struct buffer name = {0}, path = {0}, found = {0};
    buffer_format(&name, "../shared/outside/rooms/%s", strsep(&row, "\t"));
    const char *answer = strsep(&row, "\t");
    struct world *world = load_world_file(source_path(&path, buffer_text(&name)), NULL, &found);
    const struct rooms *rooms = world ? world_rooms(world) : NULL;
    if (rooms)
        buffer_format(&found, "%dx%d", rooms->count / rooms->columns, rooms->columns);
    assert_contains(buffer_text(&found), strcmp(answer, "refuse") ? answer : "another format");
    world_release(world);
    buffer_free(&name);
    buffer_free(&path);
    buffer_free(&found);
}

/* It reads files that are not ours to ship, and is skipped without them. */
static void other_authors_files_get_their_answers(void **state)
{
    (void)state;
    char *answers = read_text("../shared/outside/rooms/ANSWERS.tsv");
    if (!answers)
        skip();
    char *rest = answers;
    strsep(&rest, "\n");
    while (rest && *rest)
        check_answer(strsep(&rest, "\n"));
    free(answers);
}

static void comments_may_end_every_line_and_a_name_may_be_missing(void **state)
{
    (void)state;
    struct world *world = good_world("4 # 4 of them\n"
                                     "1 # first\nPorch # 1 is the way in\n2, 3 # 2 doors\n"
                                     "1, 0, 1, 0 # who\n0, 1, 0, 1, 0 # what\n"
                                     "2 # second\nBoot Room # muddy\n1, 4 # to 1, and 4\n"
                                     "0, 0, 0, 0 # nobody\n1, 0, 0, 0, 1 # what\n"
                                     "3 # third\nLarder # cold\n1, 4 # to 1, and 4\n"
                                     "0, 1, 0, 0 # who\n0, 1, 0, 0, 0 # what\n"
                                     "4 # nameless\n2, 3 # to 2, and 3\n"
                                     "0, 0, 0, 0 # nobody\n0, 0, 1, 0, 0 # what",
                                     NULL);
    assert_int_equal(world_rooms(world)->columns, 2);
    assert_string_equal(room_name(world_rooms(world), 3), "Room 4");
    size_t count;
    free(deal_and_win(world, &(struct random){0}, &count));
    assert_int_equal(count, 9);
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campus_describes_every_room_and_uses_every_behaviour),
        cmocka_unit_test(the_campus_has_a_cabinet_for_every_board),
        cmocka_unit_test(shipped_worlds_have_no_warnings_and_differ_each_round),
        cmocka_unit_test(a_damaged_manifest_is_refused_or_can_still_be_won),
        cmocka_unit_test(a_board_is_made_again_from_its_drawing),
        cmocka_unit_test(other_authors_files_get_their_answers),
        cmocka_unit_test(comments_may_end_every_line_and_a_name_may_be_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
