/* `rookeryd --check`. It stands above the loader and the commands, since it plays what it prints.
 */
#pragma once

#include "common/buffer.h"
#include "sim/world.h"

/* Prints its findings and returns the exit status. */
int check_world(const char *path, bool json);
/* Types the lines into a new game, as a new player who pauses so many seconds before each. True if
 * the game says "You win". */
bool check_walkthrough(struct world *world, const char *lines, int pause);
