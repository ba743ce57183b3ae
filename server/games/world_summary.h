/* Tells a host how one version of a world differs from another. */
#pragma once

#include "sim/world.h"

/* Adds a line for each sort of difference. `matches` is from rooms_match(); NULL for a board. */
void world_summarise_change(const struct world *from, const struct world *to,
                            const int32_t *matches, struct buffer *out);
