#include "db/check.h"

#include "db/schema.h"
#include "db/sql.h"

static void read_finding(sqlite3_stmt *row, void *record)
{
    sql_copy_text(row, 0, record, DB_TEXT_SIZE);
}

/* True if `sql` runs and finds nothing. */
static bool finds_nothing(struct db *db, const char *sql)
{
    char finding[DB_TEXT_SIZE];
    if (sql_one(db, sql, NULL, read_finding, finding))
        return db_refuse(db, "it is damaged: %s", finding);
    return !db->failed;
}

bool db_check_integrity(struct db *db)
{
    return finds_nothing(db,
                         "SELECT * FROM pragma_integrity_check(1) WHERE integrity_check <> 'ok'");
}

bool db_check(struct db *db)
{
    return db_check_integrity(db) && schema_check(db, false) &&
           finds_nothing(db, "SELECT format('a row of %s refers to a missing row of %s',"
                             " \"table\", parent) FROM pragma_foreign_key_check");
}
