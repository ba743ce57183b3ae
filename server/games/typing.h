/* What a world must know of how lines are typed, so that it names nothing which cannot be. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Does the line start with a command that no world may override: help, or one of the host's? */
bool line_is_reserved(const char *line);
/* "kick" and more: reserved, but also a verb that a world's rules may have. */
bool line_kicks(const char *line);
/* The length of the quote or colon that makes the line speech or an emote, or 0. */
size_t line_speech_mark(const char *line);
/* If the line opens with a quote and closes with its like, with no other between, cuts that off. */
void line_drop_closing_quote(char *line);
/* Where the first command ends, at a ";" or a "then", or else the end of the line. `*next` is where
 * the one after it starts. */
const char *line_find_break(const char *line, const char **next);
