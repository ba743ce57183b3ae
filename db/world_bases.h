/* What it takes to merge a world's files with what has been built in the game: which versions hold
 * something built, and what the files said before (a *base*). `name` is a world's id, and `path`
 * that of its first file, or NULL if it is built in. */
#pragma once

#include "db/db.h"

enum { MOST_WORLD_BASES = 6 };

/* The base of a version that holds something built; 0 for any other. */
int64_t db_built_base(struct db *db, int64_t world_id);
/* With a `base_id` of 0, it says that the version holds nothing built. */
bool db_built_set_base(struct db *db, int64_t world_id, int64_t base_id);
/* The version of that world that was last live, if it holds something built; else 0. */
int64_t db_built_latest(struct db *db, const char *name);
/* Call it whenever the live game has a new version, and its files have been noted. */
bool db_built_note_live(struct db *db);

struct world_base {
    int64_t id, world_id;
    bool is_at_path;
};

/* The newest first. Free the result. */
struct world_base *db_world_bases(struct db *db, const char *name, const char *path, size_t *count);
/* Adds or replaces, and forgets the oldest beyond the limit. */
bool db_world_base_write(struct db *db, const char *name, const char *path, int64_t world_id);
bool db_world_base_forget(struct db *db, int64_t id);
