#include <inttypes.h>
#include <stdio.h>

#include "commands/common.h"
#include "common/memory.h"
#include "games/players.h"

static void scores(struct call *call)
{
    const char *game = *call->arguments ? call->arguments : sim_rules(call->sim)->name;
    struct score best[10];
    size_t count = score_best(call->sim, game, best, COUNT_OF(best));
    if (!count) {
        event_tell(call->player, "No scores yet for \"%s\".", game);
        return;
    }
    event_tell(call->player, "Best scores for %s:", game);
    for (size_t i = 0; i < count; i++) {
        char moves[32] = "";
        if (best[i].moves)
            snprintf(moves, sizeof moves, " in %" PRId64 " moves", best[i].moves);
        const struct entity *player = sim_player(call->sim, best[i].name);
        char title[128] = "";
        if (player && player_title(player))
            snprintf(title, sizeof title, " (%s)", player_title(player));
        event_tell(call->player, "%2zu. %s: %" PRId64 " points%s%s", i + 1, best[i].name,
                   best[i].score, moves, title);
    }
}

const struct command scores_command = {
    .name = "scores",
    .syntax = "scores [GAME]",
    .help = "See the best results.",
    .group = "Together",
    .reads_only = true,
    .run = scores,
};
