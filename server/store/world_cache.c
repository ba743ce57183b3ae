#include "store/world_cache.h"

#include <stdio.h>

#include "common/memory.h"

void world_cache_free(struct world_cache *cache)
{
    for (size_t i = 0; i < COUNT_OF(cache->recent); i++)
        world_release(cache->recent[i].world);
    *cache = (struct world_cache){0};
}

void world_cache_add(struct world_cache *cache, struct world *world, const char *digest)
{
    struct cached_world entry = {.world = world_retain(world)};
    snprintf(entry.digest, sizeof entry.digest, "%s", digest);
    /* It takes the place of its like, or else of the one that was used longest ago. */
    size_t place = 0;
    while (place + 1 < COUNT_OF(cache->recent) && cache->recent[place].world != world &&
           strcmp(cache->recent[place].digest, digest) != 0)
        place++;
    world_release(cache->recent[place].world);
    memmove(&cache->recent[1], &cache->recent[0], place * sizeof entry);
    cache->recent[0] = entry;
}

struct world *world_cache_find(struct world_cache *cache, const char *digest)
{
    for (size_t i = 0; i < COUNT_OF(cache->recent); i++) {
        struct world *world = cache->recent[i].world;
        if (world && !strcmp(cache->recent[i].digest, digest)) {
            world_cache_add(cache, world, digest);
            return world_retain(world);
        }
    }
    return NULL;
}

const char *world_cache_digest(const struct world_cache *cache, const struct world *world)
{
    for (size_t i = 0; i < COUNT_OF(cache->recent); i++)
        if (cache->recent[i].world == world)
            return cache->recent[i].digest;
    return NULL;
}
