/* Worlds for the tests of storing them. */
#pragma once

#include "store/stored_world.h"
#include "tests/unit/load/worlds.h"

/* Adds a manifest with two zones, for try_files(). Each room is drawn from `seed` and its own key,
 * and the one numbered `edited` (if any) from another seed. One key depends on the seed, so that a
 * later version has gaps. */
const char *random_manifest(struct buffer *out, uint64_t seed, int room_count, int edited);

/* Fails unless all that play can see of the two is equal, their deals included. */
void assert_worlds_equal(const struct world *one, const struct world *other);

/* These two use no cache, so that they go through the parts. The second may return NULL. */
int64_t write_world(struct db *db, struct world *world);
struct world *read_world(struct db *db, int64_t id);
/* Fails unless the version reads back as `world`. */
void assert_reads_as(struct db *db, int64_t id, const struct world *world);
