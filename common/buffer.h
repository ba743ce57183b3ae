/* Growable bytes. A zeroed buffer is empty and ready. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

struct buffer {
    char *data;
    size_t length;
    size_t capacity;
};

/* Makes room for `extra` more bytes and a terminator. */
void buffer_reserve(struct buffer *buffer, size_t extra);

/* Makes it longer, and returns the new bytes for the caller to fill. */
static inline char *buffer_extend(struct buffer *buffer, size_t length)
{
    if (buffer->capacity - buffer->length <= length)
        buffer_reserve(buffer, length);
    if (!buffer->data)
        __builtin_unreachable(); /* only a buffer with no capacity has no data */
    buffer->length += length;
    return buffer->data + buffer->length - length;
}

static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    if (length)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_add(buffer, &byte, 1);
}

static inline void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
}

void buffer_add_number(struct buffer *buffer, int64_t number);
PRINTF_LIKE(2) void buffer_format(struct buffer *buffer, const char *format, ...);
void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments);
/* The contents as a C string, valid until the buffer next changes. */
__attribute__((returns_nonnull)) static inline char *buffer_text(struct buffer *buffer)
{
    *buffer_extend(buffer, 0) = '\0';
    return buffer->data;
}

void buffer_drop_front(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);
