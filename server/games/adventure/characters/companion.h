/* A character who follows whoever finds them. */
#pragma once

#include "games/adventure/piece.h"

/* NULL unless the leader is in the same room. */
struct entity *companion_leader(const struct entity *self);
void companion_set_leader(struct entity *self, const struct entity *leader);
void companion_say_farewell(struct entity *self, struct entity *player);

/* The walker has just left `from` that way. */
void companions_follow(struct entity *walker, int32_t from, enum direction direction);
/* The player has just walked in. */
void companions_greet(struct entity *player);
