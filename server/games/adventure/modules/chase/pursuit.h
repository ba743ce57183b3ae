/* What a pursuer does of its own accord. */
#pragma once

#include "games/adventure/modules/chase/pursuer.h"

void pursuer_send(const struct kind *kind, int32_t room, const struct entity *goal,
                  enum pursuit pursuit);
/* It has come face to face with the player, whom it threatens: gives them fair warning. */
void pursuer_confront(struct entity *self, struct entity *player);
