/* What `--check` says about a sound adventure. */
#pragma once

#include <jansson.h>

#include "games/adventure/solver/deal.h"
#include "sim/search.h"

/* The lines are typed so many seconds apart. */
typedef bool walkthrough_test(const struct world *world, const char *lines, int pause);

/* Adds whole lines to `text`, and to `json` whichever of the keys rooms, winnable, walkthrough and
 * route apply. A walkthrough of puzzles is given only if it `wins`, which may be NULL. */
void report_adventure(const struct world *world, walkthrough_test *wins, struct buffer *text,
                      json_t *json);
/* Adds the map with its legend, and a line for what is too large to draw. */
void report_map(const struct stage *stage, const struct dealt *objects, size_t count,
                struct buffer *text);
/* Adds the lines that a player types to win by a route from solve(). */
void report_walkthrough(const struct stage *stage, const struct dealt *objects, size_t count,
                        const struct route *route, struct buffer *lines);
/* An array with a string for each line. */
json_t *report_lines_as_json(struct buffer *text);
