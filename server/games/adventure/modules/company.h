/* What players do for each other: following, holding a door, and sharing a map. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module company_module;

/* Takes a `target`, or none to stop following. */
extern const struct verb verb_follow;
/* Takes an `exit`, or none for the first here that the player could hold. */
extern const struct verb verb_hold_door;
/* The first takes a `target`, or none for everyone in the room. The second is for all who play. */
extern const struct verb verb_share_map, verb_share_map_widely;

bool company_holds_doors(const struct sim *sim);
