/* The log: one timed line per call on standard error, cleaned so that users' text stays text. */
#pragma once

#include "common/buffer.h"

PRINTF_LIKE(1) void log_line(const char *format, ...);
