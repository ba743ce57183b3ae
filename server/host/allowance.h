/* How often something may be done, counted for each address or name: token buckets. */
#pragma once

#include <stdbool.h>

struct allowance;

struct rate {
    const char *name;
    int burst;   /* 0: no limit */
    int seconds; /* for a whole burst to be earned again */
};

bool allowance_left(struct allowance *const *table, struct rate rate, const char *key);
/* False, spending nothing, if none is left. */
bool allowance_spend(struct allowance **table, struct rate rate, const char *key);
void allowance_refund(struct allowance *const *table, struct rate rate, const char *key);
/* Forgets those that are full again, or all. */
void allowances_prune(struct allowance **table, bool all);
