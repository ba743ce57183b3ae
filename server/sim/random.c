#include "sim/random.h"

/* SplitMix64. */
static uint64_t next(struct random *random)
{
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

uint32_t random_below(struct random *random, uint32_t limit)
{
    return (uint32_t)((next(random) >> 32) * limit >> 32);
}

int32_t random_between(struct random *random, int32_t least, int32_t most)
{
    if (most <= least)
        return least;
    return (int32_t)(least + (int64_t)random_below(random, (uint32_t)most - (uint32_t)least + 1));
}

bool random_chance(struct random *random, int64_t percent)
{
    return random_below(random, 100) < percent;
}
