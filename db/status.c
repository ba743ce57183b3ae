#include "db/status.h"

#include <signal.h>

#include "db/sql.h"

bool db_status_write(struct db *db, const struct server_status *status)
{
    return sql_run(db, "INSERT OR REPLACE INTO server VALUES (1, ?, datetime(?, 'unixepoch'), ?)",
                   VALUES(number(status->pid), time_or_null(status->started_at),
                          number_or_null(status->commit_microseconds)));
}

/* SIGURG, because any other process that has come by that id ignores it. */
void db_wake_server(struct db *db)
{
    int64_t pid = db_is_served(db) ? sql_number(db, "SELECT pid FROM server", NULL) : 0;
    if (pid > 0 && pid <= INT32_MAX)
        kill((pid_t)pid, SIGURG);
}
