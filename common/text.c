#include "common/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "common/memory.h"

enum { ESCAPE = 0x1b, BELL = 0x07, REPLACEMENT = 0xfffd };

/* Reads one character and returns its length. A bad byte reads as U+FFFD. */
static size_t next_character(const char *text, size_t length, int32_t *character)
{
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, character);
    if (size > 0)
        return (size_t)size;
    *character = REPLACEMENT;
    return 1;
}

static void add_character(struct buffer *out, int32_t character)
{
    uint8_t bytes[4];
    buffer_add(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

/* The length of the ECMA-48 sequence that starts with the ESC at `text`. */
static size_t escape_length(const char *text, size_t length)
{
    if (length < 2)
        return length;
    size_t at = 2;
    if (text[1] == '[') {
        while (at < length && text[at] >= 0x20 && text[at] <= 0x3f)
            at++;
    } else if (text[1] && strchr("]PX^_", text[1])) {
        while (at < length && text[at] != BELL && text[at] != ESCAPE)
            at++;
        return at < length && text[at] == BELL ? at + 1 : at;
    } else if (text[1] != 'O') {
        for (at = 1; at < length && text[at] >= 0x20 && text[at] <= 0x2f;)
            at++;
    }
    return at < length && text[at] >= 0x30 && text[at] <= 0x7e ? at + 1 : at;
}

static bool is_hidden(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    /* Of the format characters, only joiners and tags are kept: emoji and some scripts need them.
     */
    if (property->category == UTF8PROC_CATEGORY_CF)
        return character != 0x200c && character != 0x200d && character < 0xe0020;
    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_ZL || property->category == UTF8PROC_CATEGORY_ZP;
}

static size_t printable_ascii_length(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && text[at] >= ' ' && text[at] <= '~')
        at++;
    return at;
}

void text_clean(struct buffer *out, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t plain = printable_ascii_length(bytes + at, length - at);
        buffer_add(out, bytes + at, plain);
        at += plain;
        if (at == length)
            break;
        if (bytes[at] == ESCAPE) {
            at += escape_length(bytes + at, length - at);
            continue;
        }
        int32_t character;
        at += next_character(bytes + at, length - at, &character);
        if (character == '\t' || character == '\n')
            buffer_add_char(out, ' ');
        else if (!is_hidden(character))
            add_character(out, character);
    }
}

void text_clean_lines(struct buffer *out, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        text_clean(out, text, (size_t)(end - text));
        buffer_add_char(out, '\n');
    }
    text_clean(out, text, strlen(text));
}

/* Walks `text` until `*columns` are used up, and returns the bytes walked. */
static size_t walk(const char *text, size_t length, size_t *columns)
{
    size_t at = 0;
    while (at < length) {
        size_t size = 1;
        size_t width = 1;
        if (text[at] == ESCAPE) {
            size = escape_length(text + at, length - at);
            width = 0;
        } else if (text[at] & 0x80) {
            int32_t character;
            size = next_character(text + at, length - at, &character);
            width = (size_t)utf8proc_charwidth(character);
        }
        if (width > *columns)
            break;
        *columns -= width;
        at += size;
    }
    return at;
}

size_t text_count_characters(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t at = 0; at < length; at++)
        count += !text_is_continuation(text[at]);
    return count;
}

size_t text_cut(const char *text, size_t bytes)
{
    size_t length = strnlen(text, bytes);
    while (length && text_is_continuation(text[length]))
        length--;
    return length;
}

size_t text_width(const char *text, size_t length)
{
    size_t left = SIZE_MAX;
    walk(text, length, &left);
    return SIZE_MAX - left;
}

size_t text_fit(const char *text, size_t length, size_t columns)
{
    return walk(text, length, &columns);
}

void text_fold(struct buffer *out, const char *text)
{
    size_t length = strlen(text);
    uint8_t *folded = NULL;
    if (printable_ascii_length(text, length) < length &&
        utf8proc_map((const uint8_t *)text, (utf8proc_ssize_t)length, &folded,
                     UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
                         UTF8PROC_LUMP) >= 0) {
        buffer_add_text(out, (const char *)folded);
        free(folded);
        return;
    }
    char *lower = buffer_extend(out, length);
    for (size_t at = 0; at < length; at++)
        lower[at] = (char)tolower((unsigned char)text[at]);
}

bool text_starts_with_vowel(const char *text)
{
    int32_t letter = (unsigned char)*text;
    if (letter > 0x7f) {
        int32_t parts[4];
        next_character(text, strlen(text), &letter);
        utf8proc_decompose_char(letter, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
        letter = parts[0];
    }
    return letter && letter <= 0x7f && strchr("aeiouAEIOU", letter);
}

void text_capitalise(struct buffer *buffer, size_t offset)
{
    if (offset >= buffer->length)
        return;
    char *letter = buffer->data + offset;
    int32_t character;
    size_t size = next_character(letter, buffer->length - offset, &character);
    uint8_t upper[4];
    if ((size_t)utf8proc_encode_char(utf8proc_totitle(character), upper) == size)
        memcpy(letter, upper, size);
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_take_word(char **rest)
{
    char *word = *rest;
    while (*word == ' ')
        word++;
    char *end = strchrnul(word, ' ');
    while (*end == ' ')
        *end++ = '\0';
    *rest = end;
    return word;
}

bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *number)
{
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < least || value > most)
        return false;
    *number = value;
    return true;
}

const char *text_list_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}
