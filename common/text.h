/* UTF-8 text. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* Adds `bytes` as one line that is safe to show: escape sequences, controls and direction
 * overrides are dropped, a tab or line break becomes a space, and a bad byte becomes U+FFFD. */
void text_clean(struct buffer *out, const char *bytes, size_t length);
/* The same, but it keeps the line breaks. */
void text_clean_lines(struct buffer *out, const char *text);
/* True for each byte of a character but its first. */
static inline bool text_is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}
size_t text_count_characters(const char *text, size_t length);
/* The length of the longest start of `text` that is whole characters in at most `bytes`. */
size_t text_cut(const char *text, size_t bytes);
/* Terminal columns. Colour sequences take none. */
size_t text_width(const char *text, size_t length);
/* The length in bytes of the longest start of `text` that fits in `columns`. */
size_t text_fit(const char *text, size_t length, size_t columns);
/* Adds `text` with case folded and accents removed, so that what people type can be compared. */
void text_fold(struct buffer *out, const char *text);
/* With or without an accent, so that it takes "an". */
bool text_starts_with_vowel(const char *text);
/* Upper-cases the letter that starts at byte `offset`. */
void text_capitalise(struct buffer *buffer, size_t offset);
/* Cuts the spaces off both ends, in place. */
char *text_trim(char *text);
/* Cuts the first word off `*rest`, in place, and moves `*rest` to the next. "" at the end. */
char *text_take_word(char **rest);
/* True if all of `text` is a whole number from `least` to `most`. */
bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *number);
/* What goes before item `index` of `count` in "a, b and c". */
const char *text_list_separator(size_t index, size_t count);
