/* Keeps what Rookery adds by itself from growing without bound. It never removes a save that a
 * person named or that is older than format 2, nor anybody's best score. */
#pragma once

#include "db/db.h"

enum { KEPT_SAVES_OF_A_SORT = 10, LATEST_SCORES_KEPT = 100000, LATEST_AUDIT_LINES_KEPT = 100000 };

/* Only reads. */
bool db_needs_pruning(struct db *db);
/* These need the caller's transaction. Never call them half way through replacing the game: the
 * save that is being restored could go. */
bool db_prune_saves(struct db *db);
/* The saves, and a batch of rows that is small enough not to hold up play. */
bool db_prune(struct db *db);
