/* Saves can be edited. Whatever gets past the attributes' ranges and the `fault` hooks must run. */
#include "games/arcade/buttons.h"
#include "games/arcade/maze/ghost.h"
#include "tests/unit/arcade/bench.h"

static const char maze[] = "#######\n#P.%.B#\n#.###.#\n#I...K#\n#######";

static const char *first_fault(const struct sim *sim)
{
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (entity->kind->behaviour->fault && entity->kind->behaviour->fault(entity))
            return entity->kind->behaviour->fault(entity);
    return "";
}

static void expect_fault(struct sim **sim, const char *why)
{
    assert_string_equal(first_fault(*sim), why);
    sim_free(*sim);
    *sim = bench_play("a.maze", maze, MAZE_CLASSIC, 1);
}

static void impossible_states_are_named(void **state)
{
    (void)state;
    struct sim *sim = bench_play("a.maze", maze, MAZE_CLASSIC, 1);
    expect_fault(&sim, "");
    entity_move(bench_find(sim, "maze_hero"), bench_ann(sim)->focus, 0);
    expect_fault(&sim, "is in a wall");
    entity_set(bench_find(sim, "maze_hero"), HERO_PLAYER, 999);
    expect_fault(&sim, "belongs to no player");
    entity_destroy(bench_find(sim, "maze_hero"));
    expect_fault(&sim, "has no hero, or too many");
    entity_mark(bench_ann(sim)->focus, -5);
    expect_fault(&sim, "has lost a prize from a tile that never held one");
    entity_move(bench_find(sim, "inky"), NULL, NO_CELL);
    expect_fault(&sim, "is not in a maze");
    entity_set(bench_find(sim, "inky"), GHOST_HOME, 35);
    expect_fault(&sim, "has a home outside its maze");
    for (int i = 0; i < MOST_GHOSTS; i++)
        ghost_spawn(bench_ann(sim)->focus, &clyde, 9);
    expect_fault(&sim, "has too many ghosts");
    sim_free(sim);
}

static void edit_at_random(struct sim *sim, struct random *random)
{
    for (struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        for (int i = 0; i < (int)entity->kind->attribute_count; i++)
            if (random_chance(random, 15))
                entity_set(entity, i,
                           random_chance(random, 20) ? INT64_MAX : random_between(random, -1, 12));
        if (entity->area && random_chance(random, 10))
            entity_move(entity, entity->area,
                        random_between(random, 0, grid_size(area_grid(entity->area)) - 1));
        if (random_chance(random, 20))
            entity_think_in(entity, 1);
    }
}

static void an_edited_game_that_passes_plays_on_soundly(void **state)
{
    (void)state;
    struct random random = {8};
    int played = 0;
    for (int round = 0; round < 3000; round++) {
        struct sim *sim = round % 3 ? bench_play("a.maze", maze, MAZE_CLASSIC, 1)
                                    : bench_play("a.ber", "111111\n1P0CE1\n111111", 0, 1);
        world_analyse(sim->world);
        edit_at_random(sim, &random);
        bool sound = !*first_fault(sim);
        played += sound;
        for (int turn = 0; sound && turn < 30; turn++) {
            struct scene scene;
            board_compose(bench_ann(sim), &scene);
            cabinet_press(bench_ann(sim), (int)random_below(&random, BUTTON_PAUSE + 1));
            bench_run(sim, 3);
            assert_string_equal(first_fault(sim), "");
            sound = bench_ann(sim)->focus;
        }
        sim_free(sim);
    }
    assert_true(played > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_states_are_named),
        cmocka_unit_test(an_edited_game_that_passes_plays_on_soundly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
