/* Named values that an entity carries, beyond its attributes: a world's flags and counters, and
 * its scripts' `vars`. */
#pragma once

#include <stddef.h>

#include "common/value.h"

enum { LONGEST_VARIABLE_NAME = 64, MOST_VARIABLES = 4000, LONGEST_VARIABLE_TEXT = 4000 };
enum { LARGEST_VARIABLE = 1000000000 }; /* of a counter */

struct variable {
    char *name;
    struct value value; /* it owns its text. One that has been removed has none, until the commit */
    bool changed;       /* since the last commit */
};

/* Read it freely; change it through entity_set_value(). */
struct variables {
    struct variable *all; /* by name */
    uint32_t count;
};

/* Names are compared exactly. A text lasts until that variable changes. */
struct value variables_value(const struct variables *variables, const char *name);
/* As a flag or a counter: from 0 to LARGEST_VARIABLE, and 0 for a text or for nothing. */
int64_t variables_get(const struct variables *variables, const char *name);
/* The variable of that name, which is added with no value if it is new. */
struct variable *variables_open(struct variables *variables, const char *name);
/* For loading. It copies a text. */
void variables_set(struct variables *variables, const char *name, struct value value);
/* After a commit: clears the marks of change, and drops those that have no value. */
void variables_forget_changes(struct variables *variables);
void variables_free(struct variables *variables);

/* The first copies a text, and the second frees such a copy. */
struct value value_copy(struct value value);
void value_free(struct value value);
