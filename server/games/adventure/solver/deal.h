/* Draws where every character and thing starts. */
#pragma once

#include "games/adventure/solver/dealt.h"
#include "sim/random.h"

/* Each returns the rooms' contents in order, and then the placements in order. Free the result. */

/* Always so that the game can be won. */
struct dealt *deal_winnable(const struct stage *stage, struct random *random, size_t *count);
/* One try, which may be unwinnable. An even seed puts each key where it can be fetched without
 * risk; an odd one draws blindly, for worlds that need a leap through a one-way door. Stored worlds
 * keep a `proven_seed`, so what a seed draws must not change without a migration. */
struct dealt *deal_draw(const struct stage *stage, uint64_t seed, size_t *count);
