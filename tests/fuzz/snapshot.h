/* Puts a database's rows back as they were, far sooner than it could be made or copied again. */
#pragma once

#include "db/db.h"

/* Of the database as it is now. There is one snapshot, which lasts as long as the connection. */
void snapshot_take(struct db *db);
bool snapshot_differs(struct db *db);
/* In a transaction. */
void snapshot_restore(struct db *db);
