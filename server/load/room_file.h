/* What a room file says, before a manifest gives its count columns their meaning. */
#pragma once

#include "load/reading.h"

enum { MOST_ROOMS = 4000000, LONGEST_ROOM_NAME = 200 };
enum count_line { PLAYER_COUNTS, THING_COUNTS, COUNT_LINES };

struct room_record {
    uint32_t line; /* of its number; 0 until it is read */
    uint32_t door_line;
    int32_t doors[DIRECTION_COUNT]; /* room numbers as written, in no order */
};

/* A count that is not zero. */
struct tally {
    int32_t cell, count;
    uint32_t line;
    uint8_t count_line, column;
};

struct room_file {
    struct source source;
    int32_t room_count;
    struct room_record *rooms; /* per cell */
    uint8_t *door_counts;      /* per cell */
    const char **names;        /* per cell, kept with the world */
    struct tally *tallies;
    size_t tally_count, tally_capacity;
};

/* Reads `file->source`. Returns false after adding faults; free the file either way. */
bool room_file_read(struct room_file *file, struct reading *reading);
void room_file_free(struct room_file *file);
/* Adds the fault that one of a cell's doors leads to no room. */
void room_file_blame_door(const struct room_file *file, struct faults *faults, int32_t cell,
                          int door);
/* Works out the grid from the doors, and adds the adventure's stage; or adds faults: NULL. */
struct stage *room_file_add_stage(const struct room_file *file, struct reading *reading);
