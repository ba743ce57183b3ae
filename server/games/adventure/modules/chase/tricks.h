/* How a player gets the better of a pursuer: a bluff, a camera's flash, or a decoy. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct object_behaviour decoy_behaviour;
extern const struct extension trickster_extension;
extern const struct verb verb_flash;

/* The pursuer's `talk`: it gives back what it has snatched, or else may fall for a bluff. */
void tricks_talk(struct entity *pursuer, struct entity *player);
/* Names those that are open to the player. */
void tricks_suggest(struct entity *pursuer, struct entity *player);
/* If the player has a decoy, the pursuer leaves the game with it. */
bool tricks_spend_decoy(struct entity *pursuer, struct entity *player);
/* The module's hooks. */
bool tricks_instead(const struct action *action);
void tricks_offer(const struct entity *player, const struct entity *subject,
                  struct choices *actions);
void tricks_renew(struct entity *player);
/* The pursuer that matters most here, if the goal is here too; else NULL. */
struct entity *tricks_opponent(const struct entity *player);
