/* JSON written straight into a buffer. It is for what follows every move, and for the rooms of a
 * huge world, where building jansson's objects would be most of the work. */
#pragma once

#include "common/buffer.h"

/* Starts a member, or with a NULL key an element, after a comma if one is due. Keys are plain. */
static inline void json_text_next(struct buffer *out, const char *key)
{
    if (out->length && out->data[out->length - 1] != '{' && out->data[out->length - 1] != '[')
        buffer_add_char(out, ',');
    if (!key)
        return;
    size_t length = strlen(key);
    char *at = buffer_extend(out, length + 3);
    *at++ = '"';
    at = mempcpy(at, key, length);
    *at++ = '"';
    *at = ':';
}

/* `bracket` is '{' or '['. The caller adds the one that closes it. */
static inline void json_text_open(struct buffer *out, const char *key, char bracket)
{
    json_text_next(out, key);
    buffer_add_char(out, bracket);
}

static inline void json_text_number(struct buffer *out, const char *key, int64_t number)
{
    json_text_next(out, key);
    buffer_add_number(out, number);
}

static inline void json_text_boolean(struct buffer *out, const char *key, int value)
{
    json_text_next(out, key);
    buffer_add_text(out, value ? "true" : "false");
}

/* Adds `length` bytes of UTF-8 as a JSON string. */
void json_text_quote(struct buffer *out, const char *text, size_t length);

/* Leaves the member out if `text` is NULL. */
static inline void json_text_string(struct buffer *out, const char *key, const char *text)
{
    if (!text)
        return;
    json_text_next(out, key);
    json_text_quote(out, text, strlen(text));
}
