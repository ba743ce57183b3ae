/* Sells food, good or bad, from a stock that is slowly refilled. */
#pragma once

#include "games/adventure/piece.h"

/* False for anything but a vending machine. */
bool vending_has_stock(const struct entity *thing);
void vending_empty(struct entity *self);
