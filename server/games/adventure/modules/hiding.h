/* Where a villain takes the goal. */
#pragma once

#include "games/adventure/core/object.h"

/* Of the dozen rooms nearest to `room`, one in the further half; `room` itself only if it has no
 * neighbour. Plain doors lead there, so the round stays as winnable as it was dealt. */
int32_t hiding_place_near(struct sim *sim, int32_t room);
