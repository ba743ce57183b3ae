/* A save's counters only rise, and must stay below 2^53. Play never gets near that, but SQL can put
 * them there. */
#pragma once

#include "db/db.h"

/* Is its clock, next id, or an entity's id or order too high to be played on from? */
bool db_counters_are_spent(struct db *db, int64_t save_id);
/* Lowers those that are, keeping the order of entities and the time left on their timers. */
bool db_counters_wind_back(struct db *db, int64_t save_id);
