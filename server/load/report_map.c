/* Draws the rooms as numbered boxes with their exits between, one floor of one zone at a time. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/core/traits.h"
#include "load/report.h"
#include "sim/layout.h"

enum { MOST_ROWS = 40, MOST_COLUMNS = 20, MOST_ROOMS_DRAWN = MOST_ROWS * MOST_COLUMNS };

struct map {
    const struct rooms *rooms;
    const char *title; /* the world's, which heads its first zone */
    char *marks;       /* per room: E, G, K or a space */
    int digits;        /* in a room's number */
    struct buffer *text;

    /* The floor that is being drawn. */
    int32_t rows, columns;
    int32_t cells[MOST_ROWS][MOST_COLUMNS]; /* a room, or NO_ROOM */
};

static int32_t room_at(const struct map *map, int32_t row, int32_t column)
{
    if (row < 0 || row >= map->rows || column < 0 || column >= map->columns)
        return NO_ROOM;
    return map->cells[row][column];
}

/* The exit of that compass point from a cell, if it leads to the room that is drawn that way. */
static const struct exit *drawn_exit(const struct map *map, int32_t row, int32_t column,
                                     int32_t name)
{
    static const int steps[COMPASS_EXITS][2] = {
        [NORTH] = {-1, 0},     [EAST] = {0, 1},      [SOUTH] = {1, 0},      [WEST] = {0, -1},
        [NORTHEAST] = {-1, 1}, [SOUTHEAST] = {1, 1}, [SOUTHWEST] = {1, -1}, [NORTHWEST] = {-1, -1},
    };
    int32_t room = room_at(map, row, column);
    if (room == NO_ROOM || name >= COMPASS_EXITS)
        return NULL;
    const struct exit *exit = room_exit(map->rooms, room, name);
    if (exit && exit->to == room_at(map, row + steps[name][0], column + steps[name][1]))
        return exit;
    return NULL;
}

/* What stands in the exit's way, as an index into `barrier_signs`. The highest is shown. */
static const char barrier_signs[] = " +?#";
static int barrier_of(const struct rooms *rooms, const struct exit *exit)
{
    const struct door *door = exit ? exit_door(rooms, exit) : NULL;
    if (!door)
        return 0;
    if (door->key)
        return 3;
    return door->conditions ? 2 : 1;
}

/* The two characters that stand for the way from a cell to the east or the south. */
static void way_signs(const struct map *map, int32_t row, int32_t column, enum direction direction,
                      char signs[2])
{
    bool east = direction == EAST;
    const struct exit *sides[] = {
        drawn_exit(map, row, column, direction),
        drawn_exit(map, row + !east, column + east, direction_opposite(direction)),
    };
    int ways = (sides[0] != NULL) + 2 * (sides[1] != NULL);
    signs[0] = (east ? " ><-" : " v^|")[ways];
    signs[1] = (char)(ways && east ? '-' : ' ');
    int barrier = MAX(barrier_of(map->rooms, sides[0]), barrier_of(map->rooms, sides[1]));
    if (barrier)
        signs[1] = barrier_signs[barrier];
}

/* What crosses the corner to the south-east of a cell. */
static char corner_sign(const struct map *map, int32_t row, int32_t column)
{
    bool falling =
        drawn_exit(map, row, column, SOUTHEAST) || drawn_exit(map, row + 1, column + 1, NORTHWEST);
    bool rising =
        drawn_exit(map, row + 1, column, NORTHEAST) || drawn_exit(map, row, column + 1, SOUTHWEST);
    return " \\/X"[falling + 2 * rising];
}

static void end_line(struct buffer *text)
{
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
    buffer_add_char(text, '\n');
}

static void draw_row(const struct map *map, int32_t row)
{
    char signs[2];
    for (int32_t column = 0; column < map->columns; column++) {
        int32_t room = map->cells[row][column];
        if (room == NO_ROOM)
            buffer_format(map->text, "%*s   ", map->digits, "");
        else
            buffer_format(map->text, "[%*d%c]", map->digits, room + 1, map->marks[room]);
        way_signs(map, row, column, EAST, signs);
        buffer_format(map->text, "%c%c%c", signs[1], signs[0], signs[1] == ' ' ? ' ' : '-');
    }
    end_line(map->text);
    for (int32_t column = 0; column < map->columns; column++) {
        way_signs(map, row, column, SOUTH, signs);
        buffer_format(map->text, "%*s%.2s  %c ", map->digits, "", signs,
                      corner_sign(map, row, column));
    }
    end_line(map->text);
}

/* A diagonal has no space for signs, so it says all only if it is plain and leads both ways. */
static bool is_drawn_in_full(const struct map *map, int32_t row, int32_t column,
                             const struct exit *exit)
{
    if (!drawn_exit(map, row, column, (int32_t)exit->name))
        return false;
    return exit->name < DIRECTION_COUNT || (exit->two_way && !exit->door);
}

/* Says which room has the number, and lists the exits that the drawing leaves out. */
static void list_room(const struct map *map, int32_t row, int32_t column)
{
    const struct rooms *rooms = map->rooms;
    int32_t room = map->cells[row][column];
    buffer_format(map->text, "%*d %s", map->digits + 1, room + 1, ROOM_KEY(rooms, room));
    const char *separator = ":";
    EACH_EXIT (exit, rooms, room) {
        if (is_drawn_in_full(map, row, column, exit))
            continue;
        buffer_format(map->text, "%s %s to %s", separator, exit_name(rooms, exit),
                      ROOM_KEY(rooms, exit->to));
        if (exit->door)
            buffer_format(map->text, " %c", barrier_signs[barrier_of(rooms, exit)]);
        separator = ",";
    }
    buffer_add_char(map->text, '\n');
}

