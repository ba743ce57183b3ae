/* Watching another's board, and joining it. Whoever asks to join watches until they are let in. */
#pragma once

#include "games/arcade/party.h"

void consent_watch(struct entity *player, const struct entity *other);
void consent_ask(struct entity *player, const struct entity *other);
/* `asker` may be NULL, for the first of those who wait. */
void consent_answer(struct entity *owner, struct entity *asker, bool welcome);
/* Whether a watcher could ask now, and be heard. */
bool consent_may_ask(const struct entity *player);
/* For each game's rules: the requests that wait for this player, oldest first. */
void consent_questions(const struct entity *player, struct questions *questions);
/* Drops a request that has had no answer. */
void consent_withdraw(struct entity *player);
/* The first of those who wait for an answer, or NULL. */
struct entity *consent_next_asker(const struct entity *board);
