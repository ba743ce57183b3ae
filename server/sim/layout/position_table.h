/* Finds what is at a position. The positions in use are too scattered for an array. */
#pragma once

#include "sim/rooms.h"

/* A zeroed table is empty. */
struct position_table {
    struct position_slot *slots;
    size_t count, capacity;
};

/* NO_ROOM if nothing is there. */
int32_t position_table_get(const struct position_table *table, int32_t zone, struct position at);
/* NO_ROOM empties the position. */
void position_table_set(struct position_table *table, int32_t zone, struct position at,
                        int32_t room);
/* Leaves it empty and ready for use. */
void position_table_free(struct position_table *table);
