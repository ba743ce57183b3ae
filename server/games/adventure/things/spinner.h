/* Whoever holds a spinner cannot eat or put it down, and fades until they sleep. */
#pragma once

#include "games/adventure/piece.h"

/* The `note` of a player, so that friends can see who needs help. */
const char *spinner_note(const struct entity *player);
/* True, having said so, if the player holds one. */
bool spinner_distracts(struct entity *player);
/* Knocks every spinner out of another player's hands. */
void spinner_snap(struct entity *player, struct entity *target);
