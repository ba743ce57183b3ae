/* The lines of a room file, less their comments and padding, and the numbers in them. */
#pragma once

#include <stdint.h>

#include "load/lines.h"

enum { MOST_NUMBERS_IN_LINE = 64 };

struct numbers {
    int32_t values[MOST_NUMBERS_IN_LINE]; /* BLANK_NUMBER between two commas */
    size_t count;
};

enum { BLANK_NUMBER = -1 };

/* Which lines with nothing in them are passed over. */
enum skipping { SKIP_COMMENTS, SKIP_NOTHING, SKIP_ALL_EMPTY, SKIPPING_COUNT };

/* Like lines_next(), with `text` and `length` cut down to what the line says. */
bool room_line_next(struct lines *lines, enum skipping skipping);
/* False unless the line is a list of whole numbers, perhaps an empty one. */
bool room_line_numbers(const struct lines *lines, struct numbers *numbers);
/* After a room's number: moves `lines` to just before its doors and returns the way to read on. The
 * name may be missing or be a number, and an empty line may or may not stand for an empty list, so
 * where there is doubt this takes the reading after which the next room starts. */
enum skipping room_line_find_lists(struct lines *lines, int32_t room, int32_t room_count,
                                   struct lines *name);
