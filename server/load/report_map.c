/* Draws the rooms as numbered boxes, with their doors between. */
#include <stdio.h>

#include "load/report.h"

enum { MOST_ROWS = 40, MOST_COLUMNS = 20 };

static const char legend[] = "E entrance   G goal   K key   # locked   < > ^ v one-way\n";

/* The two characters that stand for the door from `cell` to the east or the south. */
static void door_signs(const struct stage *stage, int32_t cell, enum direction direction,
                       char signs[2])
{
    const struct grid *grid = &stage->grid;
    int32_t beyond = grid_beside(grid, cell, direction);
    int ways = grid_has_exit(grid, cell, direction) +
               2 * grid_has_exit(grid, beyond, direction_opposite(direction));
    signs[0] = (direction == EAST ? " ><-" : " v^|")[ways];
    signs[1] = (char)(ways && direction == EAST ? '-' : ' ');
    if (plan_lock(plan_of(stage), cell, direction))
        signs[1] = '#';
}

static void end_line(struct buffer *text)
{
    while (text->data[text->length - 1] == ' ')
        text->length--;
    buffer_add_char(text, '\n');
}

static void draw_row(const struct stage *stage, int32_t first, const char *marks, int digits,
                     struct buffer *text)
{
    char signs[2];
    for (int32_t cell = first; cell < first + stage->grid.columns; cell++) {
        door_signs(stage, cell, EAST, signs);
        buffer_format(text, "[%*d%c]%c%c%c", digits, cell + 1, marks[cell], signs[1], signs[0],
                      signs[1] == '#' ? '-' : signs[1]);
    }
    end_line(text);
    for (int32_t cell = first; cell < first + stage->grid.columns; cell++) {
        door_signs(stage, cell, SOUTH, signs);
        buffer_format(text, "%*s%.2s    ", digits, "", signs);
    }
    end_line(text);
}

void report_map(const struct stage *stage, const struct piece *pieces, size_t count,
                struct buffer *text)
{
    const struct grid *grid = &stage->grid;
    if (grid->rows > MOST_ROWS || grid->columns > MOST_COLUMNS) {
        buffer_format(text, "The map is drawn only up to %d rows and %d columns.\n", MOST_ROWS,
                      MOST_COLUMNS);
        return;
    }
    char marks[MOST_ROWS * MOST_COLUMNS];
    memset(marks, ' ', sizeof marks);
    for (size_t i = 0; i < count; i++) {
        char *mark = &marks[pieces[i].cell];
        if (pieces[i].kind == plan_of(stage)->goal)
            *mark = 'G';
        else if (*mark == ' ' && !strcmp(pieces[i].kind->behaviour->name, "key"))
            *mark = 'K';
    }
    marks[plan_of(stage)->entrance] = 'E';
    int digits = snprintf(NULL, 0, "%d", grid_size(grid));
    for (int32_t first = 0; first < grid_size(grid); first += grid->columns)
        draw_row(stage, first, marks, digits, text);
    buffer_add_text(text, legend);
}
