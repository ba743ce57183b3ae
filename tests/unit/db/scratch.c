#include "tests/unit/db/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/remove_tree.h"

int scratch_enter(void **state)
{
    *state = memory_copy_text("/tmp/rookery-db-XXXXXX");
    return mkdtemp(*state) ? chdir(*state) : -1;
}

int scratch_leave(void **state)
{
    int result = remove_tree(*state);
    free(*state);
    return result;
}

struct db *scratch_open(enum db_access access)
{
    struct buffer fault = {0};
    struct db *db = db_open(GAME_DB, access, &fault);
    assert_string_equal(buffer_text(&fault), "");
    buffer_free(&fault);
    return db;
}

sqlite3 *shell_open(const char *path)
{
    sqlite3 *shell;
    assert_int_equal(sqlite3_open(path, &shell), SQLITE_OK);
    return shell;
}

void shell_run(sqlite3 *shell, const char *sql)
{
    if (sqlite3_exec(shell, sql, NULL, NULL, NULL))
        fail_msg("%s: %s", sql, sqlite3_errmsg(shell));
}

int64_t shell_number(const char *path, const char *sql)
{
    sqlite3 *shell = shell_open(path);
    sqlite3_stmt *statement;
    sqlite3_prepare_v2(shell, sql, -1, &statement, NULL);
    int result = statement ? sqlite3_step(statement) : SQLITE_ERROR;
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        fail_msg("%s: %s", sql, sqlite3_errmsg(shell));
    int64_t number = result == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    sqlite3_close(shell);
    return number;
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) ? -1 : status.st_size;
}
