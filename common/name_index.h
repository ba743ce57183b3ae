/* Finds numbers by a name, whatever the name's case and accents. Finding is safe on any thread. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { NAME_UNKNOWN = -1 };

struct name_index;

/* In the order in which they were added. They last until the name is added again. */
struct name_numbers {
    const int32_t *all;
    size_t count;
};

struct name_index *name_index_new(void);
void name_index_free(struct name_index *index);
/* Returns the name's first number, or NAME_UNKNOWN if the name was new. A number that is the same
 * as the name's latest is not added again. */
int32_t name_index_add(struct name_index *index, const char *name, int32_t number);
/* The first number added under the name, or NAME_UNKNOWN. */
int32_t name_index_find(const struct name_index *index, const char *name);
struct name_numbers name_index_find_all(const struct name_index *index, const char *name);
/* Each name once, folded, oldest first. Start with NULL, and then pass the last result. */
const char *name_index_next(const struct name_index *index, const char *previous);
