/* Consistent, synced copies of a database in use. A copy appears, or replaces an older file, only
 * once it is whole. Until then it is COPY.partial-XXXXXX, and if its maker is killed, the next to
 * make that copy removes it. */
#pragma once

#include "db/db.h"

struct copy_options {
    /* Optional: changes the copy before it appears. */
    bool (*finish)(struct db *copy, void *context);
    void *context;
    bool keeps_existing; /* fail with errno EEXIST, rather than replace a file */
    const char *strays;  /* optional: a shell pattern for more copies whose partial files go */
};

/* Refuses the files of `db` itself, and any database that has a log beside it. */
bool db_may_write_copy(struct db *db, const char *copy);

/* Outside any transaction. */
bool db_write_copy(struct db *db, const char *copy);
bool db_write_copy_with(struct db *db, const char *copy, const struct copy_options *options);

/* Opens a connection of its own, so any thread may call it. */
bool db_backup(const char *path, const char *copy, struct buffer *fault);
