/* Plain characters, who do only what a world's manifest says: see `struct habits`. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module characters_module;
extern const struct object_behaviour character_behaviour;
/* After the world has changed: sets one going if it now has something to do. */
void character_wake(struct entity *self);
