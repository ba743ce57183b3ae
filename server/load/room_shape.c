/* Lays a room file's rooms out as the rectangle that its doors fit best. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/adventure.h"
#include "load/room_file.h"

struct census {
    int32_t *spans;      /* doors, by the difference between their two rooms' numbers */
    uint8_t *links;      /* doors between each cell and the one before it */
    int32_t widest_door; /* the highest room number that any door names */
    int32_t odd_room;    /* the first with a door to room 0 or to itself, or 0 */
};

static bool is_room(const struct room_file *file, int32_t room)
{
    return room >= 1 && room <= file->room_count;
}

static struct census count_doors(const struct room_file *file)
{
    size_t count = (size_t)file->room_count;
    struct census census = {.spans = memory_new(count + 1, sizeof(int32_t)),
                            .links = memory_new(count, 1)};
    for (int32_t room = 1; room <= file->room_count; room++) {
        for (int i = 0; i < file->door_counts[room - 1]; i++) {
            int32_t to = file->rooms[room - 1].doors[i];
            census.widest_door = MAX(census.widest_door, to);
            if (!census.odd_room && (!to || to == room))
                census.odd_room = room;
            if (!is_room(file, to))
                continue;
            census.spans[abs(to - room)]++;
            if (abs(to - room) == 1)
                census.links[MAX(to, room) - 1]++;
        }
    }
    return census;
}

static int32_t doors_that_fit(const struct census *census, int32_t room_count, int32_t columns)
{
    if (columns == 1)
        return census->spans[1];
    int32_t count = census->spans[1] + census->spans[columns];
    for (int32_t row_start = columns; row_start < room_count; row_start += columns)
        count -= census->links[row_start];
    return count;
}

/* Of equals, the widest. If `whole`, the last row must be full. */
static int32_t best_columns(const struct census *census, int32_t room_count, bool whole)
{
    int32_t best = room_count;
    int32_t most = doors_that_fit(census, room_count, best);
    for (int32_t columns = room_count - 1; columns > 1; columns--) {
        if (!census->spans[columns] || (whole && room_count % columns))
            continue;
        int32_t fitting = doors_that_fit(census, room_count, columns);
        if (fitting > most) {
            best = columns;
            most = fitting;
        }
    }
    return best;
}

/* The grid's width, or 0 after a fault that makes the single doors not worth listing. */
static int32_t find_columns(const struct room_file *file, const struct census *census,
                            struct faults *faults)
{
    if (census->odd_room && census->widest_door < DIRECTION_COUNT) {
        fault_add(faults, &file->source, file->rooms[census->odd_room - 1].door_line,
                  "room %d has a door to itself or to room 0; doors must be the numbers of other "
                  "rooms, not directions (0 to 3) as in another format",
                  census->odd_room);
        return 0;
    }
    int32_t columns = best_columns(census, file->room_count, true);
    int32_t ragged = best_columns(census, file->room_count, false);
    /* One door and its way back may be a slip; more than that is the shape that was meant. */
    if (ragged == columns || census->spans[ragged] <= 2)
        return columns;
    fault_add(faults, &file->source, file->rooms[file->room_count - 1].line,
              "the doors make rows of %d rooms, but %d rooms do not fill a rectangle that wide",
              ragged, file->room_count);
    return 0;
}

static enum direction direction_between(const struct grid *grid, int32_t from, int32_t to)
{
    if (abs(to - from) == grid->columns)
        return to < from ? NORTH : SOUTH;
    if (abs(to - from) == 1 && MAX(to, from) % grid->columns)
        return to < from ? WEST : EAST;
    return NO_DIRECTION;
}

static void open_doors(const struct room_file *file, struct grid *grid, int32_t cell,
                       struct faults *faults)
{
    const struct room_record *record = &file->rooms[cell];
    for (int i = 0; i < file->door_counts[cell]; i++) {
        int32_t to = record->doors[i];
        enum direction direction = direction_between(grid, cell, to - 1);
        if (!is_room(file, to))
            room_file_blame_door(file, faults, cell, i);
        else if (to == cell + 1)
            fault_add(faults, &file->source, record->door_line, "room %d has a door to itself", to);
        else if (direction == NO_DIRECTION)
            fault_add(faults, &file->source, record->door_line,
                      "room %d has a door to room %d, which is not beside it in the %d x %d grid "
                      "that the doors fit best",
                      cell + 1, to, grid->rows, grid->columns);
        else
            grid->exits[cell] |= 1 << direction;
    }
}

struct stage *room_file_add_stage(const struct room_file *file, struct reading *reading)
{
    struct census census = count_doors(file);
    int32_t columns = find_columns(file, &census, &reading->faults);
    free(census.spans);
    free(census.links);
    if (!columns)
        return NULL;
    struct stage *stage = world_add_stage(reading->world, adventure_rules.name, &adventure_rules,
                                          file->room_count / columns, columns);
    stage->room_names = file->names;
    size_t earlier_faults = reading->faults.count;
    for (int32_t cell = 0; cell < file->room_count; cell++)
        open_doors(file, &stage->grid, cell, &reading->faults);
    return reading->faults.count == earlier_faults ? stage : NULL;
}
