/* Puts right an adventure that has just been carried over to another version of its world. */
#pragma once

#include "games/adventure/change/stock.h"
#include "sim/sim.h"

/* `old` is the game as it was. Adds lines to `report`. */
void mend_adventure(struct sim *sim, const struct sim *old, const int32_t *matches,
                    const struct stock_change *stock, struct buffer *report);
