/* The board as lines of text, for a client with no key mode. */
#include <sys/param.h>

#include "view/board/internal.h"

enum { MOST_ROWS = 40, USUAL_WIDTH = 80, MOST_WIDTH = 160 };

static const struct sprite *sprite_on(const struct scene *scene, int32_t cell)
{
    for (size_t i = scene->sprite_count; i-- > 0;)
        if (scene->sprites[i].entity->cell == cell)
            return &scene->sprites[i];
    return NULL;
}

static void add_row(struct buffer *out, const struct viewer *viewer, const struct scene *scene,
                    int32_t first, int32_t count, bool wide)
{
    const struct terminal *terminal = &viewer->terminal;
    unsigned style = STYLE_PLAIN;
    for (int32_t cell = first; cell < first + count; cell++) {
        const struct sprite *sprite = sprite_on(scene, cell);
        enum tile tile = board_tile(viewer->player->focus, cell);
        unsigned wanted = sprite ? sprite->look->hue | STYLE_BOLD : tile_hue(tile);
        if (terminal->colour && wanted != style)
            style_add(out, style = wanted, terminal);
        buffer_add_char(out, (char)(sprite ? sprite_letter(sprite) : (char)tile));
        if (wide)
            buffer_add_char(out, tile == TILE_WALL ? '#' : ' ');
    }
    if (style != STYLE_PLAIN)
        style_add(out, STYLE_PLAIN, terminal);
    buffer_add_char(out, '\n');
}

void picture_add(struct buffer *out, const struct viewer *viewer, const struct scene *scene)
{
    const struct grid *grid = area_grid(viewer->player->focus);
    int32_t width = viewer->terminal.width ? MIN(viewer->terminal.width, MOST_WIDTH) : USUAL_WIDTH;
    struct frame frame = frame_around(grid, scene->centre, MOST_ROWS, width);
    for (int32_t row = 0; row < frame.rows; row++)
        add_row(out, viewer, scene, frame_cell(&frame, grid, row * frame.columns), frame.columns,
                grid->columns * 2 <= width);
    if (frame.rows < grid->rows || frame.columns < grid->columns)
        buffer_format(out, "Rows %d to %d of %d, columns %d to %d of %d.\n", frame.top + 1,
                      frame.top + frame.rows, grid->rows, frame.left + 1,
                      frame.left + frame.columns, grid->columns);
}
