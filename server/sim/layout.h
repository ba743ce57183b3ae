/* Finds places on a map for rooms that were written without any. */
#pragma once

#include "sim/rooms.h"

/* For rooms_finish(): a position for each room, as one block. No two rooms of a zone share one.
 * Pinned rooms are where they ask to be, unless an earlier one is there. In a zone with none, the
 * first room is at 0, 0, 0, and the rest may lie on any side of it. */
struct position *layout_rooms(const struct rooms *rooms);

static inline struct position room_position(const struct rooms *rooms, int32_t room)
{
    if (rooms->columns)
        return (struct position){room / rooms->columns, room % rooms->columns, 0};
    return rooms->positions[room];
}

/* One step by an exit of that name: all zero unless it is a compass point, up or down. */
struct position exit_step(int32_t name);

static inline struct position position_after(struct position start, struct position step,
                                             int32_t steps)
{
    return (struct position){start.row + step.row * steps, start.column + step.column * steps,
                             start.floor + step.floor * steps};
}

/* How many steps a compass exit spans, if it leads straight its own way on one floor of one zone.
 * Otherwise 0: a map cannot show it as a line. */
int32_t exit_span(const struct rooms *rooms, const struct exit *exit);
