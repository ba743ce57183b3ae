#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void die(const char *what)
{
    perror(what);
    exit(2);
}

static int64_t clock_ns(clockid_t id)
{
    struct timespec time;
    return clock_gettime(id, &time) ? 0 : time.tv_sec * 1000000000LL + time.tv_nsec;
}

int64_t now(void)
{
    return clock_ns(CLOCK_MONOTONIC);
}

int64_t cpu_ns(int pid)
{
    clockid_t id;
    return pid && !clock_getcpuclockid(pid, &id) ? clock_ns(id) : 0;
}

void waits_add(struct waits *waits, int64_t nanoseconds)
{
    if (waits->count == waits->capacity) {
        waits->capacity = waits->capacity * 2 + 4096;
        int64_t *grown = realloc(waits->nanoseconds, waits->capacity * sizeof *grown);
        if (!grown)
            die("realloc");
        waits->nanoseconds = grown;
    }
    waits->nanoseconds[waits->count++] = nanoseconds;
}

static int by_value(const void *a, const void *b)
{
    int64_t x = *(const int64_t *)a;
    int64_t y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

double waits_quantile_ms(struct waits *waits, double quantile)
{
    if (!waits->count)
        return 0;
    qsort(waits->nanoseconds, waits->count, sizeof *waits->nanoseconds, by_value);
    return (double)waits->nanoseconds[(size_t)(quantile * (double)(waits->count - 1))] / 1e6;
}
