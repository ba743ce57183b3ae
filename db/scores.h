/* Results of finished games. Each game of each world has its own table. */
#pragma once

#include "db/db.h"

/* A player is an account and a name together, since not everyone has an account. */
struct score_record {
    int64_t account; /* or 0 */
    const char *name, *world, *game;
    int64_t score, moves;
};

bool db_score_add(struct db *db, const struct score_record *score);
/* Each player's best, by highest score, then fewest moves, then oldest, for as long as `visit`
 * returns true. */
void db_each_best_score(struct db *db, const char *world, const char *game,
                        bool (*visit)(void *context, const struct score_record *score),
                        void *context);
