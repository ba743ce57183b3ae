/* Whether the goal is being chased, and the way home for whoever has it. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct extension quarry_extension;

/* Returns how many chases there have been after it before. */
int64_t chase_begin(struct entity *goal);
/* Tells one chase after the goal from the next; 0 if there is none. */
int64_t chase_number(const struct entity *goal);
bool chase_has_happened(const struct entity *goal);
void chase_end(struct entity *goal);
/* How far home is from that room, by the doors that the player can pass; or INT32_MAX. */
int32_t chase_steps_home(const struct entity *player, int32_t room);
bool chase_leads_home(const struct entity *player, const struct exit *exit);
/* The shortest that is open to the player; empty if there is none. */
struct route chase_way_home(const struct entity *player);
