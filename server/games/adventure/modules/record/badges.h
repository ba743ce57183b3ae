/* A world's badges are its own kinds like `badge`. Nothing is stored for them: a player has each
 * one whose numbers their totals have reached, and goes by the last of those as a title. */
#pragma once

#include "games/adventure/modules/record/feats.h"

extern const struct behaviour badge_behaviour;

bool badges_exist(const struct sim *sim);
/* The `title` of the adventure's rules. */
const char *badges_title(const struct entity *player);
void badges_show_title(struct entity *player);
/* Tells everyone of those that the player has earned by one more of that feat. */
void badges_announce(struct entity *player, enum feat feat);
/* Shows the reader which the player has, and how far they are from the rest. */
void badges_show(struct entity *reader, const struct entity *player);
