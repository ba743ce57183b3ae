#include "db/scores.h"

#include "db/sql.h"

bool db_score_add(struct db *db, const struct score_record *score)
{
    return sql_run(
        db, "INSERT INTO scores (name, game, score, moves) VALUES (?, ?, ?, ?)",
        VALUES(text(score->name), text(score->game), number(score->score), number(score->moves)));
}

void db_each_score(struct db *db, const char *game,
                   bool (*visit)(void *context, const struct score_record *score), void *context)
{
    sqlite3_stmt *row = sql_start(
        db,
        "SELECT name, score, moves FROM scores WHERE game = ? ORDER BY score DESC, moves, rowid",
        VALUES(text(game)));
    while (
        sql_step(db, row) &&
        visit(context, &(struct score_record){sql_text(row, 0), game, sqlite3_column_int64(row, 1),
                                              sqlite3_column_int64(row, 2)}))
        continue;
    sqlite3_reset(row);
}
