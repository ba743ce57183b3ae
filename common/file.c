#include "common/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/memory.h"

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

bool file_make_folders_for(const char *path, mode_t mode)
{
    char *folder = memory_copy_text(path);
    bool made = true;
    for (char *slash = folder; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = !mkdir(folder, mode) || errno == EEXIST;
        *slash = '/';
    }
    free(folder);
    return made;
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
