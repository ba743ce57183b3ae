/* The limit on a call's processor time. Steps are what stops a runaway, alike on every run. But a
 * few instructions are slow however they are counted, as in comparing long strings, so time has a
 * limit too. It must not stop a script for what is the machine's doing, so it leaves out waiting
 * for a processor, counts little of any one stall, and grows on a machine that is slow. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Times are in microseconds. To start one, set just `allowed`. */
struct time_limit {
    int64_t allowed, used;
    int64_t looked_at, processor_time; /* when the clocks were last read; either may be 0 */
    bool is_scaled;                    /* `allowed` has been fitted to this machine */
};

/* Counts the time since the last look. It is cheap enough to call often. */
void time_limit_look(struct time_limit *limit);
/* Counts one stretch between two looks. */
void time_limit_add(struct time_limit *limit, int64_t microseconds);

/* The time until the next look is someone else's. */
static inline void time_limit_pause(struct time_limit *limit)
{
    limit->looked_at = limit->processor_time = 0;
}

static inline bool time_limit_is_passed(const struct time_limit *limit)
{
    return limit->used > limit->allowed;
}
