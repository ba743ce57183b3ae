/* Brings a game's characters and things into line with what its world now places. */
#pragma once

#include "games/adventure/change/stock.h"
#include "sim/sim.h"

/* `sim` has just been carried over from `old`. What is newly placed appears; what is placed no more
 * goes, unless a player has moved it; what is placed elsewhere is moved, or if a player has it, is
 * not doubled. It leaves the game winnable, and adds lines to `report`. */
void restock(struct sim *sim, const struct sim *old, const struct stock_change *change,
             struct buffer *report);
