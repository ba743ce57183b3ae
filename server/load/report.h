/* What `--check` says about a sound adventure. */
#pragma once

#include <jansson.h>

#include "games/adventure/plan/plan.h"

/* Adds whole lines to `text`, and the keys winnable and route to `json`. */
void report_adventure(const struct world *world, struct buffer *text, json_t *json);
/* Adds the map with its legend, or a line saying that it is too large. */
void report_map(const struct stage *stage, const struct piece *pieces, size_t count,
                struct buffer *text);
