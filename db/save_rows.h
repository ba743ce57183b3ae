/* Copying and deleting what a save holds. For a large game that takes too long for one turn, so a
 * server does it in slices, on rows that belong to no save yet, or no longer.
 *
 * A copy of `live` grows in order of id, and the server writes each change to the part that has
 * been copied as well as to `live`. So the copy is of the instant at which it is finished. Any
 * other change to `live` spoils it. All of this is in the database, and so survives a rollback or a
 * crash.
 *
 * Whatever changes anything needs the caller's transaction. */
#pragma once

#include "db/db.h"

struct unfinished_copy {
    int64_t id;          /* the save_id of its rows */
    int64_t next_entity; /* it holds those whose ids are lower */
};

#define EMPTY_COPY ((struct unfinished_copy){.next_entity = INT64_MIN})

/* The copy of `live` that is under way, unless there is none or it has been spoilt. */
bool db_copy_find(struct db *db, struct unfinished_copy *copy);
/* Is no more than a slice of `live` still to be copied? */
bool db_copy_is_nearly_done(struct db *db);
/* Copies the next slice of `live`, or the first. It leaves the last for db_copy_finish(). */
bool db_copy_advance(struct db *db);
/* Copies all that is left of the save `from`, once a save has been added with the copy's id. */
bool db_copy_finish(struct db *db, int64_t from, struct unfinished_copy copy);
/* Leaves any copy that is under way to be swept. */
bool db_copy_abandon(struct db *db);

/* For a save that has just lost its row. A server deletes one slice, and sweeps the rest later. */
bool db_rows_discard(struct db *db, int64_t save_id);
/* Are there rows of no save, whether being copied or to be swept? */
bool db_has_unfinished_rows(struct db *db);
bool db_needs_sweeping(struct db *db);
/* Deletes a slice of what has been abandoned or discarded. */
bool db_sweep(struct db *db);
/* Deletes all rows of no save, even those of a copy that is under way. */
bool db_sweep_all(struct db *db);
