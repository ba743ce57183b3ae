/* Reads and checks the tile games' files. */
#pragma once

#include <jansson.h>

#include "load/faults.h"
#include "sim/world.h"

/* Each adds a stage called `name` to `world` and returns it, or adds faults and returns NULL. The
 * caller sets the stage's `cabinet`, and may replace its `title`. */
struct stage *board_read_ber(struct world *world, const struct source *source, const char *name,
                             struct faults *faults);
struct stage *board_read_maze(struct world *world, const struct source *source, const char *name,
                              struct faults *faults);

/* What `--check` finds about a stage from either, beyond its kind and shape: adds whole lines to
 * `text`, and to `json` whichever of the keys route, par and par_exact apply. The caller has run
 * world_analyse(). */
void board_report(const struct stage *stage, struct buffer *text, json_t *json);
