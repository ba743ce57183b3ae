#include "games/arcade/buttons.h"
#include "games/arcade/maze/ghost.h"
#include "tests/unit/arcade/bench.h"

/* The way that the ghost takes first. The hero faces east. */
static enum direction first_way(const struct ghost_behaviour *kind, const char *maze)
{
    struct sim *sim = bench_play("a.maze", maze, MAZE_CLASSIC, 1);
    enum direction way =
        kind->hunt(bench_find(sim, kind->behaviour.name), hero_played_by(bench_ann(sim)));
    sim_free(sim);
    return way;
}

static void blinky_favours_vertical_moves_and_inky_horizontal(void **state)
{
    (void)state;
    assert_int_equal(first_way(&blinky, "#####\n#B..#\n#...#\n#..P#\n#####"), SOUTH);
    assert_int_equal(first_way(&inky, "#####\n#I..#\n#...#\n#..P#\n#####"), EAST);
}

static void inky_aims_behind_you_only_from_afar(void **state)
{
    (void)state;
    assert_int_equal(first_way(&inky, "#######\n#...I.#\n#.....#\n#.....#\n#.....#\n#.....#\n"
                                      "#.....#\n#.....#\n#...P.#\n#######"),
                     WEST);
    assert_int_equal(first_way(&inky, "#######\n#...I.#\n#.....#\n#...P.#\n#######"), SOUTH);
}

static void pinky_aims_four_tiles_ahead(void **state)
{
    (void)state;
    assert_int_equal(first_way(&pinky, "#########\n#...K...#\n#.#####.#\n#.P.....#\n#########"),
                     EAST);
    assert_int_equal(first_way(&blinky, "#########\n#...B...#\n#.#####.#\n#.P.....#\n#########"),
                     WEST);
    assert_int_equal(first_way(&pinky, "#########\n#P.K....#\n#########"), WEST);
}

static void clyde_retreats_within_eight_tiles(void **state)
{
    (void)state;
    assert_int_equal(first_way(&clyde, "#############\n#P........C.#\n#############"), WEST);
    assert_int_equal(first_way(&clyde, "#############\n#P.......C..#\n#############"), EAST);
}

static void clyde_turns_back_even_in_a_corridor(void **state)
{
    (void)state;
    struct sim *sim =
        bench_play("a.maze", "###############\n#P...........C#\n###############", MAZE_CLASSIC, 1);
    struct party party = party_of(bench_ann(sim)->focus);
    struct entity *ghost = bench_find(sim, "clyde");
    entity_set(party.heroes[0], HERO_STATE, HERO_ALIVE);
    entity_set(ghost, GHOST_WAKES, 0);
    int32_t nearest = INT32_MAX;
    for (int step = 0; step < 40; step++) {
        ghost_step(ghost, &party);
        int32_t steps = ghost_steps_to(ghost, party.heroes[0]->cell);
        nearest = steps < nearest ? steps : nearest;
    }
    assert_int_equal(nearest, 8);
    sim_free(sim);
}

/* The ghost is stepped by itself, so that the phantom cannot get there first. */
static void chasers_always_reach_a_hero_who_stands_still(void **state)
{
    (void)state;
    static const char *const casts[] = {"PB", "PI", "PK"};
    struct random random = {2};
    struct buffer text = {0};
    for (int round = 0; round < 1500; round++) {
        struct cave cave = {random_between(&random, 6, 22),
                            random_between(&random, 6, 22),
                            random_between(&random, 45, 80),
                            '#',
                            '.',
                            casts[round % 3]};
        bench_dig(&text, &random, &cave);
        struct sim *sim = bench_play("a.maze", buffer_text(&text), MAZE_CLASSIC, 1);
        struct party party = party_of(bench_ann(sim)->focus);
        struct entity *hero = party.heroes[0];
        struct entity *ghost = bench_find(sim, ghost_with_letter(cave.things[1])->behaviour.name);
        entity_set(hero, HERO_STATE, HERO_ALIVE);
        entity_set(hero, HERO_FACING, random_below(&random, DIRECTION_COUNT));
        entity_set(ghost, GHOST_WAKES, 0);
        entity_set(ghost, GHOST_HEADING, random_below(&random, DIRECTION_COUNT));
        for (int step = 0; step < cave.rows * cave.columns * 2 && hero_is_prey(hero); step++)
            ghost_step(ghost, &party);
        if (hero_is_prey(hero))
            fail_msg("never caught, facing %d, in:\n%s", (int)entity_get(hero, HERO_FACING),
                     buffer_text(&text));
        sim_free(sim);
    }
    buffer_free(&text);
}

static int32_t tiles_run_in_two_seconds(int level)
{
    struct sim *sim = bench_play(
        "a.maze", "########################\n#B...................P.#\n########################",
        MAZE_CLASSIC, 1);
    entity_set(bench_ann(sim)->focus, MAZE_LEVEL, level);
    cabinet_press(bench_ann(sim), NORTH);
    struct entity *ghost = bench_find(sim, "blinky");
    bench_run(sim, 2 * TICKS_PER_SECOND);
    int32_t tiles = ghost->cell - (int32_t)entity_get(ghost, GHOST_HOME);
    sim_free(sim);
    return tiles;
}

static void later_levels_have_faster_ghosts(void **state)
{
    (void)state;
    assert_int_equal(tiles_run_in_two_seconds(1), 9);
    assert_int_equal(tiles_run_in_two_seconds(5), 11);
    assert_int_equal(tiles_run_in_two_seconds(50), 15);
}

/* The phantom has drifted onto Ann while she was waiting, and she sets off as Blinky arrives. */
static void a_ghost_can_join_the_phantom_on_a_heros_tile(void **state)
{
    (void)state;
    struct sim *sim = bench_play("a.maze", "#######\n#PB...#\n#######", MAZE_CLASSIC, 1);
    struct entity *hero = hero_played_by(bench_ann(sim));
    ghost_spawn(hero->area, &phantom, hero->cell);
    ghosts_frighten(hero->area);
    struct entity *ghost = bench_find(sim, "blinky");
    entity_set(ghost, GHOST_HEADING, WEST);
    /* The ghosts move on the next tick, and the heroes do not. */
    entity_set(hero->area, MAZE_CLOCK, 43);
    cabinet_press(bench_ann(sim), NORTH);
    bench_run(sim, HERO_STEP_TICKS);
    assert_int_equal(ghost_mood(ghost), GHOST_EATEN);
    assert_null(bench_find(sim, "phantom"));
    assert_int_equal(entity_get(hero, HERO_LIVES), FIRST_LIVES);
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blinky_favours_vertical_moves_and_inky_horizontal),
        cmocka_unit_test(inky_aims_behind_you_only_from_afar),
        cmocka_unit_test(pinky_aims_four_tiles_ahead),
        cmocka_unit_test(clyde_retreats_within_eight_tiles),
        cmocka_unit_test(clyde_turns_back_even_in_a_corridor),
        cmocka_unit_test(chasers_always_reach_a_hero_who_stands_still),
        cmocka_unit_test(later_levels_have_faster_ghosts),
        cmocka_unit_test(a_ghost_can_join_the_phantom_on_a_heros_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
