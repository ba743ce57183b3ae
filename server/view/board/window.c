#include "view/board/window.h"

#include <sys/param.h>

#include "common/memory.h"

static int32_t centred(int32_t position, int32_t size, int32_t whole)
{
    return MAX(0, MIN(position - size / 2, whole - size));
}

struct frame frame_around(const struct grid *grid, int32_t cell, int32_t rows, int32_t columns)
{
    rows = MIN(rows, grid->rows);
    columns = MIN(columns, grid->columns);
    return (struct frame){centred(cell / grid->columns, rows, grid->rows),
                          centred(cell % grid->columns, columns, grid->columns), rows, columns};
}

int32_t frame_index(const struct frame *frame, const struct grid *grid, int32_t cell)
{
    int32_t row = cell / grid->columns - frame->top;
    int32_t column = cell % grid->columns - frame->left;
    bool inside = row >= 0 && row < frame->rows && column >= 0 && column < frame->columns;
    return inside ? row * frame->columns + column : -1;
}

int32_t frame_cell(const struct frame *frame, const struct grid *grid, int32_t index)
{
    return (frame->top + index / frame->columns) * grid->columns + frame->left +
           index % frame->columns;
}

/* Scrolling in jumps, only when the middle half is left, saves redrawing at every step. */
static int32_t follow(int32_t start, int32_t size, int32_t position, int32_t centred_start)
{
    int32_t inset = position - start;
    return inset >= size / 4 && inset < size - size / 4 ? start : centred_start;
}

static void look_again(struct window *window, const struct entity *board, int32_t index)
{
    char tile = (char)board_tile(board, frame_cell(&window->frame, area_grid(board), index));
    if (window->tiles[index] == tile)
        return;
    window->tiles[index] = tile;
    window->changed = memory_grow(window->changed, window->changed_count, &window->changed_capacity,
                                  sizeof *window->changed);
    window->changed[window->changed_count++] = index;
}

static void find_changes(struct window *window, const struct entity *board, int64_t edition)
{
    if (edition != window->edition) {
        for (int32_t index = 0; index < window->frame.rows * window->frame.columns; index++)
            look_again(window, board, index);
        return;
    }
    for (uint32_t i = window->marks_seen; i < board->marks.count; i++) {
        int32_t index = frame_index(&window->frame, area_grid(board), board->marks.values[i]);
        if (index >= 0)
            look_again(window, board, index);
    }
}

static void fill(struct window *window, const struct entity *board)
{
    int32_t size = window->frame.rows * window->frame.columns;
    window->tiles = memory_resize(window->tiles, (size_t)size, 1);
    for (int32_t index = 0; index < size; index++)
        window->tiles[index] =
            (char)board_tile(board, frame_cell(&window->frame, area_grid(board), index));
}

bool window_update(struct window *window, const struct entity *board, const struct scene *scene,
                   int32_t rows, int32_t columns)
{
    const struct grid *grid = area_grid(board);
    struct frame old = window->frame;
    struct frame frame = frame_around(grid, scene->centre, rows, columns);
    bool same =
        window->board == board->id && frame.rows == old.rows && frame.columns == old.columns;
    if (same) {
        frame.top = follow(old.top, old.rows, scene->centre / grid->columns, frame.top);
        frame.left = follow(old.left, old.columns, scene->centre % grid->columns, frame.left);
        same = !window->stale && frame.top == old.top && frame.left == old.left;
    }
    window->frame = frame;
    window->changed_count = 0;
    if (same)
        find_changes(window, board, scene->edition);
    else
        fill(window, board);
    window->stale = false;
    window->board = board->id;
    window->edition = scene->edition;
    window->marks_seen = board->marks.count;
    return !same;
}

void window_free(struct window *window)
{
    free(window->tiles);
    free(window->changed);
}
