/* Word wrap for a telnet screen. */
#pragma once

#include "common/buffer.h"

/* Adds each line of `text`, ended by CR LF and broken at spaces to fit `width` (0: no limit). */
void wrap_lines(struct buffer *out, const char *text, size_t length, size_t width);
