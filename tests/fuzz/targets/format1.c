/* A database of format 1, with some of its values changed, is upgraded, and its saves are played.
 *
 * A line "TABLE COLUMN ROW VALUE" sets a value, which is NULL if it is left out; the rest is a
 * script. If the first byte is even, format 1's triggers vet the edits, and the upgrade must work.
 * If it is odd they do not, as in a file from elsewhere, and the upgrade may be refused. */
#include <stdlib.h>

#include "common/file.h"
#include "db/schema.h"
#include "db/sql.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

enum { MOST_EDITS = 24 };

static const char more_rows[] =
    "INSERT INTO scores (name, game, score, moves) VALUES ('Ann', 'yard', 5, 6),"
    " ('Cy', 'cottage', 700, 80);"
    "INSERT INTO ignores VALUES ('Ann', 'Bob'), ('Bob', 'Cy');"
    "INSERT INTO audit (actor, action, detail) VALUES ('Ann', 'save', 'start');"
    "INSERT INTO requests (action, argument) VALUES ('save', 'later')";

static struct db *original(void)
{
    enum { WRITE_VERSION = 18, READ_VERSION = 19 };
    static struct buffer bytes;
    static struct db *db;
    if (db)
        return db;
    REQUIRE(!file_read(FIXTURES "/../../fixtures/format-1.sqlite", SIZE_MAX, &bytes), "no fixture");
    bytes.data[WRITE_VERSION] = bytes.data[READ_VERSION] = 1; /* in memory there is no log */
    db = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    sqlite3_deserialize(db->sqlite, "main", (unsigned char *)bytes.data, (int64_t)bytes.length,
                        (int64_t)bytes.length, 0);
    REQUIRE(sql_script(db, more_rows), db_fault(db));
    return db;
}

/* In SQL, true for the one row that it counts down to. Not every table has a rowid. */
static void is_chosen(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    unsigned long *rows_to_skip = sqlite3_user_data(call);
    sqlite3_result_int(call, !(*rows_to_skip)--);
}

static void edit(struct db *db, char *line)
{
    static unsigned long rows_to_skip;
    const char *table = strsep(&line, " ");
    const char *column = strsep(&line, " ");
    if (!line || !sql_number(db,
                             "SELECT 1 FROM sqlite_schema AS t, pragma_table_info(t.name) AS c"
                             " WHERE t.type = 'table' AND t.name = ? AND c.name = ?",
                             VALUES(text(table), text(column))))
        return;
    rows_to_skip = strtoul(line, &line, 10);
    sqlite3_create_function(db->sqlite, "is_chosen", 0, SQLITE_UTF8, &rows_to_skip, is_chosen, NULL,
                            NULL);
    char *sql = sqlite3_mprintf("UPDATE %s SET %s = %Q WHERE is_chosen()", table, column,
                                *line ? line + 1 : NULL);
    sqlite3_exec(db->sqlite, sql, NULL, NULL, NULL); /* a constraint may refuse it */
    sqlite3_free(sql);
}

static void play_saves(struct db *db, struct buffer *script)
{
    static const char *const names[] = {LIVE_SAVE, "collect", "maze"};
    struct world_cache cache = {0};
    REQUIRE(stored_worlds_upgrade(db, &cache) || *db_fault(db), "a refusal says why");
    db_begin(db);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *copy = fuzz_copy(script->data, script->length);
        if (db_save_find(db, names[i], &(struct save){0}) && !play_save(db, names[i], &cache, copy))
            REQUIRE(strstr(db_fault(db), "cannot be loaded: "), db_fault(db));
        free(copy);
    }
    world_cache_free(&cache);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    bool is_vetted = data[0] % 2 == 0;
    struct db *db = sql_connect(":memory:", SQLITE_OPEN_READWRITE);
    REQUIRE(sql_copy(db, original()), db_fault(db));
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, (int)is_vetted, NULL);
    struct buffer script = {0};
    char *lines = fuzz_copy(data + 1, size - 1);
    int edit_count = 0;
    for (char *rest = lines, *line; (line = strsep(&rest, "\n"));) {
        if (*line >= 'a' && *line <= 'z' && edit_count++ < MOST_EDITS)
            edit(db, line);
        else
            buffer_format(&script, "%s\n", line);
    }
    sqlite3_db_config(db->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    if (schema_migrate(db, db_migrations))
        play_saves(db, &script);
    else
        REQUIRE(!is_vetted && *db_fault(db), db_fault(db));
    db_close(db);
    buffer_free(&script);
    free(lines);
    return 0;
}
