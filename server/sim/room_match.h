/* Which rooms of one version of a world are which in the next. */
#pragma once

#include "sim/rooms.h"

/* For each old room, the new one or NO_ROOM; for free(). Written rooms match by key. Where either
 * version is a room file, whose keys are only numbers, they match by name if that is unique in
 * both, and else by key. */
int32_t *rooms_match(const struct rooms *old, const struct rooms *new);
