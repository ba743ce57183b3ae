#include "db/check.h"

#include "db/schema.h"
#include "db/sql.h"

static void read_finding(sqlite3_stmt *row, void *record)
{
    sql_copy_text(row, 0, record, DB_TEXT_SIZE);
}

bool db_check_integrity(struct db *db)
{
    char finding[DB_TEXT_SIZE];
    if (!sql_one(db, "PRAGMA integrity_check(1)", NULL, read_finding, finding))
        return false;
    return !strcmp(finding, "ok") || db_refuse(db, "it is damaged: %s", finding);
}

static bool check_references(struct db *db)
{
    enum { TABLE = 0, PARENT = 2 };
    sqlite3_stmt *row = sql_start(db, "PRAGMA foreign_key_check", NULL);
    if (!sql_step(db, row))
        return !db->failed;
    db_refuse(db, "it is damaged: a row of %s refers to a missing row of %s", sql_text(row, TABLE),
              sql_text(row, PARENT));
    sqlite3_reset(row);
    return false;
}

bool db_check(struct db *db)
{
    return db_check_integrity(db) && schema_check(db, false) && check_references(db);
}
