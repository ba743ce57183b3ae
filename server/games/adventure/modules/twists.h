/* A world's twists are its own kinds like `twist`. One is drawn for each round. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module twists_module;

/* What a twist can make faster or dearer. */
enum rate { RATE_HUNGER, RATE_BATTERY, RATE_CHASE, RATE_PRICE, RATE_COUNT };

/* That rate in this round, as a percentage of the usual. */
int64_t twist_percent(const struct sim *sim, enum rate rate);
/* Once a round has been dealt: draws its twist, and deals what that adds. */
void twist_draw(struct sim *sim, int64_t round);
void twist_announce(struct entity *player);
