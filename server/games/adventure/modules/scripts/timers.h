/* A timer is a fixture that names a handler, and so is saved like any other entity. An owner has
 * at most one for each handler. Each `every` has one too, which the world owns. */
#pragma once

#include "games/adventure/core/scriptbook.h"
#include "sim/sim.h"

enum { MOST_TIMERS_IN_SCRIPT = 50000 };

/* Each replaces what the owner had for that handler. The first is false if there are too many, and
 * the second if there was none. */
bool timer_set(const struct entity *owner, const struct handler *handler, int64_t ticks,
               struct value value);
bool timer_cancel(const struct entity *owner, const struct handler *handler);
/* Starts a timer for each `every` that has none. It is cheap after the first time. */
void timers_wake(struct sim *sim);

/* A timer's attributes, after those of every record; and the variable that holds its value. */
enum { TIMER_CANCELLED = 3, TIMER_DONE_UP_TO, TIMER_BEGAN };
#define TIMER_VALUE "value"
