/* How a server's restart ended, for the command that asked for it and is waiting.
 *
 * It passes through a named pipe, PATH-restart, rather than the database at PATH, because during an
 * upgrade the old server and the new command read different formats. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* Before asking for the restart. Returns a descriptor, or -1 with a `fault`. */
int restart_outcome_open(const char *path, struct buffer *fault);
/* True once the new program is serving. */
bool restart_outcome_wait(int outcome, struct buffer *fault);
void restart_outcome_close(int outcome, const char *path);

/* In the server. `why` is NULL for success. If nobody is waiting, this does nothing. */
void restart_outcome_tell(const char *path, const char *why);
