/* Chooses a file's reader by its name. */
#pragma once

#include "load/reading.h"

/* load_world_file(), for a world that is only checked, and so has no `files_digest`. */
struct world *formats_read_file(const char *path, const struct world *previous,
                                struct buffer *faults, struct buffer *warnings);

/* Reads the world whose first file has that name, and frees the reading. NULL after a fault. */
struct world *formats_read_world(struct reading *reading, const char *name);

bool formats_is_board(const char *file_name);
/* Adds the stage of a .ber or a .maze, or adds faults and returns NULL. */
struct stage *formats_read_board(struct reading *reading, const struct source *source,
                                 const char *name);
void formats_read_manifest(struct reading *reading, const struct source *source);
