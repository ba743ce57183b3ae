/* Makes up a winnable room file. */
#pragma once

#include "common/buffer.h"

void generate_room_file(struct buffer *out, int32_t rows, int32_t columns, uint64_t seed);
