/* Makes the texts of an area, written for one width of terminal and one server, into plain ones. */
#pragma once

#include <jansson.h>

#include "convert/report.h"

/* Each is without colour codes and controls, and is cut to fit. */

/* On one line, with single spaces. It replaces what `out` held. */
char *prose_line(struct report *report, const char *text, size_t most, struct buffer *out);
/* A line for each paragraph. Drawings, signs and lists keep their lines. NULL if it is empty. */
json_t *prose_paragraphs(struct report *report, const char *text);
/* In lower case, each once, and without articles or the words of `known`, which may be NULL. It
 * replaces what `out` held. */
char *prose_keywords(struct report *report, const char *text, const char *known,
                     struct buffer *out);
/* Is it one of the words, which have spaces between? Case is ignored. */
bool prose_has_word(const char *words, const char *word);
/* Adds lower-case letters and digits, with `gap` between words, as for the name of a file. */
void prose_slug(const char *text, char gap, size_t most, struct buffer *out);
