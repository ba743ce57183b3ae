/* What a variable holds, in memory and in the database. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum value_type { VALUE_NONE, VALUE_INTEGER, VALUE_REAL, VALUE_BOOLEAN, VALUE_TEXT };

struct value {
    enum value_type type;
    union {
        int64_t integer; /* or a boolean, as 0 or 1 */
        double real;     /* finite */
        const char *text;
    };
};

static inline bool values_are_equal(struct value one, struct value other)
{
    if (one.type != other.type)
        return false;
    if (one.type == VALUE_TEXT)
        return !strcmp(one.text, other.text);
    return one.type == VALUE_NONE || one.integer == other.integer;
}
