/* The way home. When a player picks up the goal, each of the world's own kinds like `pursuer` is
 * sent after it. The chase lasts until the goal is hidden again, abandoned or brought home. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module chase_module;

/* Sends one more pursuer from that room, if the player is being chased. True if it did. */
bool chase_reinforce(const struct entity *player, int32_t room);
