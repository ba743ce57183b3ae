#include "games/adventure/modules/difficulty.h"

#include <sys/param.h>

#include "games/adventure/modules/record/feats.h"

enum { HARDER_PERCENT, HARDEST_PERCENT, RESTART_RESTORES };
enum { HARDER };

const struct extension difficulty_extension = {
    .categories = 1 << CATEGORY_PLAYER,
    .parameters =
        (const struct parameter[]){
            [HARDER_PERCENT] = NUMBER_PARAMETER("harder_percent", 0, 0, 100),
            [HARDEST_PERCENT] = NUMBER_PARAMETER("hardest_percent", 50, 0, 500),
            [RESTART_RESTORES] = {.name = "restart_restores",
                                  .initial = true,
                                  .type = PARAMETER_BOOLEAN},
            {0},
        },
    .events =
        (const struct event_type[]){
            [HARDER] = EVENT("harder", TO_ACTOR,
                             "You have won before, so your needs and your enemies are {amount}% "
                             "quicker.",
                             .tone = TONE_FAINT),
            {0},
        },
};

static int64_t extra_percent(const struct entity *player)
{
    int64_t each = extension_parameter(player, &difficulty_extension, HARDER_PERCENT);
    if (!each)
        return 0;
    return MIN(each * feats_total(player, FEAT_WIN),
               extension_parameter(player, &difficulty_extension, HARDEST_PERCENT));
}

int64_t difficulty_shorten(const struct entity *player, enum rate rate, int64_t usual)
{
    int64_t speed = (100 + extra_percent(player)) * twist_percent(player->sim, rate);
    return MAX(1, usual * 100 * 100 / speed);
}

bool difficulty_restart_restores(const struct entity *player)
{
    return extension_parameter(player, &difficulty_extension, RESTART_RESTORES);
}

void difficulty_announce(struct entity *player)
{
    if (extra_percent(player))
        extension_voice(player, &difficulty_extension, HARDER,
                        (struct event){.actor = player, .amount = extra_percent(player)});
}
