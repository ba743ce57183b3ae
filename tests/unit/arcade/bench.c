#include "tests/unit/arcade/bench.h"

#include "games/arcade/consent.h"
#include "games/players.h"
#include "load/load.h"

struct world *bench_try_load(const char *name, const char *text, struct buffer *faults)
{
    return load_world_sources(&(struct source){name, text, strlen(text)}, 1, NULL, faults);
}

struct world *bench_load(const char *name, const char *text)
{
    struct buffer faults = {0};
    struct world *world = bench_try_load(name, text, &faults);
    assert_string_equal(buffer_text(&faults), "");
    buffer_free(&faults);
    return world;
}

static struct entity *log_in(struct sim *sim, const char *name)
{
    struct entity *player = entity_spawn_player(sim, name, false);
    player_arrive(player, true);
    return player;
}

struct sim *bench_play(const char *name, const char *text, int mode, uint64_t seed)
{
    struct world *world = bench_load(name, text);
    struct sim *sim = game_start(world, seed);
    cabinet_play(log_in(sim, "Ann"), world->stages[0], mode);
    world_release(world);
    return sim;
}

struct entity *bench_ann(const struct sim *sim)
{
    return sim_player(sim, "Ann");
}

struct entity *bench_join(struct sim *sim, const char *name)
{
    struct entity *player = log_in(sim, name);
    consent_ask(player, bench_ann(sim));
    consent_answer(bench_ann(sim), NULL, true);
    return player;
}

struct entity *bench_find(const struct sim *sim, const char *kind)
{
    struct entity *entity = sim->entities;
    while (entity && strcmp(entity->kind->name, kind) != 0)
        entity = entity->by_id.next;
    return entity;
}

void bench_run(struct sim *sim, int64_t ticks)
{
    sim_advance(sim, sim->tick + ticks, SIZE_MAX);
    sim_forget_changes(sim);
}

static char *random_place(struct buffer *out, struct random *random, const struct cave *cave)
{
    int32_t row = random_between(random, 1, cave->rows - 2);
    return &out->data[row * (cave->columns + 1) + random_between(random, 1, cave->columns - 2)];
}

void bench_dig(struct buffer *out, struct random *random, const struct cave *cave)
{
    int32_t stride = cave->columns + 1;
    buffer_clear(out);
    for (int32_t at = 0; at < cave->rows * stride; at++)
        buffer_add_char(out, (char)(at % stride == cave->columns ? '\n' : cave->wall));
    *random_place(out, random, cave) = cave->floor;
    int32_t wanted = (cave->rows - 2) * (cave->columns - 2) * cave->percent_open / 100;
    for (int32_t open = 1; open < wanted;) {
        char *place = random_place(out, random, cave);
        int beside = (place[-1] == cave->floor) + (place[1] == cave->floor) +
                     (place[-stride] == cave->floor) + (place[stride] == cave->floor);
        if (*place == cave->wall && (beside == 1 || (beside && random_chance(random, 10)))) {
            *place = cave->floor;
            open++;
        }
    }
    for (const char *thing = cave->things; *thing;) {
        char *place = random_place(out, random, cave);
        if (*place == cave->floor)
            *place = *thing++;
    }
}
