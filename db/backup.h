/* Consistent, synced copies of a database in use. Each opens a connection of its own, so any
 * thread may call it with db_path(). */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* `copy` appears, or is replaced, only once it is whole. */
bool db_backup(const char *path, const char *copy, struct buffer *fault);
/* Into `directory`, made if missing, as NAME-YYYYMMDD-HHMMSS.db; then removes all but the newest
 * `keep` so named. Adds the copy's path to `result`, or else the fault. */
bool db_backup_rotating(const char *path, const char *directory, int keep, struct buffer *result);
