/* Private and confined zones, in play. The loader has seen to it that a confined zone names nothing
 * beyond itself (load/manifest/confinement.h). This keeps its things and characters in, keeps
 * everyone else's things out of its reach, and gives every visitor a way back. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module zones_module;

/* For `passable` of a search, with the sim as its context. The first is false for an exit into a
 * confined zone or out of one, and the second also for one that is not a plain door. Whatever the
 * game itself hides, or sends after a player, goes by these. */
bool zones_exit_is_unfenced(void *sim, const struct exit *exit);
bool zones_exit_is_plain(void *sim, const struct exit *exit);

/* The player's room; or if that is in an enclosed zone, the one that they can always go back to. */
int32_t zones_outer_room(const struct entity *player);
/* A builder's `goto`. One who is `bound` can then leave the zone only by zones_go_back(), so that
 * it is no short cut. */
void zones_jump(struct entity *player, int32_t room, bool is_bound);
/* Such a one is a builder, and may be where no player could be. */
bool zones_has_jumped(const struct entity *player);
void zones_go_back(struct entity *player);
/* After a change of world, for a player who `was` in an enclosed zone, or whose zone now is one:
 * sends them back if it has closed or they have been put out of it. */
void zones_mend(struct entity *player, const struct entity *was);
/* Is that one of the variables that this module keeps on a player? */
bool zones_own_variable(const char *name);
/* After a change of world. Whoever holds a kind that is removed keeps it, but one that was confined
 * would then belong to no zone and could be carried out, so those go. */
void zones_remove_retired(struct sim *sim, const struct sim *old);
