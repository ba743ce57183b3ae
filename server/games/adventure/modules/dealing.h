/* Brings a world's characters and things into play. */
#pragma once

#include "games/adventure/core/object.h"

/* Deals them all, so that the game can be won, and calls `dealt` for each. Without `random` it is
 * the very deal that the checker proved, whose walkthrough then works. */
void dealing_spawn_all(struct sim *sim, struct random *random,
                       void (*dealt)(struct entity *object));
