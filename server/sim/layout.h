/* Finds places on a map for rooms that were written without any. */
#pragma once

#include "sim/rooms.h"

/* For rooms_finish(): a position for each room, as one block. No two rooms of a zone share one. */
struct position *layout_rooms(const struct rooms *rooms);

static inline struct position room_position(const struct rooms *rooms, int32_t room)
{
    if (rooms->columns)
        return (struct position){room / rooms->columns, room % rooms->columns, 0};
    return rooms->positions[room];
}
