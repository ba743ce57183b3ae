/* A clock for timing and deadlines, which is never set back. */
#pragma once

#include <stdint.h>
#include <time.h>

static inline int64_t monotonic_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000) + now.tv_nsec / 1000;
}
