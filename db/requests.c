#include "db/requests.h"

#include "db/sql.h"

#define SELECT_REQUESTS "SELECT id, action, argument, asked_by, succeeded, result FROM requests "

enum { ANSWERS_KEPT = 1000 };

static const char *const action_names[REQUEST_ACTION_COUNT] = {"save", "restore", "announce"};

const char *request_action_name(enum request_action action)
{
    return action_names[action];
}

static void read_request(sqlite3_stmt *row, void *record)
{
    struct request *request = record;
    request->id = sqlite3_column_int64(row, 0);
    request->action =
        (enum request_action)index_of_name(sql_text(row, 1), action_names, REQUEST_ANNOUNCE);
    COPY_TEXT(row, 2, request->argument);
    COPY_TEXT(row, 3, request->asked_by);
    request->answered = sqlite3_column_type(row, 4) != SQLITE_NULL;
    request->succeeded = sqlite3_column_int(row, 4);
    COPY_TEXT(row, 5, request->result);
}

bool db_request_next(struct db *db, struct request *request)
{
    return sql_one(db, SELECT_REQUESTS "WHERE succeeded ISNULL ORDER BY id", NULL, read_request,
                   request);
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
    bool added = sql_run(db, "INSERT INTO requests (action, argument, asked_by) VALUES (?, ?, ?)",
                         VALUES(text(request_action_name(request->action)), text(request->argument),
                                text(request->asked_by)));
    request->id = sqlite3_last_insert_rowid(db->sqlite);
    return added;
}

bool db_request_find(struct db *db, int64_t id, struct request *request)
{
    return sql_one(db, SELECT_REQUESTS "WHERE id = ?", VALUES(number(id)), read_request, request) ||
           db_refuse(db, "the request has been deleted");
}

bool db_request_withdraw(struct db *db, int64_t id)
{
    return sql_change(db, "DELETE FROM requests WHERE id = ? AND succeeded ISNULL",
                      VALUES(number(id)));
}
