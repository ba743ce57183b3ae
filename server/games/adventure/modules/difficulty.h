/* How hard the game is on one player. It goes by their own wins, not by the round's number, so a
 * newcomer to an old server still has a gentle first round. */
#pragma once

#include "games/adventure/modules/twists.h"

extern const struct extension difficulty_extension;

/* How long something that usually takes `usual` takes for this player, with the round's twist. It
 * is at least 1. */
int64_t difficulty_shorten(const struct entity *player, enum rate rate, int64_t usual);
/* Does starting again, after giving up or sleeping, fill their health and their battery? */
bool difficulty_restart_restores(const struct entity *player);
/* Says so if their wins have made it harder. */
void difficulty_announce(struct entity *player);
