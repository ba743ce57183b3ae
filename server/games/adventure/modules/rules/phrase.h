/* The phrases that set rules off. */
#pragma once

#include "games/adventure/core/action.h"
#include "games/adventure/core/rulebook.h"

/* Works out what each word of `text` stands for, among the world's kinds and scenery, and which
 * form the phrase has. The result lives as long as the world. On a mistake, adds the cause to
 * `fault`. */
bool phrase_compile(struct world *world, const char *text, struct phrase *phrase,
                    struct buffer *fault);

/* For a phrase of any form but PHRASE_WORDS. */
bool phrase_matches_action(const struct phrase *phrase, const struct action *action);
/* For PHRASE_WORDS. Changes nothing. Sets `*thing` to the first entity that the line names, or
 * NULL.
 */
bool phrase_matches_line(const struct phrase *phrase, const struct entity *player, const char *line,
                         struct entity **thing);
