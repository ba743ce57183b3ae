/* Draws a sheet as labelled boxes with lines between them, and explains it. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "commands/adventure/map.h"
#include "common/memory.h"
#include "common/text.h"

enum { MOST_ROWS = 13, MOST_COLUMNS = 200, MOST_ROOMS_BENEATH = 8 };
/* A written room's label also holds its marks, and perhaps its number. */
enum {
    SHORTEST_LABEL = 3,
    SHORTEST_WRITTEN_LABEL = 8,
    LONGEST_LABEL = 14,
    LONGEST_WRITTEN_LABEL = 18
};
enum { FRAME = 3 }; /* two brackets and a door */

struct drawing {
    struct sheet sheet;
    struct room_labels names;
    int32_t label; /* columns for a room's name */
    bool any_stairs, any_closed, any_number;
    struct buffer *out;
};

static int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

static bool leaves_out_any(const struct sheet *sheet, int32_t room)
{
    const struct rooms *rooms = sim_rooms(sheet->player->sim);
    /* Every exit of a room file is drawn. */
    if (rooms->columns)
        return false;
    EACH_EXIT (exit, rooms, room)
        if (sheet_leaves_out(sheet, exit))
            return true;
    return false;
}

static void add_symbol(struct drawing *drawing, char symbol)
{
    buffer_add(drawing->out, symbol ? &symbol : " ", 1);
    if (symbol == '+')
        drawing->any_closed = true;
}

static void add_centred(struct drawing *drawing, char symbol, bool line_before, bool line_after)
{
    size_t before = (size_t)(drawing->label + 1) / 2;
    size_t after = (size_t)drawing->label + 2 - before;
    memset(buffer_extend(drawing->out, before), line_before ? '-' : ' ', before);
    if (symbol) {
        add_symbol(drawing, symbol);
        after--;
    }
    memset(buffer_extend(drawing->out, after), line_after ? '-' : ' ', after);
}

/* What goes at the end of a label: the room's number if it needs one, and marks for its exits. */
static void add_suffix(struct buffer *suffix, struct drawing *drawing, int32_t room, size_t space)
{
    const struct entity *player = drawing->sheet.player;
    const struct rooms *rooms = sim_rooms(player->sim);
    char marks[sizeof "^v*"] = "";
    size_t count = 0;
    for (int32_t name = UP; name <= DOWN; name++) {
        const struct exit *exit = room_exit(rooms, room, name);
        if (exit && exit_state(player, exit) != EXIT_HIDDEN) {
            marks[count++] = name == UP ? '^' : 'v';
            drawing->any_stairs = true;
        }
    }
    if (leaves_out_any(&drawing->sheet, room))
        marks[count++] = '*';
    if (!rooms->columns && room_labels_has_namesake(&drawing->names, room))
        buffer_format(suffix, "#%d", room + 1);
    if (suffix->length + count >= space)
        buffer_clear(suffix);
    if (suffix->length)
        drawing->any_number = true;
    else if (count)
        buffer_add_char(suffix, ' ');
    buffer_add(suffix, marks, count);
}

static void add_room(struct drawing *drawing, int32_t room)
{
    const struct entity *player = drawing->sheet.player;
    const char *name = room_name(sim_rooms(player->sim), room);
    if (!strncasecmp(name, "the ", strlen("the ")))
        name += strlen("the ");
    bool here = room == player->cell;
    size_t space = (size_t)drawing->label - here;
    struct buffer suffix = {0};
    add_suffix(&suffix, drawing, room, space);
    assert(suffix.length <= space);
    space -= suffix.length;
    size_t length = text_fit(name, strlen(name), space);
    size_t padding = space - text_width(name, length);
    buffer_add_text(drawing->out, here ? "[@" : "[");
    buffer_add(drawing->out, name, length);
    memset(buffer_extend(drawing->out, padding), ' ', padding);
    buffer_add(drawing->out, suffix.data, suffix.length);
    buffer_add_char(drawing->out, ']');
    buffer_free(&suffix);
}

static void trim_line(struct buffer *out)
{
    while (out->length && out->data[out->length - 1] == ' ')
        out->length--;
}

