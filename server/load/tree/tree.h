/* A world written back out in normal form, as an object from each file's name to its content:
 *
 *   {"world.yaml": {"id": "house", "title": "House", "entrance": "hall", "include": ["wing.yaml"],
 *                   "rooms": {"hall": {"name": "Hall", "exits": {"north": {"to": "den"}}}}},
 *    "wing.yaml": {"rooms": {"den": {"name": "Den", "exits": {"south": {"to": "hall"}}}}},
 *    "porch.ber": "11111\n..."}
 *
 * Its keys are the manifest's, and one world has one tree:
 *
 * - Defaults are left out, but for `id`, `title`, `entrance`, a room's `name` and a quest's
 *   `title`.
 * - All that is said of a room is in the room, which is named by its key. A room file's rooms are
 *   written rooms, keyed by their numbers.
 * - An exit is a mapping. Both sides are there, and each has the whole of their door.
 * - A flag is a mapping. `scenery` is one too, with "" for no text.
 * - `when`, `after`, `in`, `if`, `done`, `hint`, `rooms`, `contents` and a topic's answers are
 *   lists. So is every list of things. `then` and `reward` are lists of one-key mappings.
 *
 * A tile game's tree is its one file. All of this is safe on any thread. Trees may share values, so
 * change one only through tree_patch(), or after json_deep_copy(). */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "common/buffer.h"
#include "sim/world.h"

#define TREE_MANIFEST "world.yaml"

json_t *world_to_tree(const struct world *world);
/* Adds the name of a zone's file. `zone` is an index into the rooms' `zones`. */
void tree_zone_file(const struct world *world, int32_t zone, struct buffer *out);

/* As load_world_file_with_warnings(). The tree need not be in normal form. Each fault or warning is
 * appended to its array as {"path": [FILE, "rooms", "hall"], "text": "the cause"}, with a "line" if
 * the file is a text. An index into a list is a number. `warnings` may be NULL. */
struct world *load_world_tree(json_t *tree, const struct world *previous, json_t *faults,
                              json_t *warnings);
/* Adds a line "FILE: rooms: hall: the cause" for each. */
void tree_describe_faults(const json_t *faults, struct buffer *out);
/* Adds "FILE: rooms: hall". */
void tree_describe_path(const json_t *path, struct buffer *out);

/* A list of {"path": [FILE, "rooms", "hall", "exits", "north"], "before": ..., "after": ...}, which
 * leaves out a value that is absent. A change is of a whole file, of an entry of a section that is
 * added or removed, of one field of an entry, or of one exit, topic, wording or piece of scenery.
 * In a section that is a list, such as `rules`, it is of one item, and its path ends with the
 * index. Where a key comes or goes, "next" may name the key after it, so that order is kept. */
json_t *tree_diff(json_t *before, json_t *after);
/* Makes the changes, or takes them back. If a `before` is not what is there, it appends
 * {"path": ..., "expected": ..., "found": ...} to `conflicts`, which may be NULL, and returns false
 * with the tree as it was. An item of a list is found even if it has moved. Only the top object is
 * changed in place, so patching a json_copy() of a tree leaves the original alone. */
bool tree_patch(json_t *tree, json_t *changes, bool backwards, json_t *conflicts);
/* Does the tree have what the change brings? An entry that it adds may have been edited since. */
bool tree_has_change(json_t *tree, json_t *change);

/* A tree with the changes that each side has made to `base`. Where they disagree it has what
 * `theirs` has, and {"path": ..., "ours": ..., "theirs": ...} is appended to `conflicts`. */
json_t *tree_merge(json_t *base, json_t *ours, json_t *theirs, json_t *conflicts);

/* An object from each file's name to its text, with the YAML as short as loads the same. */
json_t *tree_to_files(json_t *tree);
