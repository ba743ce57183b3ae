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

static bool refuse_reference(struct db *db, const char *table, const char *parent)
{
    return db_refuse(db, "it is damaged: a row of %s refers to a missing row of %s", table, parent);
}

/* The entities of an unfinished save have no row in `saves`, so that reference is checked apart. */
static bool check_references(struct db *db)
{
    enum { TABLE = 0, PARENT = 2 };
    for (sqlite3_stmt *row = sql_start(db, "PRAGMA foreign_key_check", NULL); sql_step(db, row);) {
        if (strcmp(sql_text(row, TABLE), "entities") != 0) {
            refuse_reference(db, sql_text(row, TABLE), sql_text(row, PARENT));
            sqlite3_reset(row);
            return false;
        }
    }
    if (!db->failed && sql_number(db,
                                  "SELECT 1 FROM entities WHERE save_id NOT IN"
                                  " (SELECT id FROM saves UNION SELECT id FROM unfinished_saves)",
                                  NULL))
        return refuse_reference(db, "entities", "saves");
    return !db->failed;
}

bool db_check(struct db *db)
{
    return db_check_integrity(db) && schema_check(db, false) && check_references(db);
}
