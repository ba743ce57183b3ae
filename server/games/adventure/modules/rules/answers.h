/* Finding the answer to a riddle within a whole sentence. */
#pragma once

#include "sim/sim.h"

/* For "say I think it is the moon", the line of this room's phrase "say moon". NULL if the line is
 * not speech, or has no such answer, or denies it, or hedges with another. Changes nothing. */
const char *answer_within(const struct entity *player, const char *line);
