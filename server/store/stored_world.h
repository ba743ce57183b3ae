/* Versions of worlds to and from the database, as data. A version shares with earlier ones of the
 * same world every part that has not changed. Failures leave their cause in db_fault(). */
#pragma once

#include "db/worlds.h"
#include "store/world_cache.h"

/* A world spelt out in the parts that are stored. Making one is slow, and safe on any thread. */
struct world_image;

__attribute__((returns_nonnull)) struct world_image *world_image_new(struct world *world);
void world_image_free(struct world_image *image);

/* The id of the version that is just this world, or 0 if it is not stored. */
int64_t stored_world_find(struct db *db, struct world_cache *cache, struct world *world);
/* Stores it unless that version is there already, and returns its id, or 0. `image` may be NULL; it
 * is then made if it is needed. */
int64_t stored_world_write(struct db *db, struct world_cache *cache, struct world *world,
                           const struct world_image *image);
/* NULL on failure. Release the result. It neither guesses nor proves, and trusts nothing. */
struct world *stored_world_read(struct db *db, struct world_cache *cache, int64_t id);
/* Brings what the views know of its kinds up to date with this program. */
bool stored_world_describe_kinds(struct db *db, int64_t id, const struct world *world);

/* Format 1 kept a world as its files. This turns each such world into data, in a transaction of its
 * own, and does nothing if there is none. One whose files are damaged is left. Call it on opening a
 * database that can be written; until then stored_world_read() reads the files. */
bool stored_worlds_upgrade(struct db *db, struct world_cache *cache);
