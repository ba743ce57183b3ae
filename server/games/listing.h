/* A line of a report that names a few of something, and counts the rest. */
#pragma once

#include "common/buffer.h"

/* A zeroed one is empty. */
struct listing {
    struct buffer names;
    size_t count;
};

PRINTF_LIKE(2) void listing_add(struct listing *listing, const char *format, ...);
/* Adds "Rooms added: A, B and 3 more." as a line, unless it is empty; and frees it. */
void listing_finish(struct listing *listing, const char *heading, struct buffer *out);
