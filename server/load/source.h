/* One of the files that a world is read from. */
#pragma once

#include <stddef.h>

struct source {
    const char *name;
    const char *bytes;
    size_t length;
};
