/* Watching another's board, and joining it. Whoever asks to join watches until they are let in. */
#pragma once

#include "games/arcade/party.h"

void consent_watch(struct entity *player, const struct entity *other);
void consent_ask(struct entity *player, const struct entity *other);
/* `asker` may be NULL, for the first of those who wait. */
void consent_answer(struct entity *owner, struct entity *asker, bool welcome);
/* Drops a request that has had no answer. */
void consent_withdraw(struct entity *player);
/* The first of those who wait for an answer, or NULL. */
struct entity *consent_next_asker(const struct entity *board);
