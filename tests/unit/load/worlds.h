/* Loads worlds from text, for the loader's tests. */
#pragma once

#include "games/adventure/adventure.h"
#include "games/adventure/solver/deal.h"
#include "games/adventure/solver/solve.h"
#include "load/load.h"
#include "tests/unit/unit.h"

/* From rooms.txt and, unless it is NULL, world.yaml. NULL for a bad world. */
struct world *try_world(const char *rooms, const char *manifest, struct buffer *faults);
/* These fail the test if the world is bad, or is not, or its faults lack `expected`. */
struct world *good_world(const char *rooms, const char *manifest);
void assert_refused(const char *rooms, const char *manifest, const char *expected);

/* The same three for a manifest, world.yaml, with the files that it names. Each of those follows a
 * line such as "=== cellar.yaml". `previous` may be NULL. */
struct world *try_files(const char *text, const struct world *previous, struct buffer *faults);
struct world *good_files(const char *text, const struct world *previous);
void assert_files_refused(const char *text, const char *expected);

/* The room with that key, which must exist. */
int32_t room_called(const struct world *world, const char *key);

/* A room file from each room's doors, parted by "|": "2|1,3|2". Room 7 is called "R7", and its
 * number is on line 5 * 7 - 3. Valid until the next call. */
const char *rooms_with_doors(const char *doors);

/* Deals a round, fails the test unless its route wins, and returns the objects to be freed. */
struct dealt *deal_and_win(const struct world *world, struct random *random, size_t *count);

/* Adds the path of a file in the source tree to `path`, and returns it. */
const char *source_path(struct buffer *path, const char *relative);
/* A file of the source tree, or NULL if there is none. Free the result. */
char *read_text(const char *relative);
