/* What the server tells rookery-admin about itself. */
#pragma once

#include "db/db.h"

struct server_status {
    int64_t pid, started_at;
    int64_t commit_microseconds; /* 0 before the first commit */
};

bool db_status_write(struct db *db, const struct server_status *status);
/* After a commit of ours: asks a running server to look now rather than at its next poll. */
void db_wake_server(struct db *db);
