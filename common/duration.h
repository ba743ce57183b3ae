/* Lengths of time, as people type and read them. */
#pragma once

#include <stdint.h>

#define DURATION_RULE "a length of time is from a second to 100 years, such as 30m, 12h or 7d"

enum { NO_DURATION = 0, BAD_DURATION = -1 };

/* Reads one off the start of `*text`, such as "30m", "1h30m", "1.5h" or "for 2 weeks", and moves
 * `*text` to the next word. A number with nothing after it is minutes. Returns the seconds;
 * NO_DURATION, leaving `*text`, if other words come first; or BAD_DURATION if it is out of range,
 * or starts with a number and makes no sense.
 */
int64_t duration_take(const char **text);

struct duration_text {
    char text[64];
};

/* To the nearest of its two largest units: "1 day", "2 hours 30 minutes". */
struct duration_text duration_describe(int64_t seconds);
