/* Who has what. A thing is held and a follower is led; both count as *kept*. Nothing here speaks,
 * or asks whether it is allowed: that is for the actions in carrying.h. */
#pragma once

#include "games/adventure/core/object.h"

/* Essentials can be taken past this. */
enum { MOST_CARRIED = 100 };

/* The goal, keys and followers: what a game may be impossible to win without. */
bool kind_is_essential(const struct sim *sim, const struct kind *kind);

/* Who holds or leads the object, or NULL. */
struct entity *holding_keeper(const struct entity *object);
/* The player who keeps it, or keeps what it is in; or NULL. */
struct entity *holding_player(const struct entity *object);
/* Of that kind, how many the keeper holds, at any depth, or leads; and the first, or NULL. */
int64_t holding_count(const struct entity *keeper, const struct kind *kind);
struct entity *holding_find(const struct entity *keeper, const struct kind *kind);
bool holding_has_room(const struct entity *holder);

void holding_claim(struct entity *keeper, struct entity *object);
/* Leaves it in the room that it is in. */
void holding_release(struct entity *object);
/* Releases it against its keeper's will, and lets the modules see to it. */
void holding_abandon(struct entity *object);
void holding_abandon_all(struct entity *player);
