/* What the targets for other MUDs' areas share. */
#pragma once

#include "convert/records.h"

/* Has `read` read the bytes as one file. */
void read_area_file(struct old_world *model, const char *bytes, size_t size,
                    void (*read)(struct scanner *scanner));
/* Frees the world that was read: a refusal must say why, and anything else must convert and load.
 */
void try_converting(struct old_world *model);
