/* A block is some rooms of one zone that are joined by two-way compass exits. It is laid out flat,
 * by itself, and is then moved into its zone whole. */
#pragma once

#include "sim/layout.h"
#include "sim/layout/position_table.h"

/* Stretching and looking for space are paid for from an allowance, to which each room adds. So a
 * small world gets all the care that it needs, and no world takes more than linear time. */
enum { FIRST_EFFORT = 500000, EFFORT_PER_ROOM = 12 };

enum room_progress { ROOM_WAITING, ROOM_IN_BLOCK, ROOM_SETTLED };

/* The block in hand. Its arrays are as long as the world, and serve each block in turn. */
struct block {
    const struct rooms *rooms;
    struct position *positions; /* by room */
    uint8_t *progress;          /* by room */
    int32_t *members;
    int32_t member_count;
    int64_t effort; /* what is left of the allowance */

    /* Private. */
    struct position_table occupants;
    struct block_room *states;
    struct move *moves;
    size_t move_count, move_capacity;
    uint32_t push_count;
};

void block_init(struct block *block, const struct rooms *rooms, struct position *positions);
void block_free(struct block *block);
/* Gathers and lays out the block of a waiting room. The caller must settle all its members. */
void block_build(struct block *block, int32_t first);

/* Is it one of the standard twelve, with an opposite that leads back? */
bool exit_is_mirrored(const struct rooms *rooms, const struct exit *exit);
