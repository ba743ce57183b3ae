/* Where a villain takes the goal. */
#pragma once

#include "games/adventure/core/object.h"

/* One of the further of the nearby rooms; that one only if there is no other. Plain doors lead to
 * it, so the round stays as winnable as it was dealt. */
int32_t hiding_place_near(struct sim *sim, int32_t room);
