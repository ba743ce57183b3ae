/* The state of the round in progress, and the countdown to the next. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct extension round_extension; /* of the area */
enum { ROUND_NUMBER, ROUND_COUNTDOWN, ROUND_SECRET, ROUND_ESSENTIALS };
enum { ROUND_PAUSE_SECONDS, ROUND_AWAY_SECONDS, ROUND_HOARD_SECONDS, ROUND_SPARE_KEYS };
enum {
    SAY_HOARD_WARNING,
    SAY_SLIPS_AWAY,
    SAY_SHUNNED,
    SAY_SPARE,
    SAY_ONE_EACH,
    SAY_LEFT_BEHIND,
    SAY_GOES_BACK,
    SAY_LOST_WHILE_AWAY,
    SAY_CREDITS,
    SAY_COUNTDOWN,
    SAY_ROUND_OVER,
    SAY_NEW_ROUND,
    SAY_MISSED_ROUND
};

extern const struct extension contestant_extension; /* of players */
enum {
    CONTESTANT_ROUND,
    CONTESTANT_STARTED, /* the tick at which they joined it */
    CONTESTANT_HELPED,
    CONTESTANT_LAST_ROOM, /* at the last pulse */
    CONTESTANT_SEARCHING, /* pulses this round that found them in another room than the one before
                           */
    CONTESTANT_LOST_SOMETHING,
};
enum { SAY_STATUS_ROUND };
enum { SEARCHING_THAT_HELPS = 15 };

static inline int64_t round_get(const struct sim *sim, int attribute)
{
    return extension_get(sim->home, &round_extension, attribute);
}

static inline void round_set(struct sim *sim, int attribute, int64_t value)
{
    extension_set(sim->home, &round_extension, attribute, value);
}

static inline int64_t round_parameter(const struct sim *sim, int parameter)
{
    return extension_parameter(sim->home, &round_extension, parameter);
}

static inline void round_say(const struct sim *sim, int line, struct event event)
{
    extension_voice(sim->home, &round_extension, line, event);
}

bool round_is_over(const struct sim *sim);
/* Starts the countdown to the next. */
void round_end(struct sim *sim);
/* When the area's timer is due. True once the countdown has run out. */
bool round_count_down(struct sim *sim);
