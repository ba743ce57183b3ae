/* What a room file says, before a manifest gives its count columns their meaning. */
#pragma once

#include "load/reading.h"

enum count_line { PLAYER_COUNTS, THING_COUNTS, COUNT_LINES };

struct room_record {
    uint32_t line; /* of its number; 0 until it is read */
    uint32_t door_line;
    int32_t doors[DIRECTION_COUNT]; /* room numbers as written, in no order */
};

/* A count that is not zero. */
struct column_count {
    int32_t room, count;
    uint32_t line;
    uint8_t count_line, column;
};

struct room_file {
    const struct source *source;
    int32_t room_count;
    struct room_record *records; /* per room */
    uint8_t *door_counts;        /* per room */
    struct column_count *counts;
    size_t count_total, count_capacity;
};

/* Reads `file->source`, and gives the stage its rooms, with their names. Returns false after adding
 * faults; free the file either way. */
bool room_file_read(struct room_file *file, struct reading *reading, struct stage *stage);
void room_file_free(struct room_file *file);
/* Adds the fault that one of a room's doors leads to no room. */
void room_file_blame_door(const struct room_file *file, struct faults *faults, int32_t room,
                          int door);
/* Works out the rectangle from the doors, and adds the exits. Returns false after adding faults. */
bool room_file_add_exits(const struct room_file *file, struct rooms *rooms, struct faults *faults);
