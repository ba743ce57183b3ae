/* The phrases that set rules off. */
#pragma once

#include "games/adventure/core/action.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/modules/rules/vocabulary.h"

/* Works out what each word of `text` stands for, among the world's kinds and scenery, and which
 * form the phrase has. The result lives as long as the world. On a mistake, adds the cause to
 * `fault`. */
bool phrase_compile(const struct vocabulary *vocabulary, const char *text, struct phrase *phrase,
                    struct buffer *fault);

/* The name that a term was likely meant to be, if it is a word where a noun could stand; or NULL.
 */
const char *phrase_near_miss(const struct vocabulary *vocabulary, const struct phrase *phrase,
                             size_t term);

/* Does it end in "*", which stands for any words? Such a phrase is for answering wrong guesses. Its
 * rule changes nothing and it takes no action's place, so the prover can leave it aside. */
bool phrase_is_catch_all(const struct phrase *phrase);

/* For a phrase of any form but PHRASE_WORDS. */
bool phrase_matches_action(const struct phrase *phrase, const struct action *action);

/* A typed line, which is read at most once however many phrases it is held against. Start with
 * `{.text = line}`. */
struct typed_line {
    const char *text;
    struct buffer words; /* as phrase_add_words() makes them, once they are needed */
};

/* For PHRASE_WORDS. Changes nothing. If it matches, sets `*thing` to the first entity that the line
 * names, or NULL. */
bool phrase_matches_line(const struct phrase *phrase, const struct entity *player,
                         struct typed_line *line, struct entity **thing);
/* Is the phrase one of words that starts with the line's verb? */
bool phrase_shares_verb(const struct phrase *phrase, struct typed_line *line);
const char *typed_line_words(struct typed_line *line);
void typed_line_free(struct typed_line *line);

/* Adds the words that a phrase and a line are compared by: normalised, with the usual synonyms. */
void phrase_add_words(struct buffer *out, const char *line);
