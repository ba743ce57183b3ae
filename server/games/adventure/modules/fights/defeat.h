/* How a fight ends: death, loot, experience and levels. */
#pragma once

#include "games/adventure/core/action.h"

/* What a beaten character leaves its things on. */
extern const struct object_behaviour remains_behaviour;

/* Loot is for those who won it, while any of them stands by. One who keeps the taker from having
 * the thing, or NULL. */
struct entity *defeat_claimant(const struct entity *thing, const struct entity *taker);

/* Takes that much health from a fighter, who is beaten if that was all. A character must have a
 * player as its `striker`; for a player that may be NULL. */
void defeat_wound(struct entity *victim, int64_t damage, struct entity *striker);

void defeat_give_experience(struct entity *player, int64_t amount);
