/* What a server may do to the player's screen: print, colour and, in key mode, move the cursor. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

struct filter {
    bool colour;
    bool screen; /* line ends, cursor movement, erasing, bold and reverse pass too */
};

/* Adds what is harmless of `bytes`, and returns how many it used: the rest is the start of a
 * character or of a sequence, to be offered again with what follows. */
size_t filter_add(struct buffer *out, struct filter filter, const char *bytes, size_t length);
/* How many bytes at the end are an unfinished UTF-8 character. */
size_t filter_unfinished_length(const char *bytes, size_t length);
