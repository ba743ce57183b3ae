/* What the targets for world files share. */
#pragma once

#include "common/buffer.h"
#include "sim/world.h"

/* Takes what a loader gave, and frees it: a refusal must say why, and a world must be playable. */
void try_world(struct world *world, struct buffer *faults);
/* Loads the bytes as the file `name`, beside the files of world/, and tries the result. */
void try_world_file(const char *name, const uint8_t *data, size_t size);
