#include "common/file_batch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/buffer.h"
#include "common/memory.h"

struct batch_file {
    char *path;
    char *draft; /* NULL once it has been moved */
};

bool file_batch_add(struct file_batch *batch, const char *path, const char *bytes, size_t length)
{
    struct buffer draft = {0};
    buffer_add(&draft, path, (size_t)(basename(path) - path));
    buffer_format(&draft, ".draft-%d-%zu", (int)getpid(), batch->count);
    FILE *file = fopen(buffer_text(&draft), "wxe");
    if (!file) {
        buffer_free(&draft);
        return false;
    }
    batch->files = memory_grow(batch->files, batch->count, &batch->capacity, sizeof *batch->files);
    batch->files[batch->count++] = (struct batch_file){memory_copy_text(path), draft.data};
    bool written = fwrite(bytes, 1, length, file) == length && !fflush(file);
    /* With all of them on their way to the disk at once, the syncs have little to wait for. */
    sync_file_range(fileno(file), 0, 0, SYNC_FILE_RANGE_WRITE);
    return !fclose(file) && written;
}

static bool sync_draft(const char *draft)
{
    int file = open(draft, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool synced = !fdatasync(file);
    return !close(file) && synced;
}

const char *file_batch_commit(struct file_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (!sync_draft(batch->files[i].draft))
            return batch->files[i].path;
    for (size_t i = 0; i < batch->count; i++) {
        struct batch_file *file = &batch->files[i];
        if (rename(file->draft, file->path))
            return file->path;
        free(file->draft);
        file->draft = NULL;
    }
    return NULL;
}

void file_batch_free(struct file_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->files[i].draft)
            unlink(batch->files[i].draft);
        free(batch->files[i].draft);
        free(batch->files[i].path);
    }
    free(batch->files);
    *batch = (struct file_batch){0};
}
