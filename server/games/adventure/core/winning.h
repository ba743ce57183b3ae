/* Winning, and what it scores. */
#pragma once

#include "sim/entity.h"

/* Tells the ending, scores the winner, and leaves to the modules what comes next. */
void winning_declare(struct entity *player);
/* Records a score for the winner, or for someone who shares their win, and tells them. */
void winning_reward(struct entity *player, struct entity *winner);
