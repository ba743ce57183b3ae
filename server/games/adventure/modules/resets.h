/* A zone resets on a beat. Nothing walks over it then: whatever is out of place, be it a vacancy or
 * a room with a door left open, has a timer of its own that is set for that beat. So a reset costs
 * only as much as players have changed, and cannot make a second of anything. */
#pragma once

#include "games/adventure/core/action.h"

enum { USUAL_RESET_SECONDS = 300, RESET_RETRY_SECONDS = 15 };

/* Sets the fixture's timer for the next reset of its room. */
void reset_await(struct entity *fixture);

/* Puts back the doors and containers of its room. */
extern const struct behaviour room_reset_behaviour;

/* For the `after` hook: sees that whatever the action has opened or shut will be put back. */
void reset_note_action(const struct action *action);
