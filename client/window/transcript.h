/* The lines that the server has sent, and their layout in rows. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

enum { TRANSCRIPT_LINES = 2000, TRANSCRIPT_LINE_BYTES = 8192 };

/* Zeroed, it is empty. */
struct transcript {
    struct transcript_line {
        char *text; /* with its colour sequences */
        uint64_t arrived_at;
        bool unwrapped; /* part of a drawing, so it is cut at the edge */
    } lines[TRANSCRIPT_LINES];
    size_t added;
    size_t columns; /* of the last layout */
    size_t scroll;  /* rows hidden below the view */
};

/* A view that is scrolled back stays on the same text. */
struct transcript_line *transcript_add(struct transcript *transcript, const char *text,
                                       uint64_t now);
/* Fills `out` with up to `rows` rows, each ended by CR LF, of the lines that arrived at `since` or
 * later, and returns their number. It starts with the colours that the first row inherits. */
size_t transcript_lay_out(struct transcript *transcript, struct buffer *out, size_t columns,
                          size_t rows, uint64_t since);
/* When the oldest line that arrived at `since` or later did, or 0 if none has. */
uint64_t transcript_first_arrival(const struct transcript *transcript, uint64_t since);
void transcript_free(struct transcript *transcript);
