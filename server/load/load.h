/* Reads and checks a world: a room file, a manifest, a .ber or a .maze. */
#pragma once

#include "common/buffer.h"
#include "load/source.h"
#include "sim/world.h"

/* Each returns NULL for a bad world, having added a line "FILE:LINE: the cause\n" to `faults` for
 * each fault. Programs print those after a line "Error". Both are safe on any thread.
 *
 * `previous` may be NULL, and matters only if it turns out to be the same world. Written rooms then
 * keep the numbers that their keys had, and new ones are numbered after all of its own. Its own
 * kinds of portable thing that the files no longer have are kept, as `retired`. */
struct world *load_world_file(const char *path, const struct world *previous,
                              struct buffer *faults);
/* Also looks for what the checker warns of, which takes longer, unless `warnings` is NULL. */
struct world *load_world_file_with_warnings(const char *path, const struct world *previous,
                                            struct buffer *faults, struct buffer *warnings);
/* From files that are in memory. The first names the others. */
struct world *load_world_sources(const struct source *sources, size_t count,
                                 const struct world *previous, struct buffer *faults);

/* Is `old`, of another version, a kind of portable thing that this one lacks? If so the second adds
 * it as `retired`, up to a limit, to a world that is not shared yet. */
bool load_has_dropped(const struct world *world, const struct kind *old);
void load_retire_kind(struct world *world, const struct kind *old);

/* What `files_digest` would be for the world at `path`, if it still names the same other files as
 * it did. `names` are its earlier `file_names`. False if one cannot be read. */
bool load_files_digest(const char *path, const char *const *names, size_t count,
                       char digest[WORLD_DIGEST_SIZE]);

/* Adds the stage of a board from its `drawing`, checked as a file would be. `game` is the name of
 * its rules. NULL after a fault. */
struct stage *load_board(struct world *world, const char *game, const char *name,
                         const char *drawing, struct buffer *faults);

/* `rookeryd --generate`: prints a winnable room file and returns the exit status. */
int load_generate(const char *shape, uint64_t seed);
