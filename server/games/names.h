/* How well typed words fit a name. Commands and rules both ask here, so they forgive the same. */
#pragma once

#include "common/buffer.h"
#include "sim/kind.h"

/* Worst first. FIT_HEAD is "key" for a door key, where "door" is only FIT_WORDS. */
enum fit { FIT_NONE, FIT_TYPO, FIT_START, FIT_WORDS, FIT_HEAD, FIT_WHOLE };

/* Adds the words of `text`, folded and each after one space unless `out` is empty, without articles
 * and punctuation. Whatever is called `typed` below has been through this. */
void names_normalise(struct buffer *out, const char *text);
/* Every typed word must fit some word of `names`, and the worst decides. At best FIT_WORDS. */
enum fit names_fit(const char *typed, const char *names);
/* `is_plural`, which may be NULL, is set if the words name the kind only in the plural. */
enum fit names_fit_kind(const char *typed, const struct kind *kind, bool *is_plural);

/* Is the first word of `text`, in any case, in `list`, where spaces or bars part the words? */
bool word_is_among(const char *text, const char *list);
/* Where the second word starts, or the end. */
const char *word_after(const char *text);
/* Makes curly quotes straight, in place. */
void straighten_quotes(char *text);
