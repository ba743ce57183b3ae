#include "db/scores.h"

#include "db/sql.h"

#define PLAYERS_BEST                                                                               \
    "(SELECT rowid FROM scores WHERE account IS ?1 AND name = ?2 AND world = ?3 AND game = ?4"     \
    " ORDER BY score DESC, moves, rowid LIMIT 1)"

bool db_score_add(struct db *db, const struct score_record *score)
{
    const struct sql_value *values =
        VALUES(number_or_null(score->account), text(score->name), text(score->world),
               text(score->game), number(score->score), number(score->moves));
    return sql_run(db,
                   "UPDATE scores SET best = 0 WHERE rowid = " PLAYERS_BEST
                   " AND (score < ?5 OR (score = ?5 AND moves > ?6))",
                   values) &&
           sql_run(db,
                   "INSERT INTO scores (account, name, world, game, score, moves, best)"
                   " VALUES (?1, ?2, ?3, ?4, ?5, ?6,"
                   " NOT EXISTS (SELECT 1 FROM scores WHERE best AND rowid = " PLAYERS_BEST "))",
                   values);
}

void db_each_best_score(struct db *db, const char *world, const char *game,
                        bool (*visit)(void *context, const struct score_record *score),
                        void *context)
{
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT account, name, score, moves FROM scores WHERE best"
                                  " AND world = ? AND game = ? ORDER BY score DESC, moves, rowid",
                                  VALUES(text(world), text(game)));
    while (sql_step(db, row)) {
        struct score_record score = {.account = sqlite3_column_int64(row, 0),
                                     .name = sql_text(row, 1),
                                     .world = world,
                                     .game = game,
                                     .score = sqlite3_column_int64(row, 2),
                                     .moves = sqlite3_column_int64(row, 3)};
        if (!visit(context, &score))
            break;
    }
    sqlite3_reset(row);
}
