/* A seeded random stream whose whole state is one number, so that it is saved with the game. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* From 0 to `limit` - 1. */
uint32_t random_below(struct random *random, uint32_t limit);
/* From `least` to `most`, both included. */
int32_t random_between(struct random *random, int32_t least, int32_t most);
bool random_chance(struct random *random, int64_t percent);
