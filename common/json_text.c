#include "common/json_text.h"

void json_text_quote(struct buffer *out, const char *text, size_t length)
{
    size_t copied = 0;
    buffer_add_char(out, '"');
    for (size_t at = 0; at < length; at++) {
        unsigned char byte = (unsigned char)text[at];
        if (byte >= ' ' && byte != '"' && byte != '\\')
            continue;
        buffer_add(out, text + copied, at - copied);
        copied = at + 1;
        if (byte < ' ')
            buffer_format(out, "\\u%04x", byte);
        else
            buffer_format(out, "\\%c", byte);
    }
    buffer_add(out, text + copied, length - copied);
    buffer_add_char(out, '"');
}
