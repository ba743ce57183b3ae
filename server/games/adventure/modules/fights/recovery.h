/* Getting health back: with time, by resting, and from drinks and potions. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct object_behaviour drink_behaviour, potion_behaviour;

/* `verb_drink` takes a `thing` within reach. */
extern const struct verb verb_rest, verb_stand, verb_drink;

bool recovery_is_drink(const struct entity *thing);

/* Says so, unless the player had all their health already. */
void recovery_heal(struct entity *player, int64_t amount);

/* For the `pulse` hook. */
void recovery_pulse(struct entity *player);
