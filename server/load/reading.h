/* One world being read, and the one place where bytes become a source. */
#pragma once

#include "load/faults.h"

enum { MOST_SOURCE_MEGABYTES = 128 };

struct reading {
    struct world *world;
    struct faults faults;
    struct faults *warnings;    /* NULL if nobody will see them */
    const struct source *shelf; /* the files to choose from; NULL to read the disk */
    size_t shelf_count;
};

/* Adds a file to the world's sources, or adds a fault and returns false. `asker` and `line` say
 * where it was named, and are NULL and 0 for the first file. */
bool reading_open(struct reading *reading, const char *name, const struct source *asker,
                  size_t line, struct source *source);
/* `text` as one trimmed line that is safe to show, kept with the world. */
const char *reading_keep_text(struct reading *reading, const char *text, size_t length);
/* "porch" for "maps/porch.ber". */
const char *reading_stem(struct reading *reading, const char *name);

/* In any case; `extension` has its dot. */
bool name_has_extension(const char *name, const char *extension);
