/* Plays a script (see README.md) in a real game, with views attached and every turn stored. */
#pragma once

#include "store/saved_game.h"

enum fixture {
    FIXTURE_ADVENTURE,
    FIXTURE_COLLECT,
    FIXTURE_MAZE,
    FIXTURE_RULES,
    FIXTURE_COUNT, /* of those that every target shares */
    FIXTURE_SCRIPTS = FIXTURE_COUNT,
};

/* One of the worlds in world/, loaded once. */
struct world *fixture_world(enum fixture fixture);

/* A database in memory that all inputs share, so each ends with db_rollback(). */
struct db *play_db(void);
/* These two need a transaction. This one starts a game there as the save `name`. */
void play_start(const char *name, struct world_cache *cache, struct world *world, uint64_t seed);
/* Cuts up `script`, and leaves `known` as it is. False if the save is refused; once accepted, it
 * must stay loadable. */
bool play_save(struct db *db, const char *name, const struct world_cache *known, char *script);
/* Both, in a transaction of its own. */
void play_world(struct world *world, uint64_t seed, char *script);
/* The same, but the game's start is stored only once for each fixture and seed. */
void play_fixture(enum fixture fixture, uint8_t seed, char *script);
