/* Writes JSON values as the YAML that a person would write. */
#pragma once

#include <jansson.h>

#include "common/buffer.h"

/* Adds one document. Keys keep their order, what is short goes on one line, long prose is folded,
 * and every text reads back exactly. The same value always gives the same bytes. */
void yaml_write(json_t *value, struct buffer *out);
