/* Remembers the last few worlds that were read or written, since a large one is slow to read or to
 * spell out. A zeroed one is ready. It goes by content, so it may serve several databases. */
#pragma once

#include "sim/world.h"

struct world_cache {
    struct cached_world {
        struct world *world;
        char digest[WORLD_DIGEST_SIZE]; /* of its parts */
    } recent[2];
};

void world_cache_free(struct world_cache *cache);
/* Retains the world. */
void world_cache_add(struct world_cache *cache, struct world *world, const char *digest);
/* These return NULL if it is not there. Release the world that the first returns. */
struct world *world_cache_find(struct world_cache *cache, const char *digest);
const char *world_cache_digest(const struct world_cache *cache, const struct world *world);
