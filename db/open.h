/* What the ways of opening a database share. */
#pragma once

#include "db/db.h"

/* Returns the absolute path of a file that could be a database, for free(); or NULL. */
char *open_find_file(const char *path, bool create, struct buffer *fault);
/* A copy in memory, in the latest format. NULL on failure, with the fault in `original`. */
struct db *open_upgraded_copy(struct db *original);
