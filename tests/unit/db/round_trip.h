/* Changes the toy game, and compares it with what the store reads back. */
#pragma once

#include "tests/unit/db/toy.h"

/* Too large for one slice of a copy. */
struct toy open_large_game(void);
void change_something(struct toy *toy, struct random *dice);
/* It frees `loaded`. */
void assert_same_game(struct toy *toy, struct sim *loaded);
void assert_stored(struct toy *toy);
void assert_saved_as(struct toy *toy, const char *name);
