/* The log: one timed line per call on standard error, cleaned so that users' text stays text.
 *
 * No call waits for a reader, so a terminal stopped by Ctrl-S or a pipe that nobody reads holds
 * nothing up. Lines wait in memory meanwhile; past a limit they are dropped, and counted in the
 * log. Any thread may call these. */
#pragma once

#include "common/buffer.h"

PRINTF_LIKE(1) void log_line(const char *format, ...);
/* To standard output, as it is, and likewise without waiting. */
void log_print(const char *text);
/* Waits up to a second for all to be written. Exit does this by itself, but exec does not. */
void log_flush(void);
