/* What the keys do at a board. */
#pragma once

#include "games/arcade/arcade.h"

/* A direction or an `enum button`. The game may give it a meaning of its own. */
void cabinet_press(struct entity *player, int button);
