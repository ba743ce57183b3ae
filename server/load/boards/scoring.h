/* The lines that may follow a maze's drawing, such as "ghost_points: 200 400 800". */
#pragma once

#include "games/arcade/maze/maze.h"
#include "load/faults.h"

/* Reads them into `scoring`, or adds faults and returns false. Either way it sets `*drawing_length`
 * to the number of bytes before them. */
bool scoring_read(struct maze_scoring *scoring, const struct source *source, struct faults *faults,
                  size_t *drawing_length);
/* Adds the same lines, always spelled one way. Those that would change nothing are left out. */
void scoring_write(struct buffer *out, const struct maze_scoring *scoring);
