#include "sim/variables.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

/* Where the name is, or would go. */
static uint32_t place_of(const struct variables *variables, const char *name, bool *found)
{
    uint32_t low = 0;
    *found = false;
    for (uint32_t high = variables->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        int order = strcmp(variables->all[middle].name, name);
        if (!order) {
            *found = true;
            return middle;
        }
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int64_t variables_get(const struct variables *variables, const char *name)
{
    bool found;
    uint32_t at = place_of(variables, name, &found);
    return found ? variables->all[at].value : 0;
}

bool variables_set(struct variables *variables, const char *name, int64_t value)
{
    if (value < 0)
        value = 0;
    if (value > LARGEST_VARIABLE)
        value = LARGEST_VARIABLE;
    bool found;
    uint32_t at = place_of(variables, name, &found);
    if (value == (found ? variables->all[at].value : 0))
        return false;
    if (!found) {
        variables->all =
            memory_resize(variables->all, variables->count + 1, sizeof *variables->all);
        memmove(&variables->all[at + 1], &variables->all[at],
                (variables->count++ - at) * sizeof *variables->all);
        variables->all[at].name = memory_copy_text(name);
    }
    variables->all[at].value = value;
    variables->all[at].changed = true;
    return true;
}

void variables_free(struct variables *variables)
{
    for (uint32_t i = 0; i < variables->count; i++)
        free(variables->all[i].name);
    free(variables->all);
    *variables = (struct variables){0};
}
