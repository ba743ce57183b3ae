/* A set of numbers that an entity carries: the rooms a player has seen, the dots a board has lost.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Read it freely; change it through entity_mark() and entity_clear_marks(). */
struct marks {
    int32_t *values; /* in the order added; an order that is not saved */
    uint32_t count;
    uint32_t saved;    /* the first this many are in the database */
    uint32_t *slots;   /* hash table of 1 + index into `values` */
    uint32_t capacity; /* of `slots`: a power of two, or 0 */
};

bool marks_have(const struct marks *marks, int32_t value);
/* Returns false if it was there already. */
bool marks_add(struct marks *marks, int32_t value);
void marks_remove_last(struct marks *marks);
void marks_free(struct marks *marks);
