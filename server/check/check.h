/* `rookeryd --check`. It stands above the loader and the commands, since it plays what it prints.
 */
#pragma once

#include "common/buffer.h"
#include "sim/world.h"

/* Prints its findings and returns the exit status. `walkthrough` is a builder's file, or NULL. */
int check_world(const char *path, const char *walkthrough, bool json);
/* Types the lines into a new game, as a new player who pauses so many seconds before each. True if
 * the game says "You win". */
bool check_walkthrough(const struct world *world, const char *lines, int pause);
/* The same for a builder's own lines, among which may be comments, and "wait SECONDS" to run the
 * clock. Adds what scripts report, and the last replies, to `ending`. */
bool check_builders_walkthrough(struct world *world, const char *lines, struct buffer *ending);
/* Adds a line for each handler of a verb that nobody could type. */
void check_script_verbs(const struct world *world, struct buffer *warnings);
/* The same with no pauses, noting the room in which each line is typed. Returns how many were. */
size_t check_walkthrough_rooms(struct world *world, const char *lines, int32_t *rooms);
