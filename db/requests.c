#include "db/requests.h"

#include "db/sql.h"

enum { ANSWERS_KEPT = 1000 };

static void read_request(sqlite3_stmt *row, void *record)
{
    struct request *request = record;
    request->id = sqlite3_column_int64(row, 0);
    COPY_TEXT(row, 1, request->action);
    COPY_TEXT(row, 2, request->argument);
    COPY_TEXT(row, 3, request->options);
    COPY_TEXT(row, 4, request->asked_by);
    COPY_TEXT(row, 5, request->value);
    COPY_TEXT(row, 6, request->reason);
}

bool db_request_next(struct db *db, struct request *request)
{
    return sql_one(db,
                   "SELECT id, action, argument, options, asked_by, value, reason FROM requests"
                   " WHERE succeeded ISNULL ORDER BY id",
                   NULL, read_request, request);
}

bool db_request_answer(struct db *db, int64_t id, bool succeeded, const char *result)
{
    return sql_run(db, "UPDATE requests SET succeeded = ?, result = ? WHERE id = ?",
                   VALUES(number(succeeded), text(result), number(id))) &&
           sql_run(db, "DELETE FROM requests WHERE id <= ? AND succeeded NOTNULL",
                   VALUES(number(id - ANSWERS_KEPT)));
}

bool db_request_add(struct db *db, struct request *request)
{
    bool added =
        sql_run(db,
                "INSERT INTO requests (action, argument, options, asked_by, value, reason)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                VALUES(text(request->action), text(request->argument), text(request->options),
                       text(request->asked_by), text(request->value), text(request->reason)));
    request->id = sqlite3_last_insert_rowid(db->sqlite);
    return added;
}

bool db_request_poll(struct db *db, int64_t id, enum request_state *state, struct buffer *result)
{
    sqlite3_stmt *row =
        sql_start(db, "SELECT succeeded, result FROM requests WHERE id = ?", VALUES(number(id)));
    if (!sql_step(db, row))
        return db_refuse(db, "the request has been deleted");
    *state = REQUEST_WAITING;
    if (sqlite3_column_type(row, 0) != SQLITE_NULL) {
        *state = sqlite3_column_int(row, 0) ? REQUEST_SUCCEEDED : REQUEST_REFUSED;
        buffer_add_text(result, sql_text(row, 1));
    }
    sqlite3_reset(row);
    return true;
}

bool db_request_withdraw(struct db *db, int64_t id)
{
    return sql_change(db, "DELETE FROM requests WHERE id = ? AND succeeded ISNULL",
                      VALUES(number(id)));
}
