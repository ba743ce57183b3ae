/* Works out what a drawn map has at each position: rooms, and the links between them. */
#include <stdlib.h>

#include "commands/adventure/map.h"
#include "common/memory.h"

int32_t next_explored_in_zone(const struct entity *player, uint32_t *index)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    if (!*index) {
        ++*index;
        return player->cell;
    }
    while (*index <= player->marks.count) {
        int32_t room = player->marks.values[(*index)++ - 1];
        if (room != player->cell && room_exists(rooms, room) &&
            room_zone(rooms, room) == room_zone(rooms, player->cell))
            return room;
    }
    return NO_ROOM;
}

static void widen(struct box *box, int32_t row, int32_t column)
{
    if (row < box->top)
        box->top = row;
    if (row > box->bottom)
        box->bottom = row;
    if (column < box->left)
        box->left = column;
    if (column > box->right)
        box->right = column;
}

/* All that there could be to draw. */
static struct box floor_bounds(const struct entity *player, struct position centre)
{
    const struct rooms *rooms = sim_rooms(player->sim);
    if (rooms->columns)
        return (struct box){0, rooms->count / rooms->columns - 1, 0, rooms->columns - 1};
    struct box box = {centre.row, centre.row, centre.column, centre.column};
    uint32_t index = 0;
    for (int32_t room; (room = next_explored_in_zone(player, &index)) != NO_ROOM;) {
        struct position at = room_position(rooms, room);
        if (at.floor != centre.floor)
            continue;
        widen(&box, at.row, at.column);
        EACH_EXIT (exit, rooms, room) {
            if (exit->name >= COMPASS_EXITS)
                break;
            struct position next = position_after(at, exit_step(exit->name), 1);
            widen(&box, next.row, next.column);
        }
    }
    return box;
}

/* Narrows a range to at most `length`, with `centre` as near its middle as can be. */
static void narrow(int32_t *first, int32_t *last, int32_t centre, int32_t length)
{
    if (*last - *first < length)
        return;
    int32_t start = centre - length / 2;
    if (start > *last - length + 1)
        start = *last - length + 1;
    if (start > *first)
        *first = start;
    *last = *first + length - 1;
}

struct spot *sheet_spot(const struct sheet *sheet, int32_t row, int32_t column)
{
    const struct box *window = &sheet->window;
    if (row < window->top - SHEET_MARGIN || row > window->bottom + SHEET_MARGIN ||
        column < window->left - SHEET_MARGIN || column > window->right + SHEET_MARGIN)
        return NULL;
    int32_t columns = window->right - window->left + 1 + 2 * SHEET_MARGIN;
    return &sheet->spots[(row - window->top + SHEET_MARGIN) * columns + column - window->left +
                         SHEET_MARGIN];
}

static struct spot *spot_at(const struct sheet *sheet, struct position at)
{
    return sheet_spot(sheet, at.row, at.column);
}

static void place_room(const struct sheet *sheet, int32_t room)
{
    struct position at = room_position(sim_rooms(sheet->player->sim), room);
    struct spot *spot = spot_at(sheet, at);
    if (spot && at.floor == sheet->floor)
        spot->room = room + 1;
}

/* A room file's rooms can be found by position, however many of them have been explored. */
static void place_rooms(const struct sheet *sheet)
{
    const struct rooms *rooms = sim_rooms(sheet->player->sim);
    const struct box *window = &sheet->window;
    if (!rooms->columns) {
        uint32_t index = 0;
        for (int32_t room; (room = next_explored_in_zone(sheet->player, &index)) != NO_ROOM;)
            place_room(sheet, room);
        return;
    }
    for (int32_t row = window->top - SHEET_MARGIN; row <= window->bottom + SHEET_MARGIN; row++) {
        for (int32_t column = window->left - SHEET_MARGIN; column <= window->right + SHEET_MARGIN;
             column++) {
            int32_t room = row * rooms->columns + column;
            if (room_exists(rooms, room) && room_is_explored(sheet->player, room))
                place_room(sheet, room);
        }
    }
}

static char line_symbol(int32_t name)
{
    return "|-|-/\\/\\"[name];
}

/* Puts a symbol between `at` and the next position that way. A plain line yields to any other. */
static void mark_gap(const struct sheet *sheet, struct position at, int32_t name, char symbol)
{
    struct position step = exit_step(name);
    struct spot *spot = sheet_spot(sheet, at.row - (step.row < 0), at.column - (step.column < 0));
    if (!spot)
        return;
    char *gap = &spot->corner;
    if (!step.row)
        gap = &spot->east;
    else if (!step.column)
        gap = &spot->south;
    if (!*gap || (*gap != '#' && symbol != line_symbol(name)))
        *gap = symbol;
    else if ((*gap == '/' && symbol == '\\') || (*gap == '\\' && symbol == '/'))
        *gap = 'X';
}

