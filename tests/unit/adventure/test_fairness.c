/* Whatever players do, the round can still be won once they have gone. */
#include <stdio.h>

#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/core/object.h"
#include "games/adventure/modules/rounds/round.h"
#include "games/adventure/solver/solve.h"
#include "games/players.h"
#include "load/load.h"
#include "sim/wording.h"
#include "tests/unit/load/worlds.h"

enum { PLAYERS = 3, SEEDS = 25, TURNS = 3000, MOST_OBJECTS_LEFT = 512 };

static const char *const names[PLAYERS] = {"Ann", "Bob", "Cat"};

struct game {
    struct sim *sim;
    struct command_table *table;
    struct random random;
    struct buffer prose;
};

static void render(void *observer, const struct event *event)
{
    struct buffer *prose = observer;
    buffer_clear(prose);
    wording_render(prose, event, event->actor);
    assert_null(strpbrk(buffer_text(prose), "{}"));
}

static const char *any_kind_in(struct game *game, const struct entity *list)
{
    const char *name = "nothing";
    for (uint32_t seen = 1; list; list = list->next, seen++)
        if (!random_below(&game->random, seen))
            name = list->kind->name;
    return name;
}

static void type_something(struct game *game, struct entity *player)
{
    static const char *const bare[] = {"n",    "e",         "s",         "w",      "2e",
                                       "2s",   "take all",  "take all",  "accept", "accept",
                                       "open", "buy",       "eat",       "talk",   "answer 7",
                                       "map",  "map words", "inventory", "status", "leave"};
    static const struct terminal terminal = {.width = 40};
    const char *held = any_kind_in(game, player->contents);
    const char *near = any_kind_in(game, objects_beside(player));
    const char *other = names[random_below(&game->random, PLAYERS)];
    char line[128];
    switch (random_below(&game->random, 20)) {
    case 0:
        snprintf(line, sizeof line, "drop %s", held);
        break;
    case 1:
        snprintf(line, sizeof line, "give %s to %s", held,
                 random_chance(&game->random, 50) ? other : near);
        break;
    case 2:
        snprintf(line, sizeof line, "use %s", near);
        break;
    case 3:
        snprintf(line, sizeof line, "take %s", near);
        break;
    case 4:
        snprintf(line, sizeof line, "snap %s", other);
        break;
    default:
        snprintf(line, sizeof line, "%s", bare[random_below(&game->random, COUNT_OF(bare))]);
    }
    struct call call = {.sim = game->sim,
                        .player = player,
                        .role = ROLE_PLAYER,
                        .terminal = &terminal,
                        .table = game->table};
    command_type(call, line);
}

static void pass_time(struct sim *sim, int64_t ticks)
{
    sim_advance(sim, sim->tick + ticks, SIZE_MAX);
    sim_forget_changes(sim);
}

/* Teleporting takes the keys to places that a random walk would seldom reach. */
static void take_turn(struct game *game)
{
    struct sim *sim = game->sim;
    struct entity *player = sim_player(sim, names[random_below(&game->random, PLAYERS)]);
    uint32_t roll = random_below(&game->random, 200);
    uint32_t rooms = (uint32_t)world_rooms(sim->world)->count;
    if (!player->present && roll < 10)
        player_arrive(player, false);
    else if (player->present && roll == 0)
        player_depart(player);
    else if (player->present && roll < 8)
        sim_rules(sim)->teleport(player, (int32_t)random_below(&game->random, rooms));
    else if (player->present)
        type_something(game, player);
    pass_time(sim, random_below(&game->random, TICKS_PER_SECOND));
}

static size_t list_objects(const struct sim *sim, struct dealt objects[MOST_OBJECTS_LEFT])
{
    size_t count = 0;
    for (const struct entity *object = sim->entities; object; object = object->by_id.next) {
        if (object->name || !object->area)
            continue;
        int32_t box = (int32_t)count;
        assert_true(count < MOST_OBJECTS_LEFT);
        objects[count++] = (struct dealt){object->kind, object->cell, -1, NULL};
        EACH_ENTITY (inside, object->contents) {
            assert_true(count < MOST_OBJECTS_LEFT);
            objects[count++] = (struct dealt){inside->kind, object->cell, box, NULL};
        }
    }
    return count;
}

static void play_and_abandon(struct game *game)
{
    struct sim *sim = game->sim;
    for (size_t i = 0; i < PLAYERS; i++)
        player_arrive(entity_spawn_player(sim, names[i], false), true);
    for (int turn = 0; turn < TURNS; turn++)
        take_turn(game);
    for (size_t i = 0; i < PLAYERS; i++)
        if (sim_player(sim, names[i])->present)
            player_depart(sim_player(sim, names[i]));
    /* Those who are away keep what they have until somebody else is playing. */
    player_arrive(entity_spawn_player(sim, "Dot", false), true);
    pass_time(sim, seconds(180));

    struct dealt objects[MOST_OBJECTS_LEFT];
    assert_false(round_is_over(sim));
    size_t count = list_objects(sim, objects);
    assert_int_equal(solve(sim->world->stages[0], objects, count, FULL_EFFORT, NULL), WINNABLE);
    for (const struct entity *entity = sim->entities; entity; entity = entity->by_id.next)
        if (entity->kind->behaviour->fault)
            assert_null(entity->kind->behaviour->fault(entity));
}

static void random_play_leaves_the_round_winnable(void **state)
{
    struct buffer path = {0}, faults = {0};
    struct world *world = load_world_file(source_path(&path, *state), NULL, &faults);
    assert_string_equal(buffer_text(&faults), "");
    struct game game = {.table = command_table_new(NULL)};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        game.sim = game_start(world, seed);
        game.sim->observe = render;
        game.sim->observer = &game.prose;
        game.random.state = ~seed;
        play_and_abandon(&game);
        sim_free(game.sim);
    }
    command_table_free(game.table);
    buffer_free(&game.prose);
    buffer_free(&faults);
    buffer_free(&path);
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_play_leaves_the_round_winnable, "worlds/campus.yaml"),
        cmocka_unit_test_prestate(random_play_leaves_the_round_winnable,
                                  "tests/scenarios/adventure/house.yaml"),
        cmocka_unit_test_prestate(random_play_leaves_the_round_winnable,
                                  "tests/scenarios/adventure/farm.yaml"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
