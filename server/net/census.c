/* A balanced tree rather than a hash table, because clients choose the keys. */
#include "net/census.h"

#include <search.h>
#include <stdlib.h>

#include "common/memory.h"

struct tally {
    struct address subscriber;
    size_t count;
};

static int compare_tallies(const void *left, const void *right)
{
    const struct tally *first = left;
    const struct tally *second = right;
    return memcmp(first->subscriber.ip.s6_addr, second->subscriber.ip.s6_addr,
                  sizeof first->subscriber.ip.s6_addr);
}

static struct tally *find_tally(const struct census *census, const struct address *address)
{
    struct tally wanted = {.subscriber = address_subscriber(address)};
    struct tally **found = tfind(&wanted, &census->tree, compare_tallies);
    return found ? *found : NULL;
}

size_t census_count(const struct census *census, const struct address *address)
{
    const struct tally *tally = find_tally(census, address);
    return tally ? tally->count : 0;
}

void census_add(struct census *census, const struct address *address)
{
    struct tally *tally = find_tally(census, address);
    if (!tally) {
        tally = memory_new(1, sizeof *tally);
        tally->subscriber = address_subscriber(address);
        if (!tsearch(tally, &census->tree, compare_tallies))
            abort();
    }
    tally->count++;
    census->total++;
}

void census_remove(struct census *census, const struct address *address)
{
    struct tally *tally = find_tally(census, address);
    census->total--;
    if (tally && --tally->count == 0) {
        tdelete(tally, &census->tree, compare_tallies);
        free(tally);
    }
}
