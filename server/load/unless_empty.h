#pragma once

#include <jansson.h>

/* For writers: NULL in place of an empty array or object, which is released. */
static inline json_t *unless_empty(json_t *value)
{
    if (json_array_size(value) || json_object_size(value))
        return value;
    json_decref(value);
    return NULL;
}
