/* The need "hunger": health falls with time, and at zero the player falls asleep. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module hunger_module;

/* The player will lose that much health, a point each pulse. */
void hunger_sicken(struct entity *player, int64_t amount);
/* Warns in good time. At zero the player falls asleep, and wakes at the entrance. Where there is no
 * hunger, nothing is lost. */
void hunger_lose_health(struct entity *player, int64_t amount);
