/* The need "battery": each player has a phone, which runs down, and without which they cannot
 * call their ride home. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module battery_module;
extern const struct object_behaviour outlet_behaviour, power_bank_behaviour;
/* Takes no `thing`: it finds an outlet by itself, or else a power bank in hand. */
extern const struct verb verb_charge;

int64_t battery_level(const struct entity *player);
void battery_charge(struct entity *player, int64_t amount);
/* Warns in good time. */
void battery_drain(struct entity *player, int64_t amount);
