#include "common/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 18 };

int file_read(const char *path, size_t most, struct buffer *bytes)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return errno;
    while (!feof(file) && !ferror(file) && bytes->length <= most) {
        buffer_reserve(bytes, READ_SIZE);
        bytes->length += fread(bytes->data + bytes->length, 1, READ_SIZE, file);
    }
    int error = ferror(file) ? errno : 0;
    (void)fclose(file);
    return error;
}

char *file_absolute_path(const char *path)
{
    struct buffer absolute = {0};
    char *directory = *path == '/' ? NULL : getcwd(NULL, 0);
    if (directory)
        buffer_format(&absolute, "%s/", directory);
    free(directory);
    buffer_add_text(&absolute, path);
    return buffer_text(&absolute);
}
