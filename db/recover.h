/* Going back to a backup. */
#pragma once

#include "db/db.h"

/* Puts a copy of `backup` at `path`, unless a server is running there. What was at `path` need not
 * be sound: it is renamed, with its log, and its new name is put in `kept`. The fault is left in
 * `backup`. */
bool db_recover(const char *path, struct db *backup, const char *actor, struct buffer *kept);
