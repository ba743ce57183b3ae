/* Dated backups in a directory. Each records which database it was made from and the state in which
 * it was left. Only a database's own copies count, and only while they are still in that state, so
 * one that has been played on or edited is never removed. Any thread may call these. */
#pragma once

#include "db/reports.h"

/* Into `directory`, made if missing, as NAME-YYYYMMDD-HHMMSS.db; then removes all but the last
 * `keep` made. Adds the copy's path to `result`, or else the fault. */
bool db_backup_rotating(const char *path, const char *directory, int keep, struct buffer *result);
/* For a database whose server names no directory: "backups", beside it. For free(). */
char *db_usual_backup_directory(const struct db *db);
/* When the last was made, by the clock as it then was; or 0. */
int64_t db_last_backup_time(const char *path, const char *directory);
/* Adds a row for each, newest first: `file`, `made_at` and `bytes`. */
void db_list_backups(const char *path, const char *directory, json_t *rows);
