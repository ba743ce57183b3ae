/* A world to and from the database. */
#pragma once

#include "db/worlds.h"
#include "sim/world.h"

/* Remembers the last world met, since a large one is slow to digest and slower to parse. A zeroed
 * one is ready. */
struct world_cache {
    struct world *world;
    char digest[WORLD_DIGEST_SIZE];
};

const char *world_cache_digest(struct world_cache *cache, struct world *world);
void world_cache_free(struct world_cache *cache);

/* Stores it unless it is there already. Returns its id, or 0. */
int64_t stored_world_write(struct db *db, struct world_cache *cache, struct world *world);
/* Brings what the views know of its kinds up to date with this program. */
bool stored_world_describe_kinds(struct db *db, int64_t id, const struct world *world);
/* NULL on failure. The result belongs to the cache. */
struct world *stored_world_read(struct db *db, struct world_cache *cache, int64_t id);
