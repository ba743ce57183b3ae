/* Sells food, good or bad, from a stock that is slowly refilled. */
#pragma once

#include "games/adventure/core/traits.h"

extern const struct object_behaviour vending_behaviour;

/* False for anything but a vending machine. */
bool vending_has_stock(const struct entity *thing);
void vending_empty(struct entity *self);
