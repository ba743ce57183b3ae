/* What the two files of tree_merge() share. */
#pragma once

#include "load/tree/levels.h"
#include "load/tree/tree.h"

/* One value in the three trees. Any may be NULL. */
struct versions {
    json_t *base, *ours, *theirs;
};

struct merge {
    json_t *path; /* of the value in hand */
    json_t *conflicts;
};

/* Each returns a new reference, or NULL if the value is to be left out. */
json_t *merge_values(struct merge *merge, struct versions values);
json_t *merge_objects(struct merge *merge, struct versions objects);
json_t *merge_lists(struct merge *merge, struct versions lists);
/* Notes that the two sides disagree, and returns a new reference to `theirs`. */
json_t *merge_conflict(struct merge *merge, json_t *ours, json_t *theirs);
/* Are the keys that both objects have in another order in one than in the other? */
bool merge_is_reordered(json_t *one, json_t *other);
