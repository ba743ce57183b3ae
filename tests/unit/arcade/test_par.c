#include "common/memory.h"
#include "games/arcade/collect/collect.h"
#include "games/arcade/collect/par.h"
#include "tests/unit/arcade/bench.h"

/* Digs until the exit happens to cut nothing off. */
static void dig_map(struct buffer *text, struct random *random, int32_t side, int gems)
{
    struct buffer things = {0};
    struct buffer faults = {0};
    struct world *world = NULL;
    buffer_add_text(&things, "PE");
    for (int i = 0; i < gems; i++)
        buffer_add_char(&things, 'C');
    while (!world) {
        bench_dig(text, random, &(struct cave){side, side + 3, 65, '1', '0', buffer_text(&things)});
        world = bench_try_load("a.ber", buffer_text(text), &faults);
    }
    world_release(world);
    buffer_free(&things);
    buffer_free(&faults);
}

/* Plays the par route by the game's own rules, which must win on its last move and not before. */
static struct sim *win_at_par(const char *text)
{
    struct sim *sim = bench_play("a.ber", text, 0, 1);
    struct entity *hero = hero_played_by(bench_ann(sim));
    world_analyse(sim->world);
    const struct par *par = sim->world->stages[0]->analysis;
    for (const char *step = par->route; *step; step++)
        board_game(hero->area)->steer(hero, direction_from_letter(*step));
    assert_int_equal(collect_phase(hero->area), COLLECT_WON);
    assert_int_equal(entity_get(hero, HERO_MOVES), par->length);
    assert_int_equal(strlen(par->route), par->length);
    return sim;
}

static const struct par *par_of(const struct sim *sim)
{
    return sim->world->stages[0]->analysis;
}

/* Shares nothing with the solver: a flood over every pair of a place and a set of gems. */
static int32_t shortest_by_flood(const char *text, int gems)
{
    enum { SIZE = 256 };
    assert_true(strlen(text) <= SIZE);
    int32_t stride = (int32_t)strcspn(text, "\n") + 1;
    int32_t *steps = memory_new((size_t)SIZE << gems, sizeof *steps);
    int32_t *queue = memory_new((size_t)SIZE << gems, sizeof *queue);
    int32_t *bits = memory_new(SIZE, sizeof *bits);
    for (int32_t at = 0, found = 0; text[at]; at++)
        bits[at] = text[at] == 'C' ? 1 << found++ : 0;
    int32_t shortest = 0;
    queue[0] = (int32_t)strcspn(text, "P");
    steps[queue[0]] = 1;
    for (int32_t head = 0, tail = 1; !shortest && head < tail; head++) {
        const int32_t offsets[] = {-1, 1, -stride, stride};
        for (size_t i = 0; i < COUNT_OF(offsets); i++) {
            int32_t at = queue[head] % SIZE + offsets[i];
            int32_t held = queue[head] / SIZE | bits[at];
            if (text[at] == 'E' && held == (1 << gems) - 1)
                shortest = steps[queue[head]];
            if (text[at] != '1' && text[at] != 'E' && !steps[held * SIZE + at]) {
                steps[held * SIZE + at] = steps[queue[head]] + 1;
                queue[tail++] = held * SIZE + at;
            }
        }
    }
    free(steps);
    free(queue);
    free(bits);
    return shortest;
}

static void par_is_the_shortest_walk(void **state)
{
    (void)state;
    struct random random = {7};
    struct buffer text = {0};
    for (int round = 0; round < 150; round++) {
        int gems = 1 + round % 8;
        dig_map(&text, &random, random_between(&random, 6, 12), gems);
        struct sim *sim = win_at_par(buffer_text(&text));
        assert_true(par_of(sim)->exact);
        assert_int_equal(par_of(sim)->length, shortest_by_flood(buffer_text(&text), gems));
        sim_free(sim);
    }
    buffer_free(&text);
}

/* The best route passes over some floor, and a gem put there makes it no longer. */
static void one_gem_past_the_exact_limit_is_still_near_the_best(void **state)
{
    (void)state;
    struct buffer text = {0};
    dig_map(&text, &(struct random){3}, 20, 20);
    struct sim *exact = win_at_par(buffer_text(&text));
    assert_true(par_of(exact)->exact);
    const struct grid *grid = &exact->world->stages[0]->grid;
    int32_t cell = board_plan(bench_ann(exact)->focus)->start;
    for (const char *step = par_of(exact)->route; text.data[cell + cell / grid->columns] != '0';)
        cell = grid_beside(grid, cell, direction_from_letter(*step++));
    text.data[cell + cell / grid->columns] = 'C';

    struct sim *estimated = win_at_par(buffer_text(&text));
    assert_false(par_of(estimated)->exact);
    assert_in_range(par_of(estimated)->length, par_of(exact)->length,
                    par_of(exact)->length * 103 / 100);
    sim_free(exact);
    sim_free(estimated);
    buffer_free(&text);
}

static void a_map_with_thousands_of_gems_has_a_winning_route(void **state)
{
    (void)state;
    struct buffer text = {0};
    dig_map(&text, &(struct random){5}, 80, 2000);
    struct sim *sim = win_at_par(buffer_text(&text));
    assert_false(par_of(sim)->exact);
    sim_free(sim);
    buffer_free(&text);
}

/* From the end of each long tooth, the next gem is found only after searching half the comb. */
static void a_map_that_defeats_the_nearest_gem_search_has_a_winning_route(void **state)
{
    (void)state;
    enum { ROWS = 320, COLUMNS = 2401 };
    struct buffer text = {0};
    for (int32_t row = 0; row < ROWS; row++) {
        for (int32_t column = 0; column < COLUMNS; column++) {
            bool inside = row > 0 && row < ROWS - 1 && column > 0 && column < COLUMNS - 1;
            bool open = inside && (row == 1 || column % 2);
            buffer_add_char(&text, (char)(!open ? '1' : row == ROWS - 2 ? 'C' : '0'));
        }
        buffer_add_char(&text, '\n');
    }
    text.data[COLUMNS + 2] = 'P';
    text.data[(COLUMNS + 1) * (ROWS - 2) + 1] = 'E';
    sim_free(win_at_par(buffer_text(&text)));
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_is_the_shortest_walk),
        cmocka_unit_test(one_gem_past_the_exact_limit_is_still_near_the_best),
        cmocka_unit_test(a_map_with_thousands_of_gems_has_a_winning_route),
        cmocka_unit_test(a_map_that_defeats_the_nearest_gem_search_has_a_winning_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
