/* Draws a player's explored rooms as labelled boxes, with the doors between them. */
#include <strings.h>

#include "commands/adventure/commands.h"
#include "common/text.h"
#include "games/adventure/walking.h"

enum { USUAL_WIDTH = 80, MOST_ROWS = 13, SHORTEST_LABEL = 3, LONGEST_LABEL = 14 };
enum { FRAME = 3 }; /* two brackets and a door */

struct sheet {
    const struct entity *player;
    const struct grid *grid;
    int32_t top, bottom, left, right; /* all included */
    int32_t label;                    /* columns for a room's name */
    struct buffer *out;
};

static int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

static bool is_explored(const struct sheet *sheet, int32_t cell)
{
    /* An admin's edit can put a player in a room without their exploring it. */
    return cell == sheet->player->cell || marks_have(&sheet->player->marks, cell);
}

static bool is_known_exit(const struct sheet *sheet, int32_t cell, enum direction direction)
{
    return is_explored(sheet, cell) && grid_has_exit(sheet->grid, cell, direction);
}

/* Explored, or behind a door that the player has seen. */
static bool is_drawn(const struct sheet *sheet, int32_t cell)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (is_known_exit(sheet, grid_beside(sheet->grid, cell, direction),
                          direction_opposite(direction)))
            return true;
    return is_explored(sheet, cell);
}

/* Takes as much around the player as fits, and then trims it to what is drawn. */
static void frame(struct sheet *sheet, int32_t width)
{
    const struct grid *grid = sheet->grid;
    int32_t row = sheet->player->cell / grid->columns;
    int32_t column = sheet->player->cell % grid->columns;
    int32_t rows = clamp(MOST_ROWS, 1, grid->rows);
    int32_t columns = clamp(width / (SHORTEST_LABEL + FRAME), 1, grid->columns);
    int32_t top = clamp(row - rows / 2, 0, grid->rows - rows);
    int32_t left = clamp(column - columns / 2, 0, grid->columns - columns);
    sheet->top = sheet->bottom = row;
    sheet->left = sheet->right = column;
    for (row = top; row < top + rows; row++) {
        for (column = left; column < left + columns; column++) {
            if (!is_drawn(sheet, row * grid->columns + column))
                continue;
            sheet->top = clamp(sheet->top, 0, row);
            sheet->left = clamp(sheet->left, 0, column);
            sheet->bottom = clamp(sheet->bottom, row, grid->rows);
            sheet->right = clamp(sheet->right, column, grid->columns);
        }
    }
    sheet->label =
        clamp(width / (sheet->right - sheet->left + 1) - FRAME, SHORTEST_LABEL, LONGEST_LABEL);
}

/* The door between `cell` and the room to its east or south. */
static char door(const struct sheet *sheet, int32_t cell, enum direction direction)
{
    int32_t next = grid_beside(sheet->grid, cell, direction);
    enum direction back = direction_opposite(direction);
    bool out = is_known_exit(sheet, cell, direction);
    bool in = is_known_exit(sheet, next, back);
    if (!out && !in)
        return ' ';
    if (out ? door_key(sheet->player->sim, cell, direction)
            : door_key(sheet->player->sim, next, back))
        return '#';
    if (out != in && is_explored(sheet, cell) && is_explored(sheet, next))
        return "^>v<"[out ? direction : back];
    return direction == EAST ? '-' : '|';
}

static void add_centred(const struct sheet *sheet, char symbol, char before, char after)
{
    int32_t middle = (sheet->label + 1) / 2;
    for (int32_t at = 0; at < sheet->label + 2; at++) {
        const char *part = at < middle ? &before : &after;
        buffer_add(sheet->out, at == middle ? &symbol : part, 1);
    }
}

static void add_room(const struct sheet *sheet, int32_t cell)
{
    if (!is_explored(sheet, cell)) {
        bool from_west = door(sheet, grid_beside(sheet->grid, cell, WEST), EAST) != ' ';
        bool from_east = door(sheet, cell, EAST) != ' ';
        add_centred(sheet, is_drawn(sheet, cell) ? '?' : ' ', from_west ? '-' : ' ',
                    from_east ? '-' : ' ');
        return;
    }
    const char *name = room_name(sheet->player->sim, cell);
    if (!strncasecmp(name, "the ", strlen("the ")))
        name += strlen("the ");
    bool here = cell == sheet->player->cell;
    size_t room = (size_t)sheet->label - here;
    size_t length = text_fit(name, strlen(name), room);
    buffer_format(sheet->out, "[%s%.*s%*s]", here ? "@" : "", (int)length, name,
                  (int)(room - text_width(name, length)), "");
}

static void trim_line(struct buffer *out)
{
    while (out->length && out->data[out->length - 1] == ' ')
        out->length--;
}

static void add_row(const struct sheet *sheet, int32_t row)
{
    int32_t first = row * sheet->grid->columns + sheet->left;
    int32_t last = first + sheet->right - sheet->left;
    for (int32_t cell = first; cell <= last; cell++) {
        add_room(sheet, cell);
        buffer_add_char(sheet->out, door(sheet, cell, EAST));
    }
    trim_line(sheet->out);
    if (row == sheet->bottom)
        return;
    buffer_add_char(sheet->out, '\n');
    for (int32_t cell = first; cell <= last; cell++) {
        add_centred(sheet, door(sheet, cell, SOUTH), ' ', ' ');
        buffer_add_char(sheet->out, ' ');
    }
    trim_line(sheet->out);
    buffer_add_char(sheet->out, '\n');
}

void map_draw(struct buffer *out, const struct entity *player, const struct terminal *terminal)
{
    struct sheet sheet = {.player = player, .grid = area_grid(player->area), .out = out};
    frame(&sheet, terminal->width ? terminal->width : USUAL_WIDTH);
    for (int32_t row = sheet.top; row <= sheet.bottom; row++)
        add_row(&sheet, row);
}
