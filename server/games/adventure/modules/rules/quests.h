/* Quests: moving them on, and telling a player how they stand. */
#pragma once

#include "sim/entity.h"

/* After anything that the player does. */
void quests_update(struct entity *player);
/* The `quests` of the adventure's rules. */
void quests_visit(const struct entity *player, quest_visitor *visit, void *context);
void quests_show(struct entity *player);
/* The hint for the next step of one quest under way, so that the rest are not given away: the first
 * whose title has the words, which may be "". It names the others that have a hint. Asking again
 * gives the step's next; `seen` keeps count, and starts empty. */
void quests_hint(struct entity *player, const char *words, struct buffer *seen);
