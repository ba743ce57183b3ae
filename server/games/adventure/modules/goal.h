/* A world's goal: fetch it, bring it to the entrance, and leave. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module goal_module;
extern const struct verb verb_leave;
/* The goal of a room file that has one. */
extern const struct object_behaviour rodney_behaviour;

/* The goal, if that player or character holds or leads it; else NULL. */
struct entity *goal_kept_by(const struct entity *keeper);
/* The player whom the action has just left with the goal, or NULL. */
struct entity *goal_receiver(const struct action *action);
/* Tells everyone that the player has found it. */
void goal_announce_found(struct entity *player, struct entity *goal);
