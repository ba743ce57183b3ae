/* Food, and the machines that sell it. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module food_module, vending_module;

/* For "eat" with no name: the first food in hand, or else in the room. NULL, having said so, if
 * there is none. */
struct entity *meals_find(struct entity *player);
