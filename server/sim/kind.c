#include "sim/kind.h"

#include <strings.h>

/* Every list's entries start with their name. */
static int index_of(const void *list, size_t entry_size, const char *name)
{
    for (int index = 0; list; index++) {
        const char *known = *(const char *const *)((const char *)list + (size_t)index * entry_size);
        if (!known)
            break;
        if (!strcasecmp(known, name))
            return index;
    }
    return -1;
}

int behaviour_attribute(const struct behaviour *behaviour, const char *name)
{
    return index_of(behaviour->attributes, sizeof *behaviour->attributes, name);
}

int behaviour_parameter(const struct behaviour *behaviour, const char *name)
{
    return index_of(behaviour->parameters, sizeof *behaviour->parameters, name);
}

size_t behaviour_parameter_count(const struct behaviour *behaviour)
{
    size_t count = 0;
    while (behaviour->parameters && behaviour->parameters[count].name)
        count++;
    return count;
}

int64_t attribute_clamp(const struct attribute *attribute, int64_t value)
{
    if (!attribute->least && !attribute->most)
        return value;
    if (value < attribute->least)
        return attribute->least;
    return value > attribute->most ? attribute->most : value;
}
