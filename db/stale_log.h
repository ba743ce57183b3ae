/* After a crash the newest play is in the -wal file. If the database is then replaced by hand,
 * SQLite plays that log into a file that it does not belong to. Nothing in a log says whose it is,
 * so these go by what signs there are. */
#pragma once

#include "db/db.h"

/* For a connection that has read nothing yet. A log that cannot be the file's own is renamed, and
 * the program's log says so. Sets `*doubtful` if the file was changed later than a log that stays.
 */
bool stale_log_set_aside(struct db *db, bool *doubtful);
/* For a doubtful log: refuses, naming the cure, unless the file and the log are sound together. */
bool stale_log_rule_out(struct db *db);
