/* Merges a world's files with what has been built in the game. The base is what those files said
 * when they were last loaded or exported, so that only what has been edited in them since counts.
 */
#pragma once

#include "db/world_bases.h"
#include "store/stored_world.h"

struct world_merge {
    /* The files may descend from any of these, the newest first. */
    struct world *versions[MOST_WORLD_BASES];
    struct world_base bases[MOST_WORLD_BASES];
    size_t base_count;

    /* Once it has run. */
    int64_t moved_from;      /* if the files are at a new path, the base that they are taken for */
    struct buffer conflicts; /* lines that give both versions of each */
    struct buffer obstacles; /* lines on why there is no merged world at all */
};

/* For the files at `path`. NULL if that version holds nothing built. */
struct world_merge *world_merge_new(struct db *db, int64_t version, const char *name,
                                    const char *path);
/* Returns `current` with the edits of `files`, which win any conflict; or NULL. Slow, and safe on
 * any thread. */
struct world *world_merge_run(struct world_merge *merge, struct world *current,
                              struct world *files);
void world_merge_free(struct world_merge *merge);

/* True if `files` is the export of `current`, a world with a room file, and has not been edited. */
bool world_is_room_file_written_out(const struct world *current, const struct world *files);
