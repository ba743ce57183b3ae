/* The copies of worlds that saves rest on, and what the views need to know of them. */
#pragma once

#include "db/db.h"

enum { WORLD_DIGEST_SIZE = 65 };

/* A title and a stage can come from a file's name, so the same content may make several worlds. */
struct world_identity {
    const char *digest, *title, *stage;
};

struct world_file {
    char *name, *bytes;
    size_t length;
};

struct attribute_record {
    const char *name;
    int64_t initial;
    int64_t least, most; /* both 0: any number */
};

/* Each returns the id, or 0. */
int64_t db_world_find(struct db *db, const struct world_identity *identity);
int64_t db_world_add(struct db *db, const struct world_identity *identity);
bool db_world_has_digest(struct db *db, int64_t id, const char *digest);
bool db_world_remove_unused(struct db *db);

bool db_world_add_file(struct db *db, int64_t id, const char *name, const char *bytes,
                       size_t length);
/* In the order added. */
struct world_file *db_world_files(struct db *db, int64_t id, size_t *count);
void world_files_free(struct world_file *files, size_t count);

bool db_world_add_room_names(struct db *db, int64_t id, const char *const *names, size_t count);
bool db_world_add_stage(struct db *db, int64_t id, const char *name, const char *game,
                        int64_t cells, bool has_rooms);
/* These replace what was known, since kinds can change with the program. */
bool db_world_set_kind(struct db *db, int64_t id, const char *kind, const char *category,
                       const char *noun);
bool db_world_set_attribute(struct db *db, int64_t id, const char *kind,
                            const struct attribute_record *attribute);
