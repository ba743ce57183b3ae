/* Writes several files so that none is put in place until all have been written. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is empty. */
struct file_batch {
    struct batch_file *files;
    size_t count, capacity;
};

/* Writes the bytes to a hidden file beside `path`. False, with errno, on failure. */
bool file_batch_add(struct file_batch *batch, const char *path, const char *bytes, size_t length);
/* Syncs them, and moves each to its path, in order, replacing what is there. Returns NULL, or with
 * errno the path that failed. */
const char *file_batch_commit(struct file_batch *batch);
/* Removes any that were not moved. */
void file_batch_free(struct file_batch *batch);
