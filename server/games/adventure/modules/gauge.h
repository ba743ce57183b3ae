/* What the needs share: a number that runs down from FULL. */
#pragma once

#include "games/adventure/core/module.h"

enum { FULL = 100 };

/* How many periods of that many ticks ended during this pulse. */
static inline int64_t gauge_points_due(const struct sim *sim, int64_t period)
{
    return sim->tick / period - (sim->tick - seconds(PULSE_SECONDS)) / period;
}

static inline bool gauge_falls_to(int64_t before, int64_t after, int64_t level)
{
    return before > level && after <= level;
}
