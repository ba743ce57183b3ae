/* Where the player's own games and command history are kept. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* Fills an empty `path` with the directory, ending in a slash, and makes it if need be.
 * On failure `path` is what could not be made, and errno says why. */
bool data_directory(struct buffer *path);
