/* Reads and checks a world: a room file, a manifest, a .ber or a .maze. */
#pragma once

#include "sim/world.h"

/* Each returns NULL for a bad world, having added a line "FILE:LINE: the cause\n" to `faults` for
 * each fault. Programs print those after a line "Error". */
struct world *load_world_file(const char *path, struct buffer *faults);
/* From the copy in a save, touching no file. */
struct world *load_world_sources(const struct source *sources, size_t count, struct buffer *faults);

/* `rookeryd --check`: prints its findings and returns the exit status. */
int load_check(const char *path, bool json);
/* `rookeryd --generate`: prints a winnable room file and returns the exit status. */
int load_generate(const char *shape, uint64_t seed);
