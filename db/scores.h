/* Results of finished games. */
#pragma once

#include "db/db.h"

struct score_record {
    const char *name, *game;
    int64_t score, moves;
};

bool db_score_add(struct db *db, const struct score_record *score);
/* Highest score first, then fewest moves, then oldest, for as long as `visit` returns true. */
void db_each_score(struct db *db, const char *game,
                   bool (*visit)(void *context, const struct score_record *score), void *context);
