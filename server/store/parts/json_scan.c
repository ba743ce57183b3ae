#include "store/parts/json_scan.h"

/* How many bytes at the start of `text` need no escape. */
static size_t plain_length(const char *text)
{
    size_t length = 0;
    while ((unsigned char)text[length] >= ' ' && text[length] != '"' && text[length] != '\\')
        length++;
    return length;
}

bool json_scan_null(const char **at)
{
    if (strncmp(*at, "null", strlen("null")) != 0)
        return false;
    *at += strlen("null");
    return true;
}

bool json_scan_count(const char **at, int32_t *count)
{
    enum { MOST_DIGITS = 9 };
    const char *digits = *at;
    int32_t value = 0;
    int length = 0;
    for (; length < MOST_DIGITS && digits[length] >= '0' && digits[length] <= '9'; length++)
        value = value * 10 + (digits[length] - '0');
    *at += length;
    *count = value;
    return length && digits[0] != '0' && (**at < '0' || **at > '9');
}

static bool scan_escape(const char **at, struct buffer *text)
{
    if (!json_scan_mark(at, '\\') || (**at != '"' && **at != '\\'))
        return false;
    buffer_add_char(text, *(*at)++);
    return true;
}

bool json_scan_string(const char **at, struct buffer *text)
{
    buffer_clear(text);
    if (!json_scan_mark(at, '"'))
        return false;
    do {
        size_t plain = plain_length(*at);
        buffer_add(text, *at, plain);
        *at += plain;
        if (json_scan_mark(at, '"'))
            return true;
    } while (scan_escape(at, text));
    return false;
}
