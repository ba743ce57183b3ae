#include "tests/fuzz/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

/* Declares the hook, which unlike the ordinary one also sees tables that have no rowid. */
#define SQLITE_ENABLE_PREUPDATE_HOOK
#include "db/log.h"
#include "db/sql.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_TABLES = 100, NAME_SIZE = 64, SQL_SIZE = 200 };

/* In order of name, but with SQLite's own last, since filling the others changes its counters. */
static struct kept_table {
    char name[NAME_SIZE];
    char empty[SQL_SIZE], fill[SQL_SIZE];
    bool changed;
} tables[MOST_TABLES];
static size_t table_count;
static int64_t outside_version;
static bool any_changed;

static int compare_names(const void *name, const void *table)
{
    return sqlite3_stricmp(name, ((const struct kept_table *)table)->name);
}

static void note_change(void *context, sqlite3 *sqlite, int action, const char *schema,
                        const char *name, sqlite3_int64 old_key, sqlite3_int64 new_key)
{
    (void)context, (void)sqlite, (void)action, (void)schema, (void)old_key, (void)new_key;
    struct kept_table *table = bsearch(name, tables, table_count - 1, sizeof *table, compare_names);
    if (table)
        any_changed = table->changed = true;
}

static void keep_table(struct db *db, struct kept_table *table)
{
    char name[NAME_SIZE];
    char copy[SQL_SIZE];
    memcpy(name, table->name, sizeof name);
    snprintf(copy, sizeof copy, "CREATE TEMP TABLE kept_%s AS SELECT * FROM %s", name, name);
    snprintf(table->empty, SQL_SIZE, "DELETE FROM main.%s", name);
    snprintf(table->fill, SQL_SIZE, "INSERT INTO main.%s SELECT * FROM kept_%s", name, name);
    REQUIRE(sql_script(db, copy), db_fault(db));
}

void snapshot_take(struct db *db)
{
    sqlite3_stmt *row = sql_start(db,
                                  "SELECT name FROM sqlite_schema WHERE type = 'table'"
                                  " ORDER BY name = 'sqlite_sequence', name",
                                  NULL);
    while (sql_step(db, row)) {
        REQUIRE(table_count < MOST_TABLES, "the schema has outgrown the snapshot");
        COPY_TEXT(row, 0, tables[table_count].name);
        table_count++;
    }
    for (size_t i = 0; i < table_count; i++)
        keep_table(db, &tables[i]);
    outside_version = db_outside_version(db);
    sqlite3_preupdate_hook(db->sqlite, note_change, NULL);
}

bool snapshot_differs(struct db *db)
{
    return any_changed || db_outside_version(db) != outside_version;
}

void snapshot_restore(struct db *db)
{
    /* The hook hears nothing of other connections, nor of the counters. */
    int64_t version = db_outside_version(db);
    tables[table_count - 1].changed = true;
    sqlite3_preupdate_hook(db->sqlite, NULL, NULL);
    for (struct kept_table *table = tables; table < tables + table_count; table++) {
        if (table->changed || version != outside_version)
            REQUIRE(sql_run(db, table->empty, NULL) && sql_run(db, table->fill, NULL),
                    db_fault(db));
        table->changed = false;
    }
    sqlite3_preupdate_hook(db->sqlite, note_change, NULL);
    outside_version = version;
    any_changed = false;
}
