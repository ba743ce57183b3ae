#include "db/status.h"

#include "db/sql.h"

bool db_status_write(struct db *db, const struct server_status *status)
{
    return sql_run(db, "INSERT OR REPLACE INTO server VALUES (1, ?, datetime(?, 'unixepoch'), ?)",
                   VALUES(number(status->pid), time_or_null(status->started_at),
                          number_or_null(status->commit_microseconds)));
}
