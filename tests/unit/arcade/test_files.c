#include "common/memory.h"
#include "games/arcade/results.h"
#include "tests/unit/arcade/bench.h"

static void expect_fault(const char *name, const char *text, const char *expected)
{
    struct buffer faults = {0};
    assert_null(bench_try_load(name, text, &faults));
    assert_contains(buffer_text(&faults), expected);
    buffer_free(&faults);
}

static void a_bad_map_is_refused_with_its_cause_line_and_column(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\n\n", "a.ber:1: column 1: the file is empty"},
        {"11111\n1PxE1\n11111", "a.ber:2: column 3: the character 'x'"},
        {"11111\n1PCE1 \n11111", "a.ber:2: column 6: the character U+0020 (a space)"},
        {"11111\n1PéE1\n11111", "a.ber:2: column 3: the character U+00E9"},
        {"11111\n1PCE1\n1111", "a.ber:3: column 5: this row is 4 wide"},
        {"\n11111\n1PCE1\n11111",
         "a.ber:1: column 1: this line is blank, but the map must be rect"},
        {"11111\n1PCE0\n11111", "a.ber:2: column 5: the border must be all wall"},
        {"PCE", "a.ber:1: column 2: the border must be all wall"},
        {"P\nC\nE", "a.ber:2: column 1: the border must be all wall"},
        {"11111\n10CE1\n11111", "there is no start"},
        {"111111\n1PCEP1\n111111", "a.ber:2: column 5: another start"},
        {"11111\n1PC01\n11111", "there is no exit"},
        {"111111\n1EPCE1\n111111", "a.ber:2: column 5: another exit"},
        {"11111\n1P0E1\n11111", "there is no collectible"},
        {"11111\n1PEC1\n11111", "a.ber:2: column 4: no path"},
        {"111111\n1PC1E1\n111111", "a.ber:2: column 5: no path"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_fault("a.ber", cases[i][0], cases[i][1]);
}

static void a_bad_maze_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"####\n#P.X\n####", "a.maze:2: column 4: the character 'X'"},
        {"####\n#P..\n####", "a.maze:2: column 4: this gap in the wall has none facing it"},
        {".##.\n#P.#\n.##.", "a corner must be wall"},
        {"####\n#P #\n####", "there is no dot"},
        {"####\n#..#\n####", "there is no start"},
        {"#####\n#P#.#\n#####", "a.maze:2: column 4: no path"},
        {"#####################\n#P.BBBBBBBBBBBBBBBBB#\n#####################", "too many ghosts"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_fault("a.maze", cases[i][0], cases[i][1]);

    struct buffer text = {0};
    bench_dig(&text, &(struct random){1}, &(struct cave){3, 251, 2, '#', '.', "P"});
    expect_fault("a.maze", buffer_text(&text), "the limit is 250 x 250");
    buffer_free(&text);
}

static void a_tunnel_joins_the_two_sides(void **state)
{
    (void)state;
    struct world *world = bench_load("a.maze", "####\n P#.\n####\n");
    const struct grid *grid = &world->stages[0]->grid;
    assert_int_equal(grid_step(grid, 4, WEST), 7);
    assert_int_equal(grid_step(grid, 7, EAST), 4);
    world_release(world);
}

static struct table table_for(const char *name, const char *text)
{
    struct world *world = bench_load(name, text);
    struct table table = results_table(world->stages[0], 0, false);
    world_release(world);
    return table;
}

static void only_a_changed_map_gets_a_new_table(void **state)
{
    (void)state;
    struct table first = table_for("a.ber", "11111\n1PCE1\n11111\n");
    struct table retyped = table_for("a.ber", "11111\n1PCE1\n11111\n\n\n");
    struct table changed = table_for("a.ber", "11111\n1CPE1\n11111\n");
    assert_string_equal(first.name, retyped.name);
    assert_string_not_equal(first.name, changed.name);
}

static void spaces_at_the_ends_of_a_maze_s_lines_do_not_matter(void **state)
{
    (void)state;
    struct table clean = table_for("a.maze", "####\n P. \n    \n####\n");
    struct table padded = table_for("a.maze", "####  \n P.   \n    \n####\t\n    \n \n");
    assert_string_equal(clean.name, padded.name);
    clean = table_for("a.maze", "####\n P. \n####\n");
    struct table trimmed = table_for("a.maze", "####\n P.\n####\n");
    assert_string_equal(clean.name, trimmed.name);
}

static void damaged_files_load_or_are_refused_with_a_cause(void **state)
{
    (void)state;
    static const char litter[] = "01CEP#.% BK\n\n";
    struct random random = {4};
    struct buffer text = {0};
    for (int round = 0; round < 2000; round++) {
        struct cave cave = round % 2 ? (struct cave){5, 6, 70, '1', '0', "PCE"}
                                     : (struct cave){5, 6, 70, '#', '.', "PB"};
        bench_dig(&text, &random, &cave);
        text.data[random_below(&random, (uint32_t)text.length)] =
            litter[random_below(&random, sizeof litter - 1)];
        text.length -=
            random_chance(&random, 20) ? random_below(&random, (uint32_t)text.length) : 0;
        struct buffer faults = {0};
        struct world *world =
            bench_try_load(round % 2 ? "a.ber" : "a.maze", buffer_text(&text), &faults);
        assert_true(!world != !faults.length);
        world_release(world);
        buffer_free(&faults);
    }
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_is_refused_with_its_cause_line_and_column),
        cmocka_unit_test(a_bad_maze_is_refused),
        cmocka_unit_test(a_tunnel_joins_the_two_sides),
        cmocka_unit_test(only_a_changed_map_gets_a_new_table),
        cmocka_unit_test(spaces_at_the_ends_of_a_maze_s_lines_do_not_matter),
        cmocka_unit_test(damaged_files_load_or_are_refused_with_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
