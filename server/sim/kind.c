#include "sim/kind.h"

#include <strings.h>

#include "sim/rooms.h"

int kind_attribute(const struct kind *kind, const char *name)
{
    for (size_t i = 0; i < kind->attribute_count; i++)
        if (!strcasecmp(kind->attributes[i].name, name))
            return (int)i;
    return -1;
}

int kind_parameter(const struct kind *kind, const char *name)
{
    for (size_t i = 0; i < kind->parameter_count; i++)
        if (!strcasecmp(kind->parameters[i]->name, name))
            return (int)i;
    return -1;
}

int kind_event(const struct kind *kind, const char *name)
{
    for (size_t i = 0; i < kind->event_count; i++)
        if (!strcasecmp(kind->events[i]->name, name))
            return (int)i;
    return -1;
}

int64_t attribute_initial(const struct attribute *attribute)
{
    return attribute->type == ATTRIBUTE_ROOM ? NO_ROOM : attribute->initial;
}

int64_t attribute_clamp(const struct attribute *attribute, int64_t value)
{
    if (!attribute->least && !attribute->most)
        return value;
    if (value < attribute->least)
        return attribute->least;
    return value > attribute->most ? attribute->most : value;
}

bool parameter_allows(const struct parameter *parameter, union parameter_value value)
{
    switch (parameter->type) {
    case PARAMETER_NUMBER:
        return value.number >= parameter->least && value.number <= parameter->most;
    case PARAMETER_BOOLEAN:
        return value.number == 0 || value.number == 1;
    case PARAMETER_KIND:
        return value.kind ? parameter->filter->accepts(value.kind) : parameter->filter->optional;
    default:
        return true;
    }
}

bool kinds_share_name(const struct kind *one, const struct kind *other)
{
    if (!one || !other)
        return one == other;
    return !strcasecmp(one->name, other->name);
}
