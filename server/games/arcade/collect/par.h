/* Par: the shortest walk that collects everything and ends on the exit. */
#pragma once

#include "sim/world.h"

/* A collect stage's `analyse`. */
struct par {
    int32_t length;
    bool exact;   /* proven shortest */
    char route[]; /* the letters n, e, s and w */
};

/* The same map always gives the same route, because effort is counted in steps, never in time. */
void *par_analyse(const struct stage *stage);
