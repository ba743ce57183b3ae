/* What a character remembers of each player, for as long as it lasts. A favour outweighs any
 * slight, before or after. */
#pragma once

#include "games/adventure/core/object.h"

enum regard { REGARD_NONE, REGARD_GRUDGE, REGARD_FRIEND };

/* The character's marks must be free for this. False if it remembered that already. */
bool regard_note(struct entity *character, const struct entity *player, enum regard regard);
enum regard regard_for(const struct entity *character, const struct entity *player);
