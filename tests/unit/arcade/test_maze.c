/* Properties of the maze on random boards, under random play. */
#include "common/memory.h"
#include "games/arcade/buttons.h"
#include "games/arcade/consent.h"
#include "games/arcade/maze/ghost.h"
#include "games/players.h"
#include "tests/unit/arcade/bench.h"

struct tally {
    int64_t ghosts_eaten, deaths;
};

static void count_events(void *tally, const struct event *event)
{
    ((struct tally *)tally)->ghosts_eaten += !strcmp(event->type->name, "ghost_eaten");
    ((struct tally *)tally)->deaths += !strcmp(event->type->name, "caught");
}

static int64_t points_for(const struct entity *board, int32_t cell)
{
    char tile = board_plan(board)->tiles[cell];
    return tile == TILE_DOT ? 10 : tile == TILE_CHERRY ? 20 : 0;
}

static void check_the_books(const struct entity *board, const struct tally *tally)
{
    int64_t points = tally->ghosts_eaten * 200;
    int64_t deaths = tally->deaths;
    for (int32_t cell = 0; cell < grid_size(area_grid(board)); cell++)
        points += points_for(board, cell) *
                  (entity_get(board, MAZE_LEVEL) - 1 + marks_have(&board->marks, cell));
    struct party party = party_of(board);
    for (size_t i = 0; i < party.count; i++) {
        points -= entity_get(party.heroes[i], HERO_SCORE);
        deaths -= 3 - entity_get(party.heroes[i], HERO_LIVES);
    }
    assert_int_equal(points, 0);
    assert_int_equal(deaths, 0);
}

static void check_everyone(const struct sim *sim)
{
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        const struct behaviour *behaviour = entity->kind->behaviour;
        if (behaviour->fault && behaviour->fault(entity))
            fail_msg("%s %s", entity->kind->name, behaviour->fault(entity));
        if (entity->area && behaviour != &phantom.behaviour)
            assert_int_not_equal(board_tile(entity->area, entity->cell), TILE_WALL);
    }
}

static struct sim *random_game(struct random *random, const char *cast, int mode)
{
    struct buffer text = {0};
    struct cave cave = {random_between(random, 6, 12),
                        random_between(random, 7, 12),
                        random_between(random, 55, 85),
                        '#',
                        '.',
                        cast};
    bench_dig(&text, random, &cave);
    struct sim *sim = bench_play("a.maze", buffer_text(&text), mode, random_below(random, 1000));
    buffer_free(&text);
    return sim;
}

static void nobody_is_in_a_wall_and_the_score_adds_up(void **state)
{
    (void)state;
    static const char *const casts[] = {"P%%", "P%%B", "P%%%BI", "P%%%BIKC"};
    struct random random = {9};
    int64_t levels = 0;
    int64_t ghosts_eaten = 0;
    for (int round = 0; round < 240; round++) {
        struct sim *sim = random_game(&random, casts[round % 4], round % 3);
        struct entity *players[] = {bench_ann(sim), bench_join(sim, "Bob")};
        struct entity *board = players[0]->focus;
        struct tally tally = {0};
        sim->observe = count_events;
        sim->observer = &tally;
        for (int tick = 0; tick < 1500 && maze_phase(board) == MAZE_PLAYING; tick++) {
            cabinet_press(players[random_below(&random, 1 + round / 120)],
                          (int)random_below(&random, DIRECTION_COUNT));
            bench_run(sim, 1);
            check_everyone(sim);
            check_the_books(board, &tally);
        }
        levels += entity_get(board, MAZE_LEVEL) - 1;
        ghosts_eaten += tally.ghosts_eaten;
        sim_free(sim);
    }
    assert_true(levels > 0 && ghosts_eaten > 0);
}

/* Every gap and every level's pace, so that they meet both on a tile and between two. */
static void a_hero_never_passes_through_a_ghost(void **state)
{
    (void)state;
    for (int round = 0; round < 12 * 10 * 2; round++) {
        char text[] = "################\n#P            .#\n################";
        text[19 + round % 12] = 'B';
        struct sim *sim = bench_play("a.maze", text, round < 120 ? MAZE_CLASSIC : MAZE_TURNS, 1);
        struct entity *hero = hero_played_by(bench_ann(sim));
        entity_set(hero->area, MAZE_LEVEL, 1 + round / 12 % 10);
        for (int tick = 0; tick < 60 && entity_get(hero, HERO_LIVES) == 3; tick++) {
            assert_true(hero->cell < bench_find(sim, "blinky")->cell);
            cabinet_press(bench_ann(sim), EAST);
            bench_run(sim, 1);
        }
        assert_int_equal(entity_get(hero, HERO_LIVES), 2);
        sim_free(sim);
    }
}

static void act_at_random(struct entity *player, struct entity *other, struct random *random)
{
    uint32_t choice = random_below(random, 20);
    if (choice == 0)
        player_depart(player);
    else if (choice == 1)
        player_remove(player);
    else if (choice == 2)
        cabinet_back(player);
    else if (choice == 3)
        cabinet_continue(player);
    else if (choice == 4)
        cabinet_play(player, player->sim->world->stages[0], random_between(random, AT_MENU, 2));
    else if (choice < 9 && other && other->present)
        (choice == 5 ? consent_watch : consent_ask)(player, other);
    else if (choice < 12 && player->focus)
        consent_answer(player, NULL, random_chance(random, 90));
    else if (player->focus)
        cabinet_press(player, (int)random_below(random, BUTTON_ESCAPE + 1));
}

static void any_coming_and_going_leaves_a_sound_game_and_no_stray_board(void **state)
{
    (void)state;
    static const char *const names[] = {"Ann", "Bob", "Cy", "Di"};
    struct random random = {6};
    struct sim *sim = random_game(&random, "P%BI", MAZE_CLASSIC);
    for (int turn = 0; turn < 50000; turn++) {
        const char *name = names[random_below(&random, COUNT_OF(names))];
        struct entity *player = sim_player(sim, name);
        if (!player || !player->present)
            player_arrive(player ? player : entity_spawn_player(sim, name, true), !player);
        else
            act_at_random(player, sim_player(sim, names[random_below(&random, COUNT_OF(names))]),
                          &random);
        bench_run(sim, 1);
        check_everyone(sim);
        struct scene scene;
        if ((player = sim_player(sim, name)) && player->focus)
            board_compose(player, &scene);
    }
    for (struct entity *player; (player = sim_next_player(sim, NULL));)
        player_remove(player);
    assert_null(sim->entities);
    sim_free(sim);
}

static void a_party_has_a_limit(void **state)
{
    (void)state;
    struct sim *sim = bench_play("a.maze", "####\n#P.#\n####", MAZE_CLASSIC, 1);
    for (int i = 1; i <= LARGEST_PARTY; i++) {
        struct entity *player = bench_join(sim, (char[]){'P', (char)('a' + i), 0});
        assert_int_equal(hero_played_by(player) != NULL, i < LARGEST_PARTY);
    }
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_in_a_wall_and_the_score_adds_up),
        cmocka_unit_test(a_hero_never_passes_through_a_ghost),
        cmocka_unit_test(any_coming_and_going_leaves_a_sound_game_and_no_stray_board),
        cmocka_unit_test(a_party_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
