#include "sim/marks.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"

/* The slot that holds `value`, or the empty one where it would go. */
static uint32_t *slot_for(const struct marks *marks, int32_t value)
{
    uint32_t mask = marks->capacity - 1;
    uint32_t at = (uint32_t)((uint32_t)value * 0x9e3779b97f4a7c15U >> 32) & mask;
    while (marks->slots[at] && marks->values[marks->slots[at] - 1] != value)
        at = (at + 1) & mask;
    return &marks->slots[at];
}

static void grow(struct marks *marks)
{
    marks->capacity = marks->capacity ? marks->capacity * 2 : 8;
    marks->values = memory_resize(marks->values, marks->capacity / 2, sizeof *marks->values);
    free(marks->slots);
    marks->slots = memory_new(marks->capacity, sizeof *marks->slots);
    for (uint32_t i = 0; i < marks->count; i++)
        *slot_for(marks, marks->values[i]) = i + 1;
}

bool marks_have(const struct marks *marks, int32_t value)
{
    return marks->count && *slot_for(marks, value);
}

bool marks_add(struct marks *marks, int32_t value)
{
    if (marks_have(marks, value))
        return false;
    if (marks->count == marks->capacity / 2)
        grow(marks);
    *slot_for(marks, value) = marks->count + 1;
    marks->values[marks->count++] = value;
    return true;
}

/* No other value has had to probe past the newest, so its slot can simply be emptied. */
void marks_remove_last(struct marks *marks)
{
    assert(marks->count > marks->saved);
    *slot_for(marks, marks->values[marks->count - 1]) = 0;
    marks->count--;
}

void marks_free(struct marks *marks)
{
    free(marks->values);
    free(marks->slots);
    *marks = (struct marks){0};
}
