/* The goal and the keys: what a round cannot be won without. Each has a tether, a fixture that
 * brings it back into play when it is hoarded, held by someone who is away, or left out of reach.
 * The ledger holds the tethers. */
#pragma once

#include "games/adventure/piece.h"

extern const struct behaviour ledger_behaviour, tether_behaviour;

bool essential_kind(const struct sim *sim, const struct kind *kind);
/* Starts a round's ledger, tying each essential among the pieces to the room that it is in. */
void essentials_begin(struct sim *sim, struct entity *const *dealt, size_t count);
/* The first dealt of that kind, wherever it is now; or NULL. */
struct entity *essential_find(const struct sim *sim, const struct kind *kind);

/* True for a while after it has slipped away from this hoarder. */
bool essential_shuns(const struct entity *piece, const struct entity *player);
void essential_claimed(struct entity *piece, struct entity *player);
/* Nobody keeps it now: it stays where it lies if it can be reached there, or else goes back. */
void essential_abandoned(struct entity *piece);
