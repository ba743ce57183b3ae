/* The exits of written rooms, and their doors. */
#pragma once

#include "load/manifest/manifest.h"

/* Once every room has its name: adds the exits, and finishes the rooms. */
void manifest_read_exits(struct manifest *manifest);
/* The name's index in `exit_names`, or NO_DIRECTION after a fault. */
int32_t manifest_exit_name(struct manifest *manifest, const struct node *node);

/* By `enum door_state`; it ends with NULL. */
extern const char *const door_states[];

/* What one side of a way says of its door. Each is NULL where it says nothing. */
enum door_field { DOOR_NOUN, DOOR_KEY, DOOR_STATE, DOOR_FIELDS };

extern const char *const door_keys[DOOR_FIELDS];
struct door_side {
    const struct node *values[DOOR_FIELDS];
};

/* Adds the door that the two sides describe together, and returns what an exit keeps in `door`.
 * Either may be NULL. */
int32_t manifest_add_door(struct manifest *manifest, const struct door_side *near,
                          const struct door_side *far);
