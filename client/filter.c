#include "client/filter.h"

#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"

enum { ESCAPE = 0x1b, LONGEST_PARAMETERS = 64 };
enum { FOREGROUND = 38, BACKGROUND = 48, BY_INDEX = 5, BY_RGB = 2 };

static bool is_emphasis(long code)
{
    return code <= 4 || code == 7 || (code >= 22 && code <= 24) || code == 27;
}

static bool is_colour(long code)
{
    return (code >= 30 && code <= 49) || (code >= 90 && code <= 97) || (code >= 100 && code <= 107);
}

/* Steps over one number and its semicolon. An empty one is 0. */
static long take_number(char **parameters)
{
    long number = strtol(*parameters, parameters, 10);
    if (**parameters)
        ++*parameters;
    return number;
}

/* Steps over what belongs to a code that names its colour by number. False if that is malformed. */
static bool take_colour(char **parameters)
{
    long form = take_number(parameters);
    int numbers = form == BY_RGB ? 3 : 1;
    while (--numbers && **parameters)
        take_number(parameters);
    bool whole = **parameters && (form == BY_RGB || form == BY_INDEX);
    take_number(parameters);
    return whole;
}

/* Keeps the allowed codes of one "select graphic rendition". Blinking and concealing are not. */
static void add_rendition(struct buffer *out, bool colour, char *parameters)
{
    size_t kept = 0;
    do {
        const char *start = parameters;
        long code = take_number(&parameters);
        if ((code == FOREGROUND || code == BACKGROUND) && !take_colour(&parameters))
            break;
        if (!is_emphasis(code) && !(colour && is_colour(code)))
            continue;
        size_t length = (size_t)(parameters - start);
        buffer_add_text(out, kept++ ? ";" : "\033[");
        buffer_add(out, start, length && start[length - 1] == ';' ? length - 1 : length);
    } while (*parameters);
    if (kept)
        buffer_add_char(out, 'm');
}

static bool only_draws(const char *parameters, char final)
{
    /* The cursor's visibility, wrapping, and holding a frame until it is whole. */
    static const char *const modes[] = {"?25", "?7", "?2026"};
    for (size_t index = 0; index < COUNT_OF(modes); index++)
        if (!strcmp(parameters, modes[index]))
            return final == 'h' || final == 'l';
    if (parameters[strspn(parameters, "0123456789;")])
        return false;
    if (final == 'J') /* 3 would erase the scrollback */
        return strtol(parameters, NULL, 10) <= 2;
    return strchr("ABCDEFGHKXdf", final);
}

/* `bytes` starts with ESC [. Returns the sequence's length, or 0 if it is not all here. */
static size_t add_sequence(struct buffer *out, struct filter filter, const char *bytes,
                           size_t length)
{
    char parameters[LONGEST_PARAMETERS + 1] = "";
    size_t end = 2;
    for (; end < length && bytes[end] >= 0x20 && bytes[end] <= 0x3f; end++) {
        if (end - 2 == LONGEST_PARAMETERS)
            return end;
        parameters[end - 2] = bytes[end];
    }
    if (end == length)
        return 0;
    char final = bytes[end];
    if (final < 0x40 || final > 0x7e)
        return end;
    bool numeric = !parameters[strspn(parameters, "0123456789;")];
    if (final == 'm' && numeric && (filter.colour || filter.screen))
        add_rendition(out, filter.colour, parameters);
    else if (filter.screen && only_draws(parameters, final))
        buffer_add(out, bytes, end + 1);
    return end + 1;
}

size_t filter_unfinished_length(const char *bytes, size_t length)
{
    for (size_t back = 1; back <= 3 && back <= length; back++) {
        unsigned char byte = (unsigned char)bytes[length - back];
        if (text_is_continuation((char)byte))
            continue;
        size_t needed = 1U + (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
        return needed > back ? back : 0;
    }
    return 0;
}

/* Text up to the next escape or line end. Any other sort of sequence that starts it is dropped. */
static size_t add_text(struct buffer *out, const char *bytes, size_t length)
{
    size_t end = 1;
    while (end < length && bytes[end] != ESCAPE && bytes[end] != '\r' && bytes[end] != '\n')
        end++;
    if (end == length)
        end -= filter_unfinished_length(bytes, length);
    text_clean(out, bytes, end);
    return end;
}

static size_t add_next(struct buffer *out, struct filter filter, const char *bytes, size_t length)
{
    if (*bytes == '\r' || *bytes == '\n') {
        if (filter.screen)
            buffer_add_char(out, *bytes);
        return 1;
    }
    if (*bytes == ESCAPE && length == 1)
        return 0;
    if (*bytes == ESCAPE && bytes[1] == '[')
        return add_sequence(out, filter, bytes, length);
    return add_text(out, bytes, length);
}

size_t filter_add(struct buffer *out, struct filter filter, const char *bytes, size_t length)
{
    size_t at = 0;
    for (size_t used = 1; used && at < length; at += used)
        used = add_next(out, filter, bytes + at, length - at);
    return at;
}
