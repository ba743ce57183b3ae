/* Whether a game with puzzles can still be won from where it stands. Only what the prover shows to
 * be impossible counts, and it is given little time, since play is waiting. */
#pragma once

#include "games/listing.h"
#include "sim/sim.h"

bool prospects_shut_out_newcomers(const struct sim *sim);
/* If clearing some of the world's flags would let newcomers win again, does so and says which. */
void prospects_clear_flags(struct sim *sim, struct buffer *report);
/* Lists those who cannot win in `sim`, though they might have in `old`. */
void prospects_list_stuck(const struct sim *sim, const struct sim *old, struct listing *stuck);
