/* Setting flags, and the timers that clear them again. */
#pragma once

#include "games/adventure/core/conditions.h"

extern const struct behaviour flag_timer_behaviour;

void flag_set(const struct flag *flag, struct entity *player, int64_t value);
/* The player has won or is leaving: the world's flags that they set come back now, if they do. */
void flags_release(struct entity *player);
/* Clears every flag and timer of a player, or of the area. */
void flags_clear_all(struct entity *owner);
/* Will one of the world's flags be cleared by itself? */
bool flag_is_running_out(const struct sim *sim, const struct flag *flag);
