#pragma once

#include "db/db.h"
#include "sim/score.h"

/* Its source is a `struct db`. */
score_reader best_scores_read;
/* Stores a result in the tables of the world that `sim` is playing. */
bool best_scores_add(struct db *db, const struct sim *sim, const struct score *score);
