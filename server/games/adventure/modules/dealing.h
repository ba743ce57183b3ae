/* Brings a world's characters and things into play. */
#pragma once

#include "games/adventure/core/object.h"

/* Deals them all, so that the game can be won, and calls `dealt` for each. */
void dealing_spawn_all(struct sim *sim, void (*dealt)(struct entity *object));
