#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "common/buffer.h"

/* Adds the file to `bytes`, and returns 0 or an errno. It stops a little past `most` bytes, so a
 * file that is too large shows in the length, and an endless one does no harm. */
int file_read(const char *path, size_t most, struct buffer *bytes);
/* Makes each missing folder on the way to the file. Sets errno on failure. */
bool file_make_folders_for(const char *path, mode_t mode);
/* For free(). Links are not followed, so the file keeps the name that it was given. */
char *file_absolute_path(const char *path);
