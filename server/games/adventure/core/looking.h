/* Looking closely. None of this changes anything. */
#pragma once

#include "games/adventure/core/action.h"

/* Takes a `thing`, which may be a player; or else an `exit`; or neither, for a way that is not
 * there. */
extern const struct verb verb_examine;

void looking_show_inventory(struct entity *player);
