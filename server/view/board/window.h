/* The part of a board that one client has been shown. Keeping it up to date costs what changed. */
#pragma once

#include "sim/board.h"

struct frame {
    int32_t top, left, rows, columns;
};

/* A zeroed window is ready. */
struct window {
    struct frame frame;
    char *tiles;
    int32_t *changed; /* by the last update: indexes into `tiles` */
    size_t changed_count, changed_capacity;
    int64_t board, edition;
    uint32_t marks_seen;
    bool stale; /* set it to have the next update fill it afresh */
};

/* At most `rows` x `columns`, as nearly centred on the cell as the grid allows. */
struct frame frame_around(const struct grid *grid, int32_t cell, int32_t rows, int32_t columns);
/* The cell's index within the frame, or -1. */
int32_t frame_index(const struct frame *frame, const struct grid *grid, int32_t cell);
int32_t frame_cell(const struct frame *frame, const struct grid *grid, int32_t index);

/* Returns true if it was filled afresh: for another board or size, or to keep the scene's centre
 * well inside it. Otherwise `changed` says what differs. */
bool window_update(struct window *window, const struct entity *board, const struct scene *scene,
                   int32_t rows, int32_t columns);
void window_free(struct window *window);
