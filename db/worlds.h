/* The versions of worlds that saves rest on, what the views need to know of them, and the files
 * that they came from. A world's `name` is its id; an `id` here is a version's. */
#pragma once

#include "db/db.h"

enum { DB_DIGEST_SIZE = 65 };

struct world_version {
    const char *digest, *name, *game, *title;
    const char *stage; /* the one hosted */
};

/* These three return the id, or 0. */
int64_t db_world_find(struct db *db, const char *digest);
/* With no parts yet: see world_parts.h. */
int64_t db_world_add(struct db *db, const struct world_version *version);
/* The version that was last put into play: the live game's, or else the last one built in, or else
 * the one last loaded from files, or else the last one stored. Going back to earlier text uses the
 * earlier id again, so the highest id need not be the newest. */
int64_t db_world_newest(struct db *db, const char *name, const char *game);
/* False if there is no such version. */
bool db_world_digest(struct db *db, int64_t id, char digest[DB_DIGEST_SIZE]);
bool db_world_remove_unused(struct db *db);

/* For the views and triggers. */

struct stage_record {
    const char *name, *game;
    int64_t cells;
    bool has_rooms;
    int64_t columns; /* of a room file */
};

bool db_world_add_stage(struct db *db, int64_t id, const struct stage_record *stage);

/* The files that were last loaded for a world. */
struct world_source {
    const char *path; /* of the first; NULL if it is built in, or not known */
    const char **file_names;
    size_t file_count;
    const char *digest; /* of their content */
    int64_t world_id;   /* the version that they made; 0 once no save uses it */
};

/* NULL if there is none. Give the result to world_source_free(). */
struct world_source *db_world_source_find(struct db *db, const char *name);
void world_source_free(struct world_source *source);
/* Adds or replaces. */
bool db_world_source_write(struct db *db, const char *name, const struct world_source *source);

/* Format 1 kept a version as its files. */

struct world_file {
    char *name, *bytes;
    size_t length;
};

/* The first version after `id` that is still kept so, or 0. */
int64_t db_world_next_with_files(struct db *db, int64_t id);
/* In order; none for a version that is kept as parts. */
struct world_file *db_world_files(struct db *db, int64_t id, size_t *count);
void world_files_free(struct world_file *files, size_t count);
/* Gives the saves and scores of one version to another, which is the same world in a new form. */
bool db_world_supersede(struct db *db, int64_t old_id, int64_t new_id);