static void add_row(struct drawing *drawing, int32_t row)
{
    const struct box *box = &drawing->sheet.drawn;
    const struct spot *first = sheet_spot(&drawing->sheet, row, box->left);
    const struct spot *last = sheet_spot(&drawing->sheet, row, box->right);
    for (const struct spot *spot = first; spot <= last; spot++) {
        if (spot->room)
            add_room(drawing, spot->room - 1);
        else if (spot->unexplored)
            add_centred(drawing, '?', spot[-1].east, spot->east);
        else
            add_centred(drawing, spot->passing, spot->crossed, spot->crossed);
        add_symbol(drawing, spot->east);
    }
    trim_line(drawing->out);
    if (row == box->bottom)
        return;
    buffer_add_char(drawing->out, '\n');
    for (const struct spot *spot = first; spot <= last; spot++) {
        add_centred(drawing, spot->south, false, false);
        add_symbol(drawing, spot->corner);
    }
    trim_line(drawing->out);
    buffer_add_char(drawing->out, '\n');
}

/* The rooms that are drawn, nearest the centre first. Returns how many. */
static size_t list_rooms(int32_t *list, const struct sheet *sheet, struct position centre)
{
    const struct box *box = &sheet->drawn;
    int32_t furthest = box->bottom - box->top + box->right - box->left;
    size_t count = 0;
    for (int32_t distance = 0; distance <= furthest; distance++) {
        for (int32_t row = box->top; row <= box->bottom; row++) {
            int32_t aside = distance - abs(row - centre.row);
            for (int32_t side = aside ? -1 : 1; aside >= 0 && side <= 1; side += 2) {
                int32_t column = centre.column + side * aside;
                if (column >= box->left && column <= box->right &&
                    sheet_spot(sheet, row, column)->room)
                    list[count++] = sheet_spot(sheet, row, column)->room - 1;
            }
        }
    }
    return count;
}

static void add_notes(struct buffer *notes, const struct drawing *drawing, const int32_t *rooms,
                      size_t count)
{
    size_t noted = 0;
    for (size_t i = 0; i < count; i++) {
        if (!leaves_out_any(&drawing->sheet, rooms[i]) || ++noted > MOST_ROOMS_BENEATH)
            continue;
        buffer_add_text(notes, "* ");
        describe_room(notes, &drawing->names, rooms[i], sheet_leaves_out, &drawing->sheet);
        buffer_add_char(notes, '\n');
    }
    if (noted > MOST_ROOMS_BENEATH)
        buffer_format(notes, "* And %zu more, further off.\n", noted - MOST_ROOMS_BENEATH);
    buffer_format(notes, "@ you, ? unexplored, # locked, %s< > ^ v one way. ",
                  drawing->any_closed ? "+ closed, " : "");
    if (drawing->any_stairs)
        buffer_add_text(notes, "In a room, ^ and v are ways up and down. ");
    if (drawing->any_number)
        buffer_add_text(notes, "'go' takes a room's number, with its #. ");
    buffer_add_text(notes, "'map words' gives whole names.");
}

void map_draw(struct buffer *out, struct buffer *notes, const struct entity *player, int32_t centre,
              int32_t width)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    int32_t shortest = rooms->columns ? SHORTEST_LABEL : SHORTEST_WRITTEN_LABEL;
    int32_t longest = rooms->columns ? LONGEST_LABEL : LONGEST_WRITTEN_LABEL;
    int32_t columns = clamp(width / (shortest + FRAME), 1, MOST_COLUMNS);
    struct drawing drawing = {.sheet = sheet_new(player, centre, MOST_ROWS, columns), .out = out};
    const struct box *box = &drawing.sheet.drawn;
    drawing.label = clamp(width / (box->right - box->left + 1) - FRAME, shortest, longest);
    int32_t *shown = memory_new((size_t)MOST_ROWS * (size_t)columns, sizeof *shown);
    size_t count = list_rooms(shown, &drawing.sheet, room_position(rooms, centre));
    /* Every exit of a room file is drawn, so its rooms are never named beneath. */
    drawing.names = room_labels_new(player, shown, rooms->columns ? 0 : count);
    for (int32_t row = box->top; row <= box->bottom; row++)
        add_row(&drawing, row);
    add_notes(notes, &drawing, shown, count);
    free(shown);
    room_labels_free(&drawing.names);
    sheet_free(&drawing.sheet);
}
