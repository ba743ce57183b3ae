/* The order in which to visit some stops, given the distance between each two. */
#pragma once

#include <stdint.h>

enum { MOST_EXACT_STOPS = 20 };

/* Place 0 is the start, places 1 to `stops` are the stops, and the next is the end. */
struct tour {
    int32_t stops;
    int32_t *distances; /* the same both ways */
    int32_t *order;     /* the result: every place, from the start to the end */
};

static inline int32_t *tour_distances_from(const struct tour *tour, int32_t place)
{
    return &tour->distances[place * (tour->stops + 2)];
}

/* The shortest, for up to MOST_EXACT_STOPS. */
void tour_solve(struct tour *tour);
/* A short one, for a fixed amount of work. */
void tour_estimate(struct tour *tour);
