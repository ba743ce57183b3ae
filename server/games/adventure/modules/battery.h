/* The need "battery": each player has a phone, which runs down, and without which they cannot
 * call their ride home. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module battery_module;
/* Takes no `thing`: it finds an outlet by itself. */
extern const struct verb verb_charge;

int64_t battery_level(const struct entity *player);
/* Warns in good time. */
void battery_drain(struct entity *player, int64_t amount);
