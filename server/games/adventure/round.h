/* The area that everyone shares, and the rounds that are played in it. */
#pragma once

#include "games/adventure/piece.h"

enum { ROUND_NUMBER, ROUND_COUNTDOWN, ROUND_SECRET, ROUND_LEDGER, ROUND_HAS_COMPANIONS };
enum { ROUND_PAUSE_SECONDS, ROUND_AWAY_SECONDS, ROUND_HOARD_SECONDS, ROUND_PRIZE };

extern const struct behaviour round_behaviour;

/* Clears away the last round, deals a new one, and sends everyone back to the entrance. */
void round_begin(struct sim *sim);
/* Starts the countdown to the next. */
void round_end(struct sim *sim);
/* Wins the round if the player can, or says why not. */
void round_leave(struct entity *player);

static inline bool round_is_over(const struct sim *sim)
{
    return entity_get(sim->home, ROUND_COUNTDOWN) > 0;
}
