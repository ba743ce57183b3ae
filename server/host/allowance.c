#include "host/allowance.h"

#include <ctype.h>
#include <stdio.h>

#include "common/memory.h"
#include "host/host.h"

enum { KEY_SIZE = 96 };

struct allowance {
    char key[KEY_SIZE];
    double full_at; /* milliseconds; each use puts it off */
    UT_hash_handle hh;
};

static struct allowance *find(struct allowance *table, struct rate rate, const char *key,
                              char whole_key[KEY_SIZE])
{
    snprintf(whole_key, KEY_SIZE, "%s %s", rate.name, key);
    for (char *letter = whole_key; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    struct allowance *allowance;
    HASH_FIND(hh, table, whole_key, KEY_SIZE, allowance);
    return allowance;
}

static double cost(struct rate rate)
{
    return rate.seconds * 1000.0 / rate.burst;
}

bool allowance_left(struct allowance *const *table, struct rate rate, const char *key)
{
    char whole_key[KEY_SIZE] = {0};
    const struct allowance *allowance = rate.burst ? find(*table, rate, key, whole_key) : NULL;
    return !allowance ||
           allowance->full_at - (double)milliseconds_now() <= cost(rate) * (rate.burst - 1) + 0.5;
}

bool allowance_spend(struct allowance **table, struct rate rate, const char *key)
{
    if (!rate.burst)
        return true;
    if (!allowance_left(table, rate, key))
        return false;
    char whole_key[KEY_SIZE] = {0};
    struct allowance *allowance = find(*table, rate, key, whole_key);
    if (!allowance) {
        allowance = memory_new(1, sizeof *allowance);
        memcpy(allowance->key, whole_key, KEY_SIZE);
        HASH_ADD(hh, *table, key, KEY_SIZE, allowance);
    }
    double now = (double)milliseconds_now();
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + cost(rate);
    return true;
}

void allowance_refund(struct allowance *const *table, struct rate rate, const char *key)
{
    char whole_key[KEY_SIZE] = {0};
    struct allowance *allowance = rate.burst ? find(*table, rate, key, whole_key) : NULL;
    if (allowance)
        allowance->full_at -= cost(rate);
}

void allowances_prune(struct allowance **table, bool all)
{
    double now = (double)milliseconds_now();
    struct allowance *allowance = *table;
    HASH_CLEAR(hh, *table);
    for (struct allowance *next; allowance; allowance = next) {
        next = allowance->hh.next;
        if (all || allowance->full_at <= now)
            free(allowance);
        else
            HASH_ADD(hh, *table, key, KEY_SIZE, allowance);
    }
}
