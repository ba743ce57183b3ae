/* The words that Tab can complete, learnt from GMCP. A zeroed completion knows none. */
#pragma once

#include <jansson.h>

#include "common/buffer.h"

enum word_source {
    WORDS_COMMANDS,
    WORDS_CARRIED,
    WORDS_LYING,
    WORDS_PRESENT,
    WORDS_EXITS,
    WORD_SOURCES
};

struct completion {
    struct buffer words[WORD_SOURCES]; /* each word is followed by a NUL */
};

void completion_learn(struct completion *completion, const char *package, const json_t *data);
/* Completes the last word of `line`: a command if it is the first, else a name; an exit may be
 * either. `word` gets what should replace it, with a space after it if it is the only match;
 * `choices` gets every match. Both must be empty. Returns how many match. */
size_t completion_find(const struct completion *completion, const char *line, struct buffer *word,
                       struct buffer *choices);
/* Forgets everything. It can be used again. */
void completion_free(struct completion *completion);
