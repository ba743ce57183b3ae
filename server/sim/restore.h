/* Rebuilds a saved game in an empty sim, without running any game code. Saves can be edited by
 * hand or imported, so each step checks its input and adds the cause to `error` on failure. */
#pragma once

#include "sim/sim.h"

struct restored {
    int64_t id;
    const struct kind *kind;
    const char *name;            /* players */
    const struct stage *stage;   /* areas */
    int64_t area, holder, focus; /* ids, or 0 */
    int32_t cell;
    int64_t placed, due;
    int64_t account; /* players */
    bool present, guest;
};

struct restorer;

struct restorer *restore_begin(struct sim *sim);
/* In order of id. The caller then fills in `attributes` (which hold their initial values) directly,
 * giving up any text that it puts there, `marks` with marks_add() and `variables` with
 * variables_set(). Returns NULL on failure. */
struct entity *restore_entity(struct restorer *restorer, const struct restored *record,
                              struct buffer *error);
/* Links everything, checks the attributes' ranges, and frees the restorer. On failure the sim is
 * fit only for sim_free(). */
bool restore_finish(struct restorer *restorer, struct buffer *error);
/* In place of that, when only the entities `ids` have been read again, from the save that `sim` is
 * playing: makes them the same in `sim`, or removes those that were not found. It makes the same
 * checks. False, with `sim` as it was, if they fail or the change needs the whole game loaded. */
bool restore_into(struct restorer *restorer, struct sim *sim, const int64_t *ids, size_t count);
/* In place of either, if reading has failed. */
void restore_abandon(struct restorer *restorer);
