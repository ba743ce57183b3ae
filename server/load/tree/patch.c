#include "load/tree/levels.h"
#include "load/tree/tree.h"

struct patch {
    json_t *copies; /* by depth: the object or list that it last made, and so may change */
    json_t *path;
    json_t *expected, *wanted; /* either is NULL for a value that is absent */
    const char *next;          /* the key before which a new one goes; or NULL */
    json_t *found;             /* after a conflict */
};

/* The item's index, preferring `usual`; or the list's size. */
static size_t find_item(const json_t *list, const json_t *item, size_t usual)
{
    if (json_equal(json_array_get(list, usual), item))
        return usual;
    size_t index = 0;
    while (index < json_array_size(list) && !json_equal(json_array_get(list, index), item))
        index++;
    return index;
}

static bool patch_item(struct patch *patch, json_t *list, size_t index)
{
    size_t size = json_array_size(list);
    if (!patch->expected)
        return !json_array_insert(list, index < size ? index : size, patch->wanted);
    patch->found = json_array_get(list, index);
    index = find_item(list, patch->expected, index);
    if (patch->wanted)
        return !json_array_set(list, index, patch->wanted);
    return !json_array_remove(list, index);
}

static void insert_member(json_t *object, const char *key, json_t *value, const char *next)
{
    json_t *rest = json_object();
    for (void *at = json_object_iter_at(object, next); at; at = json_object_iter_next(object, at))
        json_object_set_nocheck(rest, json_object_iter_key(at), json_object_iter_value(at));
    json_object_set(object, key, value);
    const char *later;
    json_object_foreach (rest, later, value) {
        json_object_del(object, later);
        json_object_set_nocheck(object, later, value);
    }
    json_decref(rest);
}

static bool patch_member(struct patch *patch, json_t *object, const char *key)
{
    patch->found = json_object_get(object, key);
    if (!values_are_same(patch->found, patch->expected))
        return false;
    if (patch->wanted)
        insert_member(object, key, patch->wanted, patch->found ? NULL : patch->next);
    else
        json_object_del(object, key);
    return true;
}

/* What the object has for the key, as a copy that no other tree shares. NULL if it has nothing that
 * could hold the rest of the path. */
static json_t *open_member(struct patch *patch, json_t *object, const char *key, size_t depth)
{
    json_t *member = json_object_get(object, key);
    json_t *last_copy = json_array_get(patch->copies, depth);
    if (member && member == last_copy)
        return member;
    if (member)
        member = json_copy(member);
    else if (is_mere_holder(depth))
        member = json_is_string(json_array_get(patch->path, depth)) ? json_object() : json_array();
    if (member) {
        json_object_set(object, key, member);
        json_array_set_new(patch->copies, depth, member);
    }
    return member;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool descend(struct patch *patch, json_t *holder, size_t depth)
{
    const json_t *step = json_array_get(patch->path, depth);
    const char *key = json_string_value(step);
    bool is_last = depth + 1 == json_array_size(patch->path);
    if (json_is_array(holder) && json_is_integer(step) && is_last)
        return patch_item(patch, holder, (size_t)json_integer_value(step));
    if (!json_is_object(holder) || !key || depth >= AT_MEMBER)
        return false;
    if (is_last)
        return patch_member(patch, holder, key);
    json_t *member = open_member(patch, holder, key, depth + 1);
    if (!descend(patch, member, depth + 1))
        return false;
    if (is_mere_holder(depth + 1) && !json_object_size(member) && !json_array_size(member))
        json_object_del(holder, key);
    return true;
}

bool tree_patch(json_t *tree, json_t *changes, bool backwards, json_t *conflicts)
{
    json_t *patched = json_copy(tree);
    json_t *copies = json_array();
    while (json_array_size(copies) <= AT_MEMBER)
        json_array_append_new(copies, json_null());
    size_t count = json_array_size(changes);
    bool fits = true;
    for (size_t i = 0; i < count; i++) {
        const json_t *change = json_array_get(changes, backwards ? count - 1 - i : i);
        struct patch patch = {.copies = copies,
                              .path = json_object_get(change, "path"),
                              .expected = json_object_get(change, backwards ? "after" : "before"),
                              .wanted = json_object_get(change, backwards ? "before" : "after"),
                              .next = json_string_value(json_object_get(change, "next"))};
        if (descend(&patch, patched, AT_TOP))
            continue;
        fits = false;
        json_array_append_new(conflicts, json_pack("{sO* sO* sO*}", "path", patch.path, "expected",
                                                   patch.expected, "found", patch.found));
    }
    if (fits) {
        json_object_clear(tree);
        json_object_update(tree, patched);
    }
    json_decref(copies);
    json_decref(patched);
    return fits;
}

bool tree_has_change(json_t *tree, json_t *change)
{
    const json_t *path = json_object_get(change, "path");
    const json_t *before = json_object_get(change, "before");
    const json_t *after = json_object_get(change, "after");
    size_t depth = 0;
    for (; json_is_string(json_array_get(path, depth)); depth++)
        tree = json_object_get(tree, json_string_value(json_array_get(path, depth)));
    if (depth < json_array_size(path)) {
        bool is_listed = find_item(tree, after ? after : before, 0) < json_array_size(tree);
        return is_listed == (after != NULL);
    }
    if (!before && json_is_object(after) && depth <= AT_ENTRY)
        return tree;
    return values_are_same(tree, after);
}
