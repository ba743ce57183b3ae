/* Small worlds full of puzzles, most of them nonsense. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

struct random_world {
    struct buffer manifest; /* it ends with its rules, so that another can be added */
    struct buffer lines;    /* all that is worth typing in it, a line each */
};

/* With `is_chancy`, it may have chance, timers and flags that last. */
struct random_world random_world_new(uint64_t seed, bool is_chancy);
void random_world_free(struct random_world *world);
