/* What is wrong with a world's files: a line "FILE:LINE: the cause" for each fault. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"
#include "load/source.h"

enum { MOST_FAULTS_SHOWN = 20 };
/* How the line begins that stands for all the rest. */
#define MORE_FAULTS "there is more; only the first"

struct faults {
    struct buffer *text;
    const char *directory; /* put before each source's name, with its last slash; may be NULL */
    size_t count;          /* those not shown too */
    /* If set, it is given each fault that would be shown, and `text` is unused. */
    void (*hear)(void *context, const char *file, size_t line, const char *cause);
    void *context;
    struct name_index *ignored_files; /* or NULL; freed with the manifest */
};

/* Lines count from 1; 0 is the file as a whole. The cause may quote the file: it is cleaned, and
 * cut if long. After MOST_FAULTS_SHOWN, one line says that there are more, and the rest are
 * counted. */
PRINTF_LIKE(4)
void fault_add(struct faults *faults, const struct source *source, size_t line, const char *format,
               ...);

/* From now on, nothing is said of that file. */
void faults_ignore_file(struct faults *faults, const char *name);

/* Where something was written. */
struct origin {
    const struct source *source;
    size_t line;
};

PRINTF_LIKE(3) void fault_at(struct faults *faults, struct origin origin, const char *format, ...);

/* For a fault at `here` that points to `there`: "on line 3", and the file if that is another. The
 * macro's result lasts until the end of the block. */
enum { ORIGIN_LABEL_SIZE = 160 };
const char *origin_label(struct origin there, struct origin here, char space[ORIGIN_LABEL_SIZE]);
#define ORIGIN_LABEL(there, here) origin_label(there, here, (char[ORIGIN_LABEL_SIZE]){0})

/* True once nothing more would be shown, so that a reader can stop early. */
static inline bool faults_are_full(const struct faults *faults)
{
    return faults->count > MOST_FAULTS_SHOWN;
}
