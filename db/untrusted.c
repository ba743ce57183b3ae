/* Opening a file from someone else. A schema is a program, with views, triggers, checks and
 * computed columns, so nothing is read from the file's tables until its schema is known to be ours.
 */
#include <stdlib.h>

#include "db/check.h"
#include "db/files.h"
#include "db/open.h"
#include "db/schema.h"
#include "db/sql.h"

enum { LARGEST_IMPORT_MEGABYTES = 512, MOST_STEPS_FOR_SCHEMA = 50000 };

struct loading {
    sqlite3 *sqlite;
    int steps;
};

/* While it loads a schema, SQLite also reads the table sqlite_stat1, to which a file can give
 * computed columns. Only a progress handler reaches that far in. SQLite's statements have no text
 * there, so this knows the reading of the schema by its columns, and stops any other at its start.
 */
static int allow_only_the_schema(void *context)
{
    enum { SCHEMA_COLUMNS = 5 };
    struct loading *loading = context;
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(loading->sqlite, each));)
        if (sqlite3_stmt_busy(each) && sqlite3_column_count(each) != SCHEMA_COLUMNS)
            return 1;
    return ++loading->steps > MOST_STEPS_FOR_SCHEMA;
}

static bool load_schema(struct db *db)
{
    if (!db_begin_reading(db))
        return false;
    struct loading loading = {db->sqlite, 0};
    sqlite3_progress_handler(db->sqlite, 1, allow_only_the_schema, &loading);
    bool loaded = sql_script(db, "SELECT * FROM sqlite_schema LIMIT 1");
    sqlite3_progress_handler(db->sqlite, 0, NULL, NULL);
    int code = sqlite3_errcode(db->sqlite);
    if (code != SQLITE_INTERRUPT && code != SQLITE_NOTADB)
        return loaded;
    db->failed = false;
    return db_refuse(db, "it is not a Rookery database");
}

static bool vet(struct db *db)
{
    if (db->failed)
        return false;
    if (file_size_beside(db->path, "") > (int64_t)LARGEST_IMPORT_MEGABYTES << 20)
        return db_refuse(db, "it is larger than %d MiB", LARGEST_IMPORT_MEGABYTES);
    sql_distrust(db);
    return load_schema(db) && schema_check(db, true) && db_check_integrity(db);
}

struct db *db_open_untrusted(const char *path, struct buffer *fault)
{
    char *absolute = open_find_file(path, false, fault);
    if (!absolute)
        return NULL;
    struct db *original = sql_connect_reader(absolute);
    free(absolute);
    struct db *copy = vet(original) ? open_upgraded_copy(original) : NULL;
    if (!copy)
        buffer_format(fault, "%s: %s", path, db_fault(original));
    db_close(original);
    return copy;
}
