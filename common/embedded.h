/* Files built into a program by embed.py. A table ends with an entry whose name is NULL. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name;
    const char *bytes; /* followed by a NUL that `length` does not count */
    size_t length;
};
