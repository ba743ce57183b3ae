/* One world being read, and the one place where bytes become a source. */
#pragma once

#include <jansson.h>

#include "load/faults.h"
#include "sim/world.h"

enum { MOST_SOURCE_MEGABYTES = 128 };

struct reading {
    struct world *world;
    const struct world *previous; /* or NULL: see load.h */
    struct faults faults;
    struct faults *warnings;    /* NULL if nobody will see them */
    bool only_checks;           /* the world is never stored, so it needs no digest */
    int most_megabytes;         /* of a file; 0 for MOST_SOURCE_MEGABYTES */
    const struct source *given; /* the files to choose from; NULL to read the disk */
    size_t given_count;
    json_t *tree;             /* or NULL; it takes the place of those (tree/tree.h) */
    struct open_file **files; /* in the order that they were first named */
    size_t file_count, file_capacity;
};

/* Returns a file's text, which ends with a NUL and lasts as long as the reading; or adds a fault
 * and returns NULL. `asker` is where it was named, and is zeroed for the first file. */
const struct source *reading_open(struct reading *reading, const char *name, struct origin asker);
/* Of all the files that have been opened. */
void reading_digest(const struct reading *reading, char digest[WORLD_DIGEST_SIZE]);
/* Gives the world the names of those files. */
void reading_name_files(const struct reading *reading);
void reading_free(struct reading *reading);

/* `previous`, if the world so far has its game and its id; else NULL. */
const struct world *reading_earlier_version(const struct reading *reading);
/* `text` as one trimmed line that is safe to show, kept with the world. */
const char *reading_keep_text(struct reading *reading, const char *text, size_t length);
/* "porch" for "maps/porch.ber". */
const char *reading_stem(struct reading *reading, const char *name);

/* In any case; `extension` has its dot. */
bool name_has_extension(const char *name, const char *extension);
