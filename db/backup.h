/* Consistent, synced copies of a database in use. A copy appears, or replaces an older file, only
 * once it is whole. */
#pragma once

#include "db/db.h"

/* Outside any transaction. */
bool db_write_copy(struct db *db, const char *copy);

/* These open a connection of their own, so any thread may call them with db_path(). */
bool db_backup(const char *path, const char *copy, struct buffer *fault);
/* Into `directory`, made if missing, as NAME-YYYYMMDD-HHMMSS.db; then removes all but the newest
 * `keep` so named. Adds the copy's path to `result`, or else the fault. */
bool db_backup_rotating(const char *path, const char *directory, int keep, struct buffer *result);
