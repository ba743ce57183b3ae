/* What the tile games offer a player to press, for each game's rules. */
#pragma once

#include "games/arcade/party.h"

/* A `subject` is another player, who is at a board. */
void arcade_actions(const struct entity *player, const struct entity *subject,
                    struct choices *actions);
void arcade_cabinet_actions(const struct entity *player, const struct stage *stage,
                            struct choices *actions);