static void list_rooms(const struct map *map)
{
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t column = 0; column < map->columns; column++)
            if (map->cells[row][column] != NO_ROOM)
                list_room(map, row, column);
    buffer_add_char(map->text, '\n');
}

/* Fills in the cells from the rooms of one floor. Returns false if they do not fit. */
static bool fit_floor(struct map *map, const int32_t *floor, size_t count)
{
    struct position least = room_position(map->rooms, floor[0]);
    struct position most = least;
    for (size_t i = 1; i < count; i++) {
        struct position at = room_position(map->rooms, floor[i]);
        least = (struct position){MIN(least.row, at.row), MIN(least.column, at.column), 0};
        most = (struct position){MAX(most.row, at.row), MAX(most.column, at.column), 0};
    }
    map->rows = most.row - least.row + 1;
    map->columns = most.column - least.column + 1;
    if (map->rows > MOST_ROWS || map->columns > MOST_COLUMNS)
        return false;
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t column = 0; column < map->columns; column++)
            map->cells[row][column] = NO_ROOM;
    for (size_t i = 0; i < count; i++) {
        struct position at = room_position(map->rooms, floor[i]);
        map->cells[at.row - least.row][at.column - least.column] = floor[i];
    }
    return true;
}

static void add_heading(const struct map *map, int32_t room)
{
    const struct rooms *rooms = map->rooms;
    const struct zone *zone = &rooms->zones[room_details(rooms, room)->zone];
    int32_t floor = room_position(rooms, room).floor;
    const char *title = zone == rooms->zones ? map->title : zone->title;
    if (rooms->mapped_zone_count > 1)
        buffer_format(map->text, "%s, floor %d\n", title ? title : zone->name, floor);
    else
        buffer_format(map->text, "Floor %d\n", floor);
}

static void draw_floor(const struct map *map, int32_t any_room)
{
    bool is_written = !map->rooms->columns;
    if (is_written)
        add_heading(map, any_room);
    for (int32_t row = 0; row < map->rows; row++)
        draw_row(map, row);
    if (is_written)
        list_rooms(map);
}

/* By zone, and then from the top floor down. */
static int compare_floors(const void *left, const void *right, void *rooms)
{
    int32_t a = *(const int32_t *)left;
    int32_t b = *(const int32_t *)right;
    int order = room_details(rooms, a)->zone - room_details(rooms, b)->zone;
    return order ? order : room_position(rooms, b).floor - room_position(rooms, a).floor;
}

/* Returns how many rooms were drawn. */
static size_t draw_floors(struct map *map, struct rooms *rooms)
{
    int32_t *order = memory_new((size_t)rooms->count, sizeof *order);
    size_t count = 0;
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room))
            order[count++] = room;
    qsort_r(order, count, sizeof *order, compare_floors, rooms);
    size_t drawn = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && !compare_floors(&order[start], &order[end], rooms))
            end++;
        if (drawn + end - start <= MOST_ROOMS_DRAWN && fit_floor(map, order + start, end - start)) {
            draw_floor(map, order[start]);
            drawn += end - start;
        }
    }
    free(order);
    return drawn;
}

static char *mark_rooms(const struct stage *stage, const struct dealt *objects, size_t count)
{
    char *marks = memory_new((size_t)stage->rooms->count, 1);
    memset(marks, ' ', (size_t)stage->rooms->count);
    for (size_t i = 0; i < count; i++) {
        char *mark = &marks[objects[i].room];
        if (objects[i].kind == plan_of(stage)->goal)
            *mark = 'G';
        else if (*mark == ' ' && kind_has(objects[i].kind, TRAIT_KEY))
            *mark = 'K';
    }
    marks[plan_of(stage)->entrance] = 'E';
    return marks;
}

void report_map(const struct stage *stage, const struct dealt *objects, size_t count,
                struct buffer *text)
{
    struct rooms *rooms = stage->rooms;
    if (rooms->columns &&
        (rooms->columns > MOST_COLUMNS || rooms->count / rooms->columns > MOST_ROWS)) {
        buffer_format(text, "The map is drawn only up to %d rows and %d columns.\n", MOST_ROWS,
                      MOST_COLUMNS);
        return;
    }
    struct map map = {.rooms = rooms,
                      .title = stage->title,
                      .marks = mark_rooms(stage, objects, count),
                      .digits = snprintf(NULL, 0, "%d", rooms->count),
                      .text = text};
    size_t drawn = draw_floors(&map, rooms);
    size_t total = (size_t)rooms_total(rooms);
    if (drawn)
        buffer_format(text, "E entrance   G goal   K key   # locked   %s< > ^ v one-way\n",
                      rooms->columns ? "" : "+ door   ? if   ");
    if (drawn < total)
        buffer_format(text,
                      "The map leaves out %zu of the rooms: it is drawn only up to %d rows and %d "
                      "columns a floor, and %d rooms in all.\n",
                      total - drawn, MOST_ROWS, MOST_COLUMNS, MOST_ROOMS_DRAWN);
    free(map.marks);
}
