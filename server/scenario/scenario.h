/* Scenarios: short games written as text, which docs/scenarios.md describes. */
#pragma once

#include <stdbool.h>

/* Runs each in the files and folders twice: once in memory, and once reloading the game from SQLite
 * after every step. A scenario's `world` is found from `root`, or if that is NULL from its own
 * folder. Prints what went wrong, and with `show` all that was seen. Returns the exit status. */
int scenarios_run(char *const *paths, int count, const char *root, bool show);
