/* Random play in a world with fights: whatever is typed, and whenever links are lost or the world
 * is reloaded, nothing is doubled or lost, and nobody who is away comes to harm. */
#include <stdlib.h>

#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/modules/fights/equipment.h"
#include "games/adventure/modules/fights/round.h"
#include "games/adventure/modules/fights/stats.h"
#include "games/adventure/modules/health.h"
#include "games/adventure/modules/lasting.h"
#include "games/players.h"
#include "games/world_change.h"
#include "load/formats.h"
#include "tests/unit/load/worlds.h"

enum { SEEDS = 12, STEPS = 2500, PLAYERS = 3 };
static const char *const names[PLAYERS] = {"Ann", "Bob", "Cat"};

/* A line that ends in a space takes the id of something near. */
static const char *const lines[] = {"n",
                                    "s",
                                    "e",
                                    "w",
                                    "u",
                                    "d",
                                    "in",
                                    "out",
                                    "attack",
                                    "attack ",
                                    "attack ",
                                    "flee",
                                    "assist",
                                    "rest",
                                    "stand",
                                    "take all",
                                    "take ",
                                    "drop ",
                                    "wear all",
                                    "wield ",
                                    "remove ",
                                    "drink ",
                                    "eat ",
                                    "use ",
                                    "open ",
                                    "close ",
                                    "look ",
                                    "consider ",
                                    "list",
                                    "buy sword",
                                    "buy bun",
                                    "buy tonic",
                                    "sell ",
                                    "sell all",
                                    "give up",
                                    "status",
                                    "close n",
                                    "lock n",
                                    "follow Ann",
                                    "put all in chest",
                                    "give all to Bob"};

struct game {
    struct sim *sim;
    struct random random;
    struct command_table *table;
    struct context contexts[PLAYERS];
    int64_t health_when_away[PLAYERS];
};

static int64_t draw_id(struct game *game, const struct entity *player)
{
    struct entity *lists[] = {player->contents, objects_beside(player)};
    int64_t id = player->id;
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        EACH_WITHIN (object, lists[i])
            if (!random_below(&game->random, ++count))
                id = object->id;
    return id;
}

static void type_something(struct game *game, uint32_t who)
{
    struct entity *player = sim_player(game->sim, names[who]);
    struct buffer line = {0};
    const char *words = lines[random_below(&game->random, COUNT_OF(lines))];
    buffer_add_text(&line, words);
    if (words[strlen(words) - 1] == ' ')
        buffer_format(&line, "#%lld", (long long)draw_id(game, player));
    command_type((struct call){.sim = game->sim,
                               .player = player,
                               .role = ROLE_PLAYER,
                               .terminal = &(struct terminal){0},
                               .table = game->table,
                               .context = &game->contexts[who]},
                 buffer_text(&line));
    buffer_free(&line);
}

static void reload(struct game *game)
{
    struct buffer report = {0};
    struct world_change *change = world_change_new(game->sim->world, game->sim->world);
    struct sim *sim = world_change_apply(change, game->sim, &report);
    assert_non_null(sim);
    sim_free(game->sim);
    game->sim = sim;
    world_change_free(change);
    buffer_free(&report);
}

static void take_step(struct game *game)
{
    uint32_t who = random_below(&game->random, PLAYERS);
    uint32_t dice = random_below(&game->random, 200);
    struct entity *player = sim_player(game->sim, names[who]);
    if (!dice) {
        reload(game);
    } else if (dice < 50) {
        sim_advance(game->sim, game->sim->tick + random_below(&game->random, 150), SIZE_MAX);
    } else if (!player->present) {
        assert_int_equal(health_of(player), game->health_when_away[who]);
        if (dice < 70)
            player_arrive(player, false);
    } else if (dice < 54) {
        player_depart(player);
        game->health_when_away[who] = health_of(player);
    } else {
        type_something(game, who);
    }
    sim_forget_changes(game->sim);
}

/* For each kind, its stock and the vacancies for it. For free(). */
static int *count_stock(const struct sim *sim, int *vacancies)
{
    int *counts = memory_new(sim->world->kind_count, sizeof *counts);
    *vacancies = 0;
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next) {
        const struct kind *awaited = lasting_vacancy_kind(entity);
        *vacancies += awaited != NULL;
        if (awaited)
            counts[awaited->index]++;
        else if (lasting_is_stock(entity))
            counts[entity->kind->index]++;
        else
            assert_int_not_equal(entity_category(entity), CATEGORY_CHARACTER);
    }
    return counts;
}

static void check_player(const struct entity *player)
{
    assert_in_range(health_of(player), 1, health_most(player));
    int weapons = 0, timers = 0;
    EACH_ENTITY (held, player->contents)
        weapons += object_is(held, &weapon_behaviour) && object_is_worn(held);
    assert_in_range(weapons, 0, 1);
    EACH_ENTITY (other, objects_beside(player))
        timers += other->kind->behaviour == &fight_timer_behaviour;
    assert_in_range(timers, player->present && stats_foe(player), 1);
    if (stats_foe(player))
        assert_false(room_details(sim_rooms(player->sim), player->cell)->peaceful);
}

/* Returns the experience that was earned. */
static int64_t play(struct world *world, uint64_t seed)
{
    struct game game = {
        .sim = game_start(world, seed), .random = {seed}, .table = command_table_new(NULL)};
    for (int i = 0; i < PLAYERS; i++)
        player_arrive(entity_spawn_player(game.sim, names[i], false), true);
    int vacancies = 0;
    int *at_first = count_stock(game.sim, &vacancies);
    for (int step = 0; step < STEPS; step++) {
        take_step(&game);
        int *now = count_stock(game.sim, &vacancies);
        assert_memory_equal(now, at_first, world->kind_count * sizeof *now);
        free(now);
        for (int i = 0; i < PLAYERS; i++)
            check_player(sim_player(game.sim, names[i]));
    }
    int64_t experience = 0;
    for (int i = 0; i < PLAYERS; i++) {
        struct entity *player = sim_player(game.sim, names[i]);
        experience += stats_get(player, PLAYER_EXPERIENCE);
        player_remove(player);
        context_free(&game.contexts[i]);
    }
    /* Left alone, it all comes back, and then nothing at all is due. */
    sim_advance(game.sim, game.sim->tick + seconds(3600), SIZE_MAX);
    free(count_stock(game.sim, &vacancies));
    assert_int_equal(vacancies, 0);
    assert_int_equal(sim_next_due(game.sim), 0);
    free(at_first);
    command_table_free(game.table);
    sim_free(game.sim);
    return experience;
}

static void random_play_keeps_the_world_whole(void **state)
{
    struct buffer path = {0}, faults = {0};
    struct world *world = formats_read_file(source_path(&path, *state), NULL, &faults, NULL);
    assert_non_null(world);
    int64_t experience = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        experience += play(world, seed);
    assert_true(experience > 0);
    world_release(world);
    buffer_free(&path);
    buffer_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_play_keeps_the_world_whole, "tests/fixtures/arena.yaml"),
        cmocka_unit_test_prestate(random_play_keeps_the_world_whole, "worlds/netherwick.yaml"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
