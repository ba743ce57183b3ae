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

struct value value_copy(struct value value)
{
    if (value.type == VALUE_TEXT)
        value.text = memory_copy_text(value.text);
    return value;
}

void value_free(struct value value)
{
    if (value.type == VALUE_TEXT)
        free((char *)value.text);
}

struct value variables_value(const struct variables *variables, const char *name)
{
    bool found;
    uint32_t at = place_of(variables, name, &found);
    return found ? variables->all[at].value : (struct value){0};
}

int64_t variables_get(const struct variables *variables, const char *name)
{
    struct value value = variables_value(variables, name);
    if ((value.type != VALUE_INTEGER && value.type != VALUE_BOOLEAN) || value.integer < 0)
        return 0;
    return value.integer < LARGEST_VARIABLE ? value.integer : LARGEST_VARIABLE;
}

struct variable *variables_open(struct variables *variables, const char *name)
{
    bool found;
    uint32_t at = place_of(variables, name, &found);
    if (!found) {
        variables->all =
            memory_resize(variables->all, variables->count + 1, sizeof *variables->all);
        memmove(&variables->all[at + 1], &variables->all[at],
                (variables->count++ - at) * sizeof *variables->all);
        variables->all[at] = (struct variable){.name = memory_copy_text(name)};
    }
    return &variables->all[at];
}

void variables_set(struct variables *variables, const char *name, struct value value)
{
    struct variable *variable = variables_open(variables, name);
    value_free(variable->value);
    variable->value = value_copy(value);
}

void variables_forget_changes(struct variables *variables)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < variables->count; i++) {
        variables->all[i].changed = false;
        if (variables->all[i].value.type == VALUE_NONE)
            free(variables->all[i].name);
        else
            variables->all[kept++] = variables->all[i];
    }
    variables->count = kept;
}

void variables_free(struct variables *variables)
{
    for (uint32_t i = 0; i < variables->count; i++) {
        free(variables->all[i].name);
        value_free(variables->all[i].value);
    }
    free(variables->all);
    *variables = (struct variables){0};
}
