/* A token bucket: a burst may be spent at once, and is earned again at a steady rate. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is full. Times are microseconds, on a clock that starts at 0 or later. */
struct bucket {
    int64_t full_at;
};

struct bucket_rate {
    int64_t burst, per_second;
};

static inline int64_t bucket_time_to_earn(struct bucket_rate rate, int64_t amount)
{
    return amount * 1000000 / rate.per_second;
}

/* How long until it holds `amount`: 0 or less if it does now. */
static inline int64_t bucket_wait(const struct bucket *bucket, struct bucket_rate rate,
                                  int64_t amount, int64_t now)
{
    return bucket->full_at - now - bucket_time_to_earn(rate, rate.burst - amount);
}

/* It may go into debt. */
static inline void bucket_spend(struct bucket *bucket, struct bucket_rate rate, int64_t amount,
                                int64_t now)
{
    if (bucket->full_at < now)
        bucket->full_at = now;
    bucket->full_at += bucket_time_to_earn(rate, amount);
}

/* False, spending nothing, if it holds less. */
static inline bool bucket_take(struct bucket *bucket, struct bucket_rate rate, int64_t amount,
                               int64_t now)
{
    if (bucket_wait(bucket, rate, amount, now) > 0)
        return false;
    bucket_spend(bucket, rate, amount, now);
    return true;
}
