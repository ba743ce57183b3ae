#include "games/adventure/core/winning.h"

#include "games/adventure/core/area.h"
#include "games/adventure/core/narration.h"
#include "games/adventure/core/walking.h"

enum { POINTS_PER_WORTH = 5 };

static int64_t score_of(const struct entity *player)
{
    int64_t score = entity_parameter(player->sim->home, AREA_PRIZE);
    EACH_MODULE (module, player->sim, points)
        score += module->points(player);
    EACH_ENTITY (held, player->contents)
        if (object_hooks(held)->worth)
            score += POINTS_PER_WORTH * object_hooks(held)->worth(held);
    return score > 0 ? score : 0;
}

void winning_reward(struct entity *player, struct entity *winner)
{
    int64_t score = score_of(player);
    score_record(player->sim, player->name, sim_rules(player->sim)->name, score,
                 extension_get(player, &walker_extension, WALKER_MOVES));
    narrate(player->sim, player == winner ? SAY_WINS : SAY_SHARES_WIN,
            (struct event){.actor = player, .target = winner, .amount = score});
    EACH_MODULE (module, player->sim, rewarded)
        module->rewarded(player);
}

void winning_declare(struct entity *player)
{
    const struct plan *plan = adventure_plan(player->sim);
    if (plan->ending) {
        /* The ending is for everyone only if the game ends for everyone. */
        struct event event = event_spoken_by(player->area, SAY_ENDING,
                                             (struct event){.actor = player, .text = plan->ending});
        struct event_type for_winner = *event.type;
        for_winner.audience = TO_ACTOR;
        if (!plan->wins_are_shared)
            event.type = &for_winner;
        event_emit(player->sim, event);
    }
    winning_reward(player, player);
    EACH_MODULE (module, player->sim, won)
        module->won(player);
}
