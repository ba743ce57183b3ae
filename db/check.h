/* Is the file sound? Whether each save makes sense as a game is for the store to say. */
#pragma once

#include "db/db.h"

/* SQLite's own check of its pages, indexes and constraints. */
bool db_check_integrity(struct db *db);
/* That, the schema, and that no row belongs to a save or a world that is gone. */
bool db_check(struct db *db);
