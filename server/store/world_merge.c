#include "store/world_merge.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/tree/tree.h"
#include "sim/room_match.h"

enum { MOST_CONFLICTS_SHOWN = 20, LONGEST_VERSION_SHOWN = 300, SHOWN_BEFORE_DIFFERENCE = 60 };

struct world_merge *world_merge_new(struct db *db, int64_t version, const char *name,
                                    const char *path)
{
    if (!db_built_base(db, version))
        return NULL;
    struct world_merge *merge = memory_new(1, sizeof *merge);
    struct world_cache unshared = {0};
    size_t count;
    struct world_base *bases = db_world_bases(db, name, path, &count);
    for (size_t i = 0; i < count && i < MOST_WORLD_BASES; i++) {
        struct world *world = stored_world_read(db, &unshared, bases[i].world_id);
        if (!world)
            continue;
        merge->versions[merge->base_count] = world;
        merge->bases[merge->base_count++] = bases[i];
        if (bases[i].is_at_path)
            break;
    }
    free(bases);
    world_cache_free(&unshared);
    return merge;
}

void world_merge_free(struct world_merge *merge)
{
    if (!merge)
        return;
    for (size_t i = 0; i < merge->base_count; i++)
        world_release(merge->versions[i]);
    buffer_free(&merge->conflicts);
    buffer_free(&merge->obstacles);
    free(merge);
}

/* Files at a new path are a copy of those from which they differ least. Of two that are as near,
 * the older is the safer, since it makes nothing built look removed. */
static size_t nearest_base(const struct world_merge *merge, json_t *files)
{
    size_t nearest = 0;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; merge->base_count > 1 && i < merge->base_count; i++) {
        json_t *tree = world_to_tree(merge->versions[i]);
        json_t *changes = tree_diff(tree, files);
        if (json_array_size(changes) <= fewest) {
            fewest = json_array_size(changes);
            nearest = i;
        }
        json_decref(changes);
        json_decref(tree);
    }
    return nearest;
}

/* A later export may have been copied over the files, whole or in part. What they have of it then
 * belongs to the base, and is not an edit. */
static void add_what_was_copied(json_t *base, const struct world *later, json_t *files)
{
    json_t *tree = world_to_tree(later);
    json_t *changes = tree_diff(base, tree);
    json_t *copied = json_array();
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (tree_has_change(files, json_array_get(changes, i)))
            json_array_append(copied, json_array_get(changes, i));
    tree_patch(base, copied, false, NULL);
    json_decref(copied);
    json_decref(changes);
    json_decref(tree);
}

/* A room file's rooms are keyed by number, so what was built would land in the wrong ones. */
static void check_numbers(struct world_merge *merge, const struct rooms *base,
                          const struct rooms *files)
{
    if (!base || !base->columns || !files->columns)
        return;
    int32_t *matches = rooms_match(base, files);
    for (int32_t room = 0; room < base->count && !merge->obstacles.length; room++)
        if (matches[room] != NO_ROOM &&
            strcmp(ROOM_KEY(base, room), ROOM_KEY(files, matches[room])) != 0)
            buffer_format(&merge->obstacles,
                          "%s has become room %s, but what was built goes by the old numbers\n",
                          ROOM_LABEL(base, room), ROOM_KEY(files, matches[room]));
    free(matches);
}

/* With no base to go by, every difference is a conflict. */
static json_t *find_base(struct world_merge *merge, const struct world *files, json_t *files_tree)
{
    if (!merge->base_count)
        return json_object();
    size_t chosen = merge->base_count - 1;
    if (!merge->bases[chosen].is_at_path) {
        chosen = nearest_base(merge, files_tree);
        merge->moved_from = merge->bases[chosen].id;
    }
    check_numbers(merge, world_rooms(merge->versions[chosen]), world_rooms(files));
    json_t *base = world_to_tree(merge->versions[chosen]);
    while (chosen--)
        add_what_was_copied(base, merge->versions[chosen], files_tree);
    return base;
}

static void add_version(struct buffer *out, const char *whose, const char *text, size_t skipped)
{
    size_t shown = text_cut(text + skipped, LONGEST_VERSION_SHOWN);
    buffer_format(out, "  %s: %s", whose, skipped ? "..." : "");
    text_clean(out, text + skipped, shown);
    buffer_add_text(out, text[skipped + shown] ? "...\n" : "\n");
}

static char *spell(const json_t *value)
{
    return value ? json_dumps(value, JSON_ENCODE_ANY) : memory_copy_text("nothing");
}

/* Long versions are shown from just before they differ. */
static void describe_conflict(const json_t *conflict, struct buffer *out)
{
    char *ours = spell(json_object_get(conflict, "ours"));
    char *theirs = spell(json_object_get(conflict, "theirs"));
    size_t alike = 0;
    while (ours[alike] && ours[alike] == theirs[alike])
        alike++;
    size_t skipped = 0;
    if (alike > LONGEST_VERSION_SHOWN - SHOWN_BEFORE_DIFFERENCE)
        skipped = text_cut(ours, alike - SHOWN_BEFORE_DIFFERENCE);
    tree_describe_path(json_object_get(conflict, "path"), out);
    buffer_add_char(out, '\n');
    add_version(out, "in the game", ours, skipped);
    add_version(out, "in the files", theirs, skipped);
    free(ours);
    free(theirs);
}

static void describe_conflicts(const json_t *conflicts, struct buffer *out)
{
    size_t count = json_array_size(conflicts);
    for (size_t i = 0; i < count && i < MOST_CONFLICTS_SHOWN; i++)
        describe_conflict(json_array_get(conflicts, i), out);
    if (count > MOST_CONFLICTS_SHOWN)
        buffer_format(out, "and %zu more\n", count - MOST_CONFLICTS_SHOWN);
}

struct world *world_merge_run(struct world_merge *merge, struct world *current, struct world *files)
{
    json_t *ours = world_to_tree(current);
    json_t *theirs = world_to_tree(files);
    json_t *base = find_base(merge, files, theirs);
    json_t *conflicts = json_array();
    json_t *faults = json_array();
    json_t *merged = tree_merge(base, ours, theirs, conflicts);
    struct world *world = NULL;
    if (!merge->obstacles.length) {
        describe_conflicts(conflicts, &merge->conflicts);
        if (json_equal(merged, theirs) && !json_equal(merged, ours))
            world = world_retain(files);
        else
            world = load_world_tree(merged, current, faults, NULL);
        tree_describe_faults(faults, &merge->obstacles);
    }
    json_t *const used[] = {ours, theirs, base, conflicts, faults, merged};
    for (size_t i = 0; i < COUNT_OF(used); i++)
        json_decref(used[i]);
    return world;
}

bool world_is_room_file_written_out(const struct world *current, const struct world *files)
{
    const struct rooms *old = world_rooms(current);
    if (!old || !old->columns || world_rooms(files)->columns)
        return false;
    json_t *ours = world_to_tree(current);
    json_t *theirs = world_to_tree(files);
    bool is_same = json_equal(ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    return is_same;
}
