#include "client/window/files.h"

#include <string.h>

#include "common/embedded.h"

extern const struct embedded_file window_files[];

SDL_RWops *files_open(const char *name, const char *extension)
{
    size_t length = strlen(name);
    for (const struct embedded_file *file = window_files; file->name; file++)
        if (strncmp(file->name, name, length) == 0 && strcmp(file->name + length, extension) == 0)
            return SDL_RWFromConstMem(file->bytes, (int)file->length);
    return NULL;
}
