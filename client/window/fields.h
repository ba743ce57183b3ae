/* Reading JSON that may hold anything: what is missing or of the wrong type is "" or 0. */
#pragma once

#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define FIELD_LIMIT 1e9 /* so that the sum or difference of two numbers is still an int */

static inline const char *as_text(const json_t *value)
{
    const char *text = json_string_value(value);
    return text ? text : "";
}

static inline int as_number(const json_t *value)
{
    return (int)fmax(-FIELD_LIMIT, fmin(FIELD_LIMIT, json_number_value(value)));
}

static inline const char *field_text(const json_t *object, const char *key)
{
    return as_text(json_object_get(object, key));
}

static inline int field_number(const json_t *object, const char *key)
{
    return as_number(json_object_get(object, key));
}

static inline bool field_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(field_text(object, key), text) == 0;
}
