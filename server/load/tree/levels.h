/* How finely trees are compared. A value's depth is the length of its path. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

enum depth {
    AT_TOP,
    AT_FILE,
    AT_SECTION, /* "rooms", "rules", "title" */
    AT_ENTRY,   /* a room, a rule */
    AT_FIELD,   /* "name", "exits" */
    AT_MEMBER,  /* one exit, which is never taken apart */
};

/* A section or a field that only holds others is left out when it is empty. A file or an entry is
 * something even then. */
static inline bool is_mere_holder(size_t depth)
{
    return depth == AT_SECTION || depth == AT_FIELD;
}

/* Either may be NULL. */
static inline bool values_are_same(const json_t *one, const json_t *other)
{
    return one == other || json_equal(one, other);
}

/* A text that only equal values share, to look one up by. For free(). */
static inline char *value_spelling(const json_t *value)
{
    return json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
}

/* Can it be compared key by key, or item by item? An absent value may count as empty. */
static inline bool opens_as_object(const json_t *value, size_t depth)
{
    return value ? json_is_object(value) && depth < AT_MEMBER : is_mere_holder(depth);
}

static inline bool opens_as_list(const json_t *value, size_t depth)
{
    return depth == AT_SECTION && (!value || json_is_array(value));
}

static inline void path_drop_last(json_t *path)
{
    json_array_remove(path, json_array_size(path) - 1);
}
