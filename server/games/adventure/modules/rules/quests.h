/* Quests: moving them on, and telling a player how they stand. */
#pragma once

#include "sim/entity.h"

/* After anything that the player does. */
void quests_update(struct entity *player);
/* The `quests` of the adventure's rules. */
void quests_visit(const struct entity *player, quest_visitor *visit, void *context);
void quests_show(struct entity *player);
/* The hint for the next step of each quest under way. */
void quests_hint(struct entity *player);
