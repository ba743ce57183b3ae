/* Tells a host how one version of a world differs from another. */
#pragma once

#include "sim/world.h"

/* Adds a line for each sort of difference. `matches` is from rooms_match(), or NULL for a tile
 * game.
 */
void world_summarise_change(const struct world *from, const struct world *to,
                            const int32_t *matches, struct buffer *out);

/* Names a few of something, and counts the rest. Start with `struct listing listing = {0}`. */
struct listing {
    struct buffer names;
    size_t count;
};

PRINTF_LIKE(2) void listing_add(struct listing *listing, const char *format, ...);
/* Adds "Rooms added: A, B and 3 more." as a line, unless it is empty; and frees it. */
void listing_finish(struct listing *listing, const char *heading, struct buffer *out);
