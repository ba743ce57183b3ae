#include "db/prune.h"

#include "db/saves.h"
#include "db/sql.h"

enum { BATCH_ROWS = 2000 };

/* A save's sort is its name without the number, as in "before-restore-". */
#define OLD_SAVES                                                                                  \
    "SELECT name FROM (SELECT name, row_number() OVER (PARTITION BY rtrim(name, '0123456789')"     \
    " ORDER BY id DESC) AS age FROM saves WHERE name = kept_as) WHERE age > ?1"
#define OLD_SCORES                                                                                 \
    "SELECT rowid FROM scores WHERE rowid <= (SELECT max(rowid) FROM scores) - ?1 AND NOT best"
#define OLD_LINES "SELECT id FROM audit WHERE id <= (SELECT max(id) FROM audit) - ?1"

static void read_name(sqlite3_stmt *row, void *record)
{
    sql_copy_text(row, 0, record, SAVE_NAME_SIZE);
}

static bool find_old_save(struct db *db, char name[SAVE_NAME_SIZE])
{
    return sql_one(db, OLD_SAVES, VALUES(number(KEPT_SAVES_OF_A_SORT)), read_name, name);
}

bool db_needs_pruning(struct db *db)
{
    char name[SAVE_NAME_SIZE];
    return find_old_save(db, name) ||
           sql_number(db, "SELECT EXISTS (" OLD_SCORES ")", VALUES(number(LATEST_SCORES_KEPT))) ||
           sql_number(db, "SELECT EXISTS (" OLD_LINES ")", VALUES(number(LATEST_AUDIT_LINES_KEPT)));
}

bool db_prune_saves(struct db *db)
{
    char name[SAVE_NAME_SIZE];
    while (find_old_save(db, name))
        if (!db_save_delete(db, name))
            return false;
    return !db->failed;
}

bool db_prune(struct db *db)
{
    return db_prune_saves(db) &&
           sql_run(db, "DELETE FROM scores WHERE rowid IN (" OLD_SCORES " LIMIT ?2)",
                   VALUES(number(LATEST_SCORES_KEPT), number(BATCH_ROWS))) &&
           sql_run(db, "DELETE FROM audit WHERE id IN (" OLD_LINES " LIMIT ?2)",
                   VALUES(number(LATEST_AUDIT_LINES_KEPT), number(BATCH_ROWS)));
}
