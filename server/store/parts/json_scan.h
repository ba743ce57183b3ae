/* Scans JSON a token at a time, for the parts that have millions of values, where jansson's
 * allocation for each would be most of the work. It takes only what common/json_text.h writes for
 * counts and clean text: no spaces, no signs or fractions, and no escapes but \" and \\.
 *
 * Each moves `*at`, in a text that ends with a NUL, past what it scans; or returns false. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

static inline bool json_scan_mark(const char **at, char mark)
{
    if (**at != mark)
        return false;
    ++*at;
    return true;
}

bool json_scan_null(const char **at);
/* From 1 to 999,999,999. */
bool json_scan_count(const char **at, int32_t *count);
/* Replaces what `text` held. */
bool json_scan_string(const char **at, struct buffer *text);
