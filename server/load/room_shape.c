/* Lays a room file's rooms out as the rectangle that its doors fit best. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "load/room_file.h"

struct door_totals {
    int32_t *spans;      /* doors, by the difference between their two rooms' numbers */
    uint8_t *links;      /* doors between each room and the one before it */
    int32_t widest_door; /* the highest room number that any door names */
    int32_t odd_room;    /* the first with a door to room 0 or to itself, or 0 */
};

static bool is_room(const struct room_file *file, int32_t room)
{
    return room >= 1 && room <= file->room_count;
}

static struct door_totals count_doors(const struct room_file *file)
{
    size_t count = (size_t)file->room_count;
    struct door_totals totals = {.spans = memory_new(count + 1, sizeof(int32_t)),
                                 .links = memory_new(count, 1)};
    for (int32_t room = 1; room <= file->room_count; room++) {
        for (int i = 0; i < file->door_counts[room - 1]; i++) {
            int32_t to = file->records[room - 1].doors[i];
            totals.widest_door = MAX(totals.widest_door, to);
            if (!totals.odd_room && (!to || to == room))
                totals.odd_room = room;
            if (!is_room(file, to))
                continue;
            totals.spans[abs(to - room)]++;
            if (abs(to - room) == 1)
                totals.links[MAX(to, room) - 1]++;
        }
    }
    return totals;
}

static int32_t doors_that_fit(const struct door_totals *totals, int32_t room_count, int32_t columns)
{
    if (columns == 1)
        return totals->spans[1];
    int32_t count = totals->spans[1] + totals->spans[columns];
    for (int32_t row_start = columns; row_start < room_count; row_start += columns)
        count -= totals->links[row_start];
    return count;
}

/* Of equals, the widest. If `whole`, the last row must be full. */
static int32_t best_columns(const struct door_totals *totals, int32_t room_count, bool whole)
{
    int32_t best = room_count;
    int32_t most = doors_that_fit(totals, room_count, best);
    for (int32_t columns = room_count - 1; columns > 1; columns--) {
        if (!totals->spans[columns] || (whole && room_count % columns))
            continue;
        int32_t fitting = doors_that_fit(totals, room_count, columns);
        if (fitting > most) {
            best = columns;
            most = fitting;
        }
    }
    return best;
}

/* The grid's width, or 0 after a fault that makes the single doors not worth listing. */
static int32_t find_columns(const struct room_file *file, const struct door_totals *totals,
                            struct faults *faults)
{
    if (totals->odd_room && totals->widest_door < DIRECTION_COUNT) {
        fault_add(faults, file->source, file->records[totals->odd_room - 1].door_line,
                  "room %d has a door to itself or to room 0; doors must be the numbers of other "
                  "rooms, not directions (0 to 3) as in another format",
                  totals->odd_room);
        return 0;
    }
    int32_t columns = best_columns(totals, file->room_count, true);
    int32_t ragged = best_columns(totals, file->room_count, false);
    /* One door and its way back may be a slip; more than that is the shape that was meant. */
    if (ragged == columns || totals->spans[ragged] <= 2)
        return columns;
    fault_add(faults, file->source, file->records[file->room_count - 1].line,
              "the doors make rows of %d rooms, but %d rooms do not fill a rectangle that wide",
              ragged, file->room_count);
    return 0;
}

static enum direction direction_between(int32_t columns, int32_t from, int32_t to)
{
    if (abs(to - from) == columns)
        return to < from ? NORTH : SOUTH;
    if (abs(to - from) == 1 && MAX(to, from) % columns)
        return to < from ? WEST : EAST;
    return NO_DIRECTION;
}

static void add_exits(const struct room_file *file, struct rooms *rooms, int32_t room,
                      struct faults *faults)
{
    const struct room_record *record = &file->records[room];
    int32_t numbers[DIRECTION_COUNT] = {0};
    for (int i = 0; i < file->door_counts[room]; i++) {
        int32_t to = record->doors[i];
        enum direction direction = direction_between(rooms->columns, room, to - 1);
        if (!is_room(file, to))
            room_file_blame_door(file, faults, room, i);
        else if (to == room + 1)
            fault_add(faults, file->source, record->door_line, "room %d has a door to itself", to);
        else if (direction == NO_DIRECTION)
            fault_add(faults, file->source, record->door_line,
                      "room %d has a door to room %d, which is not beside it in the %d x %d grid "
                      "that the doors fit best",
                      room + 1, to, rooms->count / rooms->columns, rooms->columns);
        else
            numbers[direction] = to;
    }
    /* In the order of their names, which spares rooms_finish() from sorting them. */
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (numbers[direction])
            rooms_add_exit(rooms, room, direction, numbers[direction] - 1, 0);
}

bool room_file_add_exits(const struct room_file *file, struct rooms *rooms, struct faults *faults)
{
    size_t earlier_faults = faults->count;
    struct door_totals totals = count_doors(file);
    rooms->columns = find_columns(file, &totals, faults);
    free(totals.spans);
    free(totals.links);
    for (int32_t room = 0; rooms->columns && room < file->room_count; room++)
        add_exits(file, rooms, room, faults);
    return faults->count == earlier_faults;
}
