/* Walks a source's lines. A source is valid UTF-8 with no NUL, CR or byte-order mark in it. */
#pragma once

#include <stdbool.h>
#include <string.h>

#include "load/source.h"

/* Start with `struct lines lines = {.source = source}`. Copy it to look ahead. */
struct lines {
    const struct source *source;
    const char *text; /* the current line, without its line end; not terminated */
    size_t length;
    size_t number; /* from 1 */
    size_t next_offset;
};

/* Moves to the next line, or returns false at the end. The last line needs no line end. */
static inline bool lines_next(struct lines *lines)
{
    if (lines->next_offset >= lines->source->length)
        return false;
    size_t left = lines->source->length - lines->next_offset;
    lines->text = lines->source->bytes + lines->next_offset;
    const char *end = memchr(lines->text, '\n', left);
    lines->length = end ? (size_t)(end - lines->text) : left;
    lines->next_offset += lines->length + 1;
    lines->number++;
    return true;
}
