/* `rookeryd --convert`: makes a manifest from a world of CircleMUD, tbaMUD, Merc or ROM. */
#pragma once

#include <jansson.h>

#include "convert/old_world.h"

struct conversion {
    const char *source, *folder;
    const char *encoding; /* NULL for UTF-8 */
    bool replaces;        /* files that are there already */
};

/* Prints what it did or why it could not, and returns the exit status. */
int convert_world(const struct conversion *conversion);

/* For a model that has been read, and has a room: an object from each file's name to its text, with
 * world.yaml first and the report last. NULL, with a fault in the model's report, if those files
 * would not load. `summary` gets the totals and the counts of what was left out. */
json_t *convert_old_world(struct old_world *model, const char *name, struct buffer *summary);
