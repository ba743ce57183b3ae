#include "load/tree/merging.h"
#include "load/unless_empty.h"

json_t *merge_conflict(struct merge *merge, json_t *ours, json_t *theirs)
{
    json_array_append_new(
        merge->conflicts,
        json_pack("{so sO* sO*}", "path", json_copy(merge->path), "ours", ours, "theirs", theirs));
    return json_incref(theirs);
}

/* `at`, or the first after it, whose key `other` has too. */
static void *skip_to_shared(json_t *object, void *at, const json_t *other)
{
    while (at && !json_object_get(other, json_object_iter_key(at)))
        at = json_object_iter_next(object, at);
    return at;
}

bool merge_is_reordered(json_t *one, json_t *other)
{
    void *here = skip_to_shared(one, json_object_iter(one), other);
    void *there = skip_to_shared(other, json_object_iter(other), one);
    while (here && !strcmp(json_object_iter_key(here), json_object_iter_key(there))) {
        here = skip_to_shared(one, json_object_iter_next(one, here), other);
        there = skip_to_shared(other, json_object_iter_next(other, there), one);
    }
    return here;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void merge_member(struct merge *merge, struct versions objects, const char *key,
                         json_t *merged)
{
    json_array_append_new(merge->path, json_string_nocheck(key));
    json_t *value = merge_values(merge, (struct versions){json_object_get(objects.base, key),
                                                          json_object_get(objects.ours, key),
                                                          json_object_get(objects.theirs, key)});
    path_drop_last(merge->path);
    if (value)
        json_object_set_new_nocheck(merged, key, value);
}

/* The order is that of whichever side has changed it, and a key that only the other side has keeps
 * its place before the next key that both have. So a kind still comes after its model. */
// NOLINTNEXTLINE(misc-no-recursion)
json_t *merge_objects(struct merge *merge, struct versions objects)
{
    bool ours_lead = merge_is_reordered(objects.base, objects.ours) &&
                     !merge_is_reordered(objects.base, objects.theirs);
    json_t *leader = ours_lead ? objects.ours : objects.theirs;
    json_t *follower = ours_lead ? objects.theirs : objects.ours;
    json_t *runs = json_object(); /* from a shared key to the first of the keys just before it */
    const char *key, *first = NULL;
    json_t *value;
    json_object_foreach (follower, key, value) {
        if (!json_object_get(leader, key)) {
            first = first ? first : key;
        } else if (first) {
            json_object_set_new_nocheck(runs, key, json_string_nocheck(first));
            first = NULL;
        }
    }
    json_t *merged = json_object();
    json_object_foreach (leader, key, value) {
        void *at = json_object_iter_at(follower, json_string_value(json_object_get(runs, key)));
        for (; at && strcmp(json_object_iter_key(at), key) != 0;
             at = json_object_iter_next(follower, at))
            merge_member(merge, objects, json_object_iter_key(at), merged);
        merge_member(merge, objects, key, merged);
    }
    for (void *at = json_object_iter_at(follower, first); at;
         at = json_object_iter_next(follower, at))
        merge_member(merge, objects, json_object_iter_key(at), merged);
    json_decref(runs);
    return merged;
}

// NOLINTNEXTLINE(misc-no-recursion)
json_t *merge_values(struct merge *merge, struct versions values)
{
    size_t depth = json_array_size(merge->path);
    bool are_objects = opens_as_object(values.ours, depth) &&
                       opens_as_object(values.theirs, depth) &&
                       (!values.base || json_is_object(values.base));
    /* Equal objects may differ in the order of their keys, which matters in a section. */
    bool keeps_order = are_objects && depth <= AT_SECTION;
    if (!keeps_order &&
        (values_are_same(values.ours, values.base) || values_are_same(values.ours, values.theirs)))
        return json_incref(values.theirs);
    if (!keeps_order && values_are_same(values.theirs, values.base))
        return json_incref(values.ours);
    if (are_objects && is_mere_holder(depth))
        return unless_empty(merge_objects(merge, values));
    if (are_objects)
        return merge_objects(merge, values);
    if (opens_as_list(values.ours, depth) && opens_as_list(values.theirs, depth))
        return merge_lists(merge, values);
    return merge_conflict(merge, values.ours, values.theirs);
}

/* From each section that is a mapping, and each of its keys, to the name of the file that has it.
 */
static json_t *find_homes(json_t *tree)
{
    json_t *homes = json_object();
    const char *file_name, *section_name, *key;
    json_t *file, *section, *entry;
    json_object_foreach (tree, file_name, file) {
        json_t *name = json_string(file_name);
        json_object_foreach (file, section_name, section) {
            if (json_is_object(section) && !json_object_get(homes, section_name))
                json_object_set_new(homes, section_name, json_object());
            json_t *of_section = json_object_get(homes, section_name);
            json_object_foreach (section, key, entry)
                json_object_set_nocheck(of_section, key, name);
        }
        json_decref(name);
    }
    return homes;
}

/* Adds to `changes` those that would move the tree's entry from one file to another. */
static void add_move(json_t *tree, const char *section, const char *key, json_t *from, json_t *to,
                     json_t *changes)
{
    json_t *file = json_object_get(tree, json_string_value(from));
    json_t *entry = json_object_get(json_object_get(file, section), key);
    if (!entry)
        return;
    if (!json_object_get(tree, json_string_value(to)))
        json_object_set_new(tree, json_string_value(to), json_object());
    json_array_insert_new(changes, 0,
                          json_pack("{s[Oss] sO}", "path", from, section, key, "before", entry));
    json_array_append_new(changes,
                          json_pack("{s[Oss] sO}", "path", to, section, key, "after", entry));
}

/* Where one side has moved a room or a kind to another file, it is moved in the base and the other
 * side too. Otherwise it would seem removed, and an edit of it would be a conflict. */
static void follow_moves(json_t *mover, json_t *base, json_t *other)
{
    if (json_object_size(mover) == 1 && json_object_size(base) == 1)
        return;
    json_t *old_homes = find_homes(base);
    json_t *new_homes = find_homes(mover);
    json_t *of_base = json_array();
    json_t *of_other = json_array();
    const char *section, *key;
    json_t *homes, *home;
    json_object_foreach (new_homes, section, homes) {
        json_object_foreach (homes, key, home) {
            json_t *old_home = json_object_get(json_object_get(old_homes, section), key);
            if (!old_home || json_equal(old_home, home))
                continue;
            add_move(base, section, key, old_home, home, of_base);
            add_move(other, section, key, old_home, home, of_other);
        }
    }
    tree_patch(base, of_base, false, NULL);
    tree_patch(other, of_other, false, NULL);
    json_decref(of_base);
    json_decref(of_other);
    json_decref(old_homes);
    json_decref(new_homes);
}

json_t *tree_merge(json_t *base, json_t *ours, json_t *theirs, json_t *conflicts)
{
    struct versions trees = {json_copy(base), json_copy(ours), json_copy(theirs)};
    follow_moves(trees.theirs, trees.base, trees.ours);
    follow_moves(trees.ours, trees.base, trees.theirs);
    struct merge merge = {json_array(), conflicts};
    json_t *merged = merge_objects(&merge, trees);
    json_decref(merge.path);
    json_decref(trees.base);
    json_decref(trees.ours);
    json_decref(trees.theirs);
    return merged;
}