static char link_symbol(const struct entity *player, const struct exit *exit)
{
    enum exit_state state = exit_state(player, exit);
    if (state != EXIT_OPEN)
        return state == EXIT_LOCKED ? '#' : '+';
    if (exit->name < DIRECTION_COUNT && is_known_one_way(player, exit))
        return "^>v<"[exit->name];
    return line_symbol(exit->name);
}

/* Draws nothing if the exit is not straight, or a room is in its way. */
static void draw_link(const struct sheet *sheet, const struct exit *exit)
{
    const struct rooms *rooms = sim_rooms(sheet->player->sim);
    struct position from = room_position(rooms, exit->from);
    struct position step = exit_step(exit->name);
    int32_t span = exit_span(rooms, exit);
    if (!span)
        return;
    struct spot *spot;
    for (int32_t i = 1; i < span && (spot = spot_at(sheet, position_after(from, step, i))); i++)
        if (spot->room)
            return;
    mark_gap(sheet, from, exit->name, link_symbol(sheet->player, exit));
    for (int32_t i = 1; i < span && (spot = spot_at(sheet, position_after(from, step, i))); i++) {
        if (step.row)
            spot->passing = line_symbol(exit->name);
        else
            spot->crossed = true;
        mark_gap(sheet, position_after(from, step, i), exit->name, line_symbol(exit->name));
    }
    spot_at(sheet, from)->drawn_exits |= 1U << exit->name;
}

/* An unexplored room is shown one step away, wherever it really is, if nothing else is there. */
static void draw_unexplored(const struct sheet *sheet, const struct exit *exit)
{
    struct position from = room_position(sim_rooms(sheet->player->sim), exit->from);
    struct spot *spot = spot_at(sheet, position_after(from, exit_step(exit->name), 1));
    if (!spot || spot->room || spot->passing || spot->crossed)
        return;
    spot->unexplored = true;
    mark_gap(sheet, from, exit->name, link_symbol(sheet->player, exit));
    spot_at(sheet, from)->drawn_exits |= 1U << exit->name;
}

static void draw_exits(const struct sheet *sheet, size_t spot_count, bool explored)
{
    const struct entity *player = sheet->player;
    for (const struct spot *spot = sheet->spots; spot < sheet->spots + spot_count; spot++) {
        if (!spot->room)
            continue;
        EACH_EXIT (exit, sim_rooms(player->sim), spot->room - 1) {
            if (exit->name >= COMPASS_EXITS)
                break;
            if (room_is_explored(player, exit->to) != explored ||
                exit_state(player, exit) == EXIT_HIDDEN)
                continue;
            if (explored)
                draw_link(sheet, exit);
            else
                draw_unexplored(sheet, exit);
        }
    }
}

struct sheet sheet_new(const struct entity *player, int32_t centre, int32_t rows, int32_t columns)
{
    struct position at = room_position(sim_rooms(player->sim), centre);
    struct box window = floor_bounds(player, at);
    narrow(&window.top, &window.bottom, at.row, rows);
    narrow(&window.left, &window.right, at.column, columns);
    size_t spot_count = (size_t)(window.bottom - window.top + 1 + 2 * SHEET_MARGIN) *
                        (size_t)(window.right - window.left + 1 + 2 * SHEET_MARGIN);
    struct sheet sheet = {.player = player,
                          .floor = at.floor,
                          .window = window,
                          .drawn = {at.row, at.row, at.column, at.column},
                          .spots = memory_new(spot_count, sizeof *sheet.spots)};
    place_rooms(&sheet);
    draw_exits(&sheet, spot_count, true);
    draw_exits(&sheet, spot_count, false);
    for (int32_t row = window.top; row <= window.bottom; row++) {
        for (int32_t column = window.left; column <= window.right; column++) {
            const struct spot *spot = sheet_spot(&sheet, row, column);
            if (spot->room || spot->unexplored || spot->passing || spot->crossed)
                widen(&sheet.drawn, row, column);
        }
    }
    return sheet;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->spots);
}

bool sheet_leaves_out(const void *context, const struct exit *exit)
{
    const struct sheet *sheet = context;
    const struct entity *player = sheet->player;
    const struct rooms *rooms = sim_rooms(player->sim);
    enum exit_state state = exit_state(player, exit);
    if (state == EXIT_HIDDEN)
        return false;
    if (exit->name >= IN)
        return true;
    if (exit->name < COMPASS_EXITS) {
        const struct spot *spot = spot_at(sheet, room_position(rooms, exit->from));
        /* There is no arrow for a diagonal. */
        return !(spot->drawn_exits >> exit->name & 1) ||
               (exit->name >= DIRECTION_COUNT && is_known_one_way(player, exit));
    }
    if (state != EXIT_OPEN)
        return true;
    if (!room_is_explored(player, exit->to))
        return false;
    return room_zone(rooms, exit->to) != room_zone(rooms, exit->from) ||
           room_position(rooms, exit->to).floor != sheet->floor + exit_step(exit->name).floor ||
           is_known_one_way(player, exit);
}
