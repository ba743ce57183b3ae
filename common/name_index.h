/* Finds a number by a name, whatever the name's case and accents. Finding is safe on any thread. */
#pragma once

#include <stdint.h>

enum { NAME_UNKNOWN = -1 };

struct name_index;

struct name_index *name_index_new(void);
void name_index_free(struct name_index *index);
/* Returns NAME_UNKNOWN if the name was new. Otherwise it keeps its first number, which is
 * returned. */
int32_t name_index_add(struct name_index *index, const char *name, int32_t number);
/* The first number added under the name, or NAME_UNKNOWN. */
int32_t name_index_find(const struct name_index *index, const char *name);
/* The second, or NAME_UNKNOWN if the name is unique. */
int32_t name_index_namesake(const struct name_index *index, const char *name);
