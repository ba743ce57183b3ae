/* Format 1 kept a world as its files. See also stored_worlds_upgrade(). */
#pragma once

#include "store/stored_world.h"

/* As stored_world_read(), for a version that is still kept so. `digest` is its row's. */
struct world *format1_read(struct db *db, struct world_cache *cache, int64_t id,
                           const char *digest);
