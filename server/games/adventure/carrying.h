/* Taking, dropping and giving. A companion is led where a thing is held, and both count as kept. */
#pragma once

#include "games/adventure/piece.h"

/* The goal and keys can be taken past this. */
enum { MOST_CARRIED = 100 };

/* Who holds or leads the piece, or NULL. */
struct entity *carrying_keeper(const struct entity *piece);
/* The first piece of that kind which the keeper holds or leads, or NULL. */
struct entity *carrying_find(const struct entity *keeper, const struct kind *kind);
bool carrying_has_room(const struct entity *holder);

/* These two are silent, and ask no questions. */
void carrying_claim(struct entity *keeper, struct entity *piece);
void carrying_release(struct entity *piece);

/* Each says what happened, or why not. */
void carrying_take(struct entity *actor, struct entity *piece);
void carrying_drop(struct entity *actor, struct entity *piece);
void carrying_give(struct entity *player, struct entity *piece, struct entity *target);
/* A gift between players that needs, or has had, consent. */
void carrying_hand_over(struct entity *player, struct entity *piece, struct entity *target);
/* Leaves it all in the room, but for essentials that would be out of reach there. */
void carrying_drop_everything(struct entity *player);
