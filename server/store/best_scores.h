#pragma once

#include "sim/score.h"

/* Its source is a `struct db`. */
score_reader best_scores_read;
