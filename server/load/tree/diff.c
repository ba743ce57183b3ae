#include <stdlib.h>

#include "load/tree/levels.h"
#include "load/tree/tree.h"

struct comparison {
    json_t *changes;
    const char *keys[AT_MEMBER];
};

/* Takes over `last`, which if it is not NULL is one more step of the path. */
static json_t *add_change(struct comparison *comparison, size_t depth, json_t *last, json_t *before,
                          json_t *after)
{
    json_t *path = json_array();
    for (size_t i = 0; i < depth; i++)
        json_array_append_new(path, json_string(comparison->keys[i]));
    json_array_append_new(path, last);
    json_t *change = json_pack("{so sO* sO*}", "path", path, "before", before, "after", after);
    json_array_append_new(comparison->changes, change);
    return change;
}

static void change_item(struct comparison *comparison, size_t index, json_t *before, json_t *after)
{
    add_change(comparison, AT_SECTION, json_integer((json_int_t)index), before, after);
}

/* From the spelling of each item in that range to the last index that it has there. */
static json_t *index_items(const json_t *list, size_t first, size_t end)
{
    json_t *last_places = json_object();
    for (size_t i = first; i < end; i++) {
        char *spelling = value_spelling(json_array_get(list, i));
        json_object_set_new(last_places, spelling, json_integer((json_int_t)i));
        free(spelling);
    }
    return last_places;
}

static bool is_yet_to_come(const json_t *last_places, size_t first, const json_t *item)
{
    char *spelling = value_spelling(item);
    const json_t *place = json_object_get(last_places, spelling);
    free(spelling);
    return place && (size_t)json_integer_value(place) >= first;
}

/* Each index is into the list as the changes before it have left it. */
static void compare_lists(struct comparison *comparison, json_t *before, json_t *after)
{
    size_t old_end = json_array_size(before);
    size_t new_end = json_array_size(after);
    while (old_end && new_end &&
           json_equal(json_array_get(before, old_end - 1), json_array_get(after, new_end - 1))) {
        old_end--;
        new_end--;
    }
    size_t first = 0;
    while (first < old_end && first < new_end &&
           json_equal(json_array_get(before, first), json_array_get(after, first)))
        first++;
    json_t *old_places = index_items(before, first, old_end);
    json_t *new_places = index_items(after, first, new_end);
    for (size_t old = first, now = first; old < old_end || now < new_end;) {
        json_t *was = old < old_end ? json_array_get(before, old) : NULL;
        json_t *is = now < new_end ? json_array_get(after, now) : NULL;
        if (json_equal(was, is)) {
            old++;
            now++;
        } else if (!is || (was && is_yet_to_come(old_places, old, is))) {
            change_item(comparison, now, was, NULL);
            old++;
        } else if (!was || is_yet_to_come(new_places, now, was)) {
            change_item(comparison, now++, NULL, is);
        } else {
            change_item(comparison, now++, was, is);
            old++;
        }
    }
    json_decref(old_places);
    json_decref(new_places);
}

static void compare(struct comparison *comparison, size_t depth, json_t *before, json_t *after,
                    const char *next_key);

static const char *key_after(json_t *object, const char *key)
{
    return json_object_iter_key(json_object_iter_next(object, json_object_key_to_iter(key)));
}

// NOLINTNEXTLINE(misc-no-recursion)
static void compare_objects(struct comparison *comparison, size_t depth, json_t *before,
                            json_t *after)
{
    const char *key;
    json_t *value;
    size_t shared = 0;
    json_object_foreach (before, key, value) {
        json_t *other = json_object_get(after, key);
        shared += other != NULL;
        comparison->keys[depth] = key;
        compare(comparison, depth + 1, value, other, key_after(before, key));
    }
    if (shared == json_object_size(after))
        return;
    /* What is added goes before the next key that was there already. */
    const char *next = NULL;
    bool knows_next = false;
    json_object_foreach (after, key, value) {
        if (json_object_get(before, key)) {
            knows_next = false;
            continue;
        }
        for (next = knows_next ? next : key; next && !json_object_get(before, next);)
            next = key_after(after, next);
        knows_next = true;
        comparison->keys[depth] = key;
        compare(comparison, depth + 1, NULL, value, next);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void compare(struct comparison *comparison, size_t depth, json_t *before, json_t *after,
                    const char *next_key)
{
    if (before == after)
        return;
    if (opens_as_object(before, depth) && opens_as_object(after, depth)) {
        compare_objects(comparison, depth, before, after);
    } else if (opens_as_list(before, depth) && opens_as_list(after, depth)) {
        compare_lists(comparison, before, after);
    } else if (!json_equal(before, after)) {
        json_t *change = add_change(comparison, depth, NULL, before, after);
        if (next_key && (!before || !after) && !is_mere_holder(depth))
            json_object_set_new(change, "next", json_string(next_key));
    }
}

json_t *tree_diff(json_t *before, json_t *after)
{
    struct comparison comparison = {.changes = json_array()};
    compare(&comparison, AT_TOP, before, after, NULL);
    return comparison.changes;
}
