/* Named whole numbers that an entity carries, beyond its attributes: a world's flags and counters.
 * One that was never set is 0. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LONGEST_VARIABLE_NAME = 64, MOST_VARIABLES = 4000, LARGEST_VARIABLE = 1000000000 };

struct variable {
    char *name;
    int64_t value; /* from 0 to LARGEST_VARIABLE; one that is 0 is not stored */
    bool changed;  /* since the last commit */
};

/* Read it freely; change it through entity_set_variable(). */
struct variables {
    struct variable *all; /* by name */
    uint32_t count;
};

/* Names are compared exactly. */
int64_t variables_get(const struct variables *variables, const char *name);
/* Returns false if that changed nothing. The value is clamped. */
bool variables_set(struct variables *variables, const char *name, int64_t value);
void variables_free(struct variables *variables);
