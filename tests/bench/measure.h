/* Clocks and percentiles, for the load generators. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct waits {
    int64_t *nanoseconds;
    size_t count, capacity;
};

_Noreturn void die(const char *what);
int64_t now(void);
/* CPU time (user and system, all threads) of a process; 0 if there is none. */
int64_t cpu_ns(int pid);

void waits_add(struct waits *waits, int64_t nanoseconds);
/* Sorts them. */
double waits_quantile_ms(struct waits *waits, double quantile);
