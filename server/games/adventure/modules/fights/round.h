/* Rounds. A room has a timer only while there is something to do in it, so a character that nobody
 * is near costs nothing. All timers share one beat, so that one commit serves every fight. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct behaviour fight_timer_behaviour;

/* Starts the room's timer, if it is stopped and anyone there has reason to fight, steal or heal. */
void fight_round_wake(struct sim *sim, int32_t room);
