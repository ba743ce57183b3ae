/* The many ways to say each thing, brought down to one: "pick the idol up" is "take" and "the
 * idol". Commands and the phrases of rules are both read here. */
#pragma once

#include <stdbool.h>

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

/* Words that a noun may be padded with, as in "pull the lever down hard". Each looks at the first
 * word only. The particles are those fillers that can stand on either side of it. */
bool grammar_is_filler(const char *word);
bool grammar_is_particle(const char *word);
/* Cuts one filler off the end of the words, or else off their start, and returns the rest; or NULL
 * if there is none, or no other word. */
char *grammar_drop_filler(char *words);
