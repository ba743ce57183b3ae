/* The many ways to say each thing, brought down to one: "pick the idol up" is "take" and "the
 * idol". Commands and the phrases of rules are both read here. */
#pragma once

#include "common/buffer.h"

/* A part that is missing is "". The nouns are as typed, but for double quotes. */
struct sentence {
    const char *verb; /* the usual one of its synonyms, else the first word as it was typed */
    const char *thing;
    const char *preposition; /* the usual one, where the verb takes a target */
    const char *target;
    struct buffer text;
};

void sentence_read(struct sentence *sentence, const char *line);
void sentence_free(struct sentence *sentence);
