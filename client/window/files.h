/* The sprites and sounds that are built into the program. */
#pragma once

#include <SDL.h>

/* NULL if there is no file `name` + `extension`. */
SDL_RWops *files_open(const char *name, const char *extension);
