#include "common/wrap.h"

#include "common/text.h"

/* Where to break `line`: at the last space that fits, else inside the word. */
static size_t break_point(const char *line, size_t length, size_t width)
{
    size_t fit = text_fit(line, length, width);
    if (fit == length || fit == 0)
        return length;
    const char *space = memrchr(line, ' ', fit + 1);
    return space && space > line ? (size_t)(space - line) : fit;
}

static void wrap_line(struct buffer *out, const char *line, size_t length, size_t width)
{
    do {
        size_t part = width && length > width ? break_point(line, length, width) : length;
        buffer_add(out, line, part);
        buffer_add(out, "\r\n", 2);
        while (part < length && line[part] == ' ')
            part++;
        line += part;
        length -= part;
    } while (length);
}

void wrap_lines(struct buffer *out, const char *text, size_t length, size_t width)
{
    while (length) {
        const char *end = memchr(text, '\n', length);
        size_t line = end ? (size_t)(end - text) : length;
        wrap_line(out, text, line, width);
        line += end != NULL;
        text += line;
        length -= line;
    }
}
