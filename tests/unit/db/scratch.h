/* Each test runs in an empty directory of its own, where its database is "game.db". */
#pragma once

#include <sqlite3.h>

#include "db/db.h"
#include "tests/unit/unit.h"

#define GAME_DB "game.db"
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

struct db *scratch_open(enum db_access access);
/* As the stock shell would connect. */
sqlite3 *shell_open(const char *path);
void shell_run(sqlite3 *shell, const char *sql);
/* On a connection of its own: the first column of the first row, or 0. */
int64_t shell_number(const char *path, const char *sql);
int64_t file_size(const char *path);
