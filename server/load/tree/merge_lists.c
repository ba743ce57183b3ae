/* Merges a section that is a list. Its items have no keys, so each side's are matched with the
 * base's by what they say. That gives them keys, and they are then merged as a mapping's are. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/tree/levels.h"
#include "load/tree/merging.h"
#include "load/unless_empty.h"

enum { MOST_FIELDS = 6 };

/* What makes two items the same one, the surest first: the fields in which they must agree. An
 * empty row stands for all of them, and is tried before the rest for every section. */
static const struct {
    const char *section;
    const char *fields[MOST_FIELDS];
} likenesses[] = {
    {NULL, {NULL}},
    {"rules", {"when", "after", "every", "in", "if"}},
    {"rules", {"when", "after", "every", "then"}},
    {"rules", {"when", "after", "every", "in"}},
    {"rules", {"then"}},
    {"rules", {"when", "after", "every"}},
    {"place", {"kind", "rooms", "inside"}},
    {"place", {"kind"}},
    {"cabinets", {"file"}},
    {"locks", {"between"}},
};

/* A text that is the same for items that agree in the fields. Free it. */
static char *signature_of(json_t *item, const char *const *fields)
{
    json_t *signature = *fields ? json_object() : json_incref(item);
    for (; *fields; fields++)
        json_object_set(signature, *fields, json_object_get(item, *fields));
    char *text = value_spelling(signature);
    json_decref(signature);
    return text;
}

/* Pairs what is still unpaired and agrees in those fields, in order. `keys` has the key of each of
 * the side's items, or a null. `unpaired` is from a key to each of the others. */
static void pair_items(json_t *unpaired, const json_t *side, json_t *keys,
                       const char *const *fields)
{
    json_t *by_signature = json_object();
    const char *key;
    json_t *item;
    json_object_foreach (unpaired, key, item) {
        char *signature = signature_of(item, fields);
        if (!json_object_get(by_signature, signature))
            json_object_set_new(by_signature, signature, json_array());
        json_array_append_new(json_object_get(by_signature, signature), json_string(key));
        free(signature);
    }
    for (size_t i = 0; i < json_array_size(side) && json_object_size(unpaired); i++) {
        if (!json_is_null(json_array_get(keys, i)))
            continue;
        char *signature = signature_of(json_array_get(side, i), fields);
        json_t *waiting = json_object_get(by_signature, signature);
        free(signature);
        if (!json_array_size(waiting))
            continue;
        json_array_set(keys, i, json_array_get(waiting, 0));
        json_object_del(unpaired, json_string_value(json_array_get(waiting, 0)));
        json_array_remove(waiting, 0);
    }
    json_decref(by_signature);
}

/* The list as an object. An item has the key of its match in `base`. One that is new has the key of
 * its twin in `added`, if there is one, and otherwise one made from `side_name`, under which it
 * then goes into `added` too. */
static json_t *give_keys(const char *section, const json_t *list, json_t *base, json_t *added,
                         const char *side_name)
{
    json_t *keys = json_array();
    while (json_array_size(keys) < json_array_size(list))
        json_array_append_new(keys, json_null());
    json_t *unpaired = json_copy(base);
    for (size_t i = 0; i < COUNT_OF(likenesses); i++)
        if (!likenesses[i].section || !strcmp(likenesses[i].section, section))
            pair_items(unpaired, list, keys, likenesses[i].fields);
    json_decref(unpaired);
    pair_items(added, list, keys, likenesses[0].fields);
    /* Of two rules for the same occasion only one would run, so they are versions of one. */
    if (!strcmp(section, likenesses[1].section))
        pair_items(added, list, keys, likenesses[1].fields);
    json_t *object = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_is_null(json_array_get(keys, i))) {
            json_array_set_new(keys, i, json_sprintf("%s %zu", side_name, i + 1));
            json_object_set(added, json_string_value(json_array_get(keys, i)),
                            json_array_get(list, i));
        }
        json_object_set(object, json_string_value(json_array_get(keys, i)),
                        json_array_get(list, i));
    }
    json_decref(keys);
    return object;
}

/* What a person would call the item: "when pull lever". NULL if it has no such name. */
static json_t *name_of(json_t *item)
{
    void *first = json_object_iter(item);
    const json_t *value = json_object_iter_value(first);
    if (json_is_array(value))
        value = json_array_get(value, 0);
    if (json_is_integer(value))
        return json_sprintf("%s %" JSON_INTEGER_FORMAT, json_object_iter_key(first),
                            json_integer_value(value));
    if (json_is_string(value))
        return json_sprintf("%s %s", json_object_iter_key(first), json_string_value(value));
    return NULL;
}

static void name_conflicts(const struct merge *merge, size_t first, struct versions objects)
{
    for (size_t i = first; i < json_array_size(merge->conflicts); i++) {
        json_t *path = json_object_get(json_array_get(merge->conflicts, i), "path");
        const char *key = json_string_value(json_array_get(path, AT_SECTION));
        json_t *item = json_object_get(objects.theirs, key);
        json_array_set_new(path, AT_SECTION,
                           name_of(item ? item : json_object_get(objects.ours, key)));
    }
}

static json_t *list_names(json_t *object)
{
    json_t *names = json_array();
    const char *key;
    json_t *item;
    json_object_foreach (object, key, item)
        json_array_append_new(names, name_of(item));
    return names;
}

/* The first rule that fits is the one that runs, so their order is something to disagree on. */
static void check_order(struct merge *merge, struct versions objects)
{
    if (!merge_is_reordered(objects.base, objects.ours) ||
        !merge_is_reordered(objects.base, objects.theirs) ||
        !merge_is_reordered(objects.ours, objects.theirs))
        return;
    json_t *ours = list_names(objects.ours);
    json_t *theirs = list_names(objects.theirs);
    json_decref(merge_conflict(merge, ours, theirs));
    json_decref(ours);
    json_decref(theirs);
}

// NOLINTNEXTLINE(misc-no-recursion)
json_t *merge_lists(struct merge *merge, struct versions lists)
{
    const char *section = json_string_value(json_array_get(merge->path, AT_FILE));
    json_t *none = json_object();
    json_t *in_base = json_object();
    json_t *added = json_object();
    struct versions objects = {.base = give_keys(section, lists.base, none, in_base, "base")};
    objects.theirs = give_keys(section, lists.theirs, objects.base, added, "theirs");
    objects.ours = give_keys(section, lists.ours, objects.base, added, "ours");
    size_t earlier_conflicts = json_array_size(merge->conflicts);
    json_t *merged = merge_objects(merge, objects);
    name_conflicts(merge, earlier_conflicts, objects);
    if (!strcmp(section, "rules"))
        check_order(merge, objects);
    json_t *list = json_array();
    const char *key;
    json_t *item;
    json_object_foreach (merged, key, item)
        json_array_append(list, item);
    json_t *const used[] = {none,         in_base,        added, objects.base,
                            objects.ours, objects.theirs, merged};
    for (size_t i = 0; i < COUNT_OF(used); i++)
        json_decref(used[i]);
    return unless_empty(list);
}
