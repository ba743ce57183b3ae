#pragma once

#include "common/buffer.h"

/* Adds the file to `bytes`, and returns 0 or an errno. It stops a little past `most` bytes, so a
 * file that is too large shows in the length, and an endless one does no harm. */
int file_read(const char *path, size_t most, struct buffer *bytes);
/* For free(). Links are not followed, so the file keeps the name that it was given. */
char *file_absolute_path(const char *path);
