#include "sim/score.h"

#include <stdio.h>

#include "common/memory.h"
#include "sim/sim.h"

void score_record(struct sim *sim, const char *name, const char *game, int64_t score, int64_t moves)
{
    sim->scores =
        memory_grow(sim->scores, sim->score_count, &sim->score_capacity, sizeof *sim->scores);
    struct score *result = &sim->scores[sim->score_count++];
    *result = (struct score){.score = score, .moves = moves};
    const struct entity *player = sim_player(sim, name);
    if (player)
        result->account = player->account;
    snprintf(result->name, sizeof result->name, "%s", name);
    snprintf(result->game, sizeof result->game, "%s", game);
}

size_t score_best(const struct sim *sim, const char *game, struct score *best, size_t most)
{
    return sim->read_scores ? sim->read_scores(sim->score_source, sim, game, best, most) : 0;
}
