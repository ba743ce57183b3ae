/* Watching another's board, and joining it. Whoever asks to join watches until they are let in. */
#pragma once

#include "games/arcade/party.h"

void consent_watch(struct entity *player, const struct entity *other);
void consent_ask(struct entity *player, const struct entity *other);
/* `asker` may be NULL, for the first of those who wait. */
void consent_answer(struct entity *owner, struct entity *asker, bool welcome);
