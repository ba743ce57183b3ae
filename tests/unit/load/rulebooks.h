/* All that the reader has made of a world's rules, as text for tests to compare. */
#pragma once

#include "games/adventure/core/rulebook.h"

/* Each adds to `out`. A condition reads "!has:lamp:1-" or "flag:rings:0-2", and an effect
 * "place:coin:2@3", with rooms by their index. */
void describe_conditions(struct buffer *out, const struct conditions *conditions);
void describe_effects(struct buffer *out, const struct effects *effects);
void describe_variants(struct buffer *out, const struct variants *variants, const char *plain);
/* With a line for each flag, rule, quest and kind's habits; `rulebook` may be NULL. */
void describe_rulebook(struct buffer *out, const struct rulebook *rulebook);
