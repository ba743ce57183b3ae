/* The requests to join a board. Each is kept on the token of the player who made it. */
#pragma once

#include "games/arcade/party.h"

/* Has the player asked to join that board? It stays true after a refusal. */
bool join_request_is_for(const struct entity *player, const struct entity *board);
/* Only for a player who has made one. */
bool join_request_was_refused(const struct entity *player);
/* Could a watcher ask now, and be heard? */
bool join_request_is_possible(const struct entity *player);

void join_request_make(struct entity *player, struct entity *board);
void join_request_refuse(struct entity *asker, struct entity *board);
/* Forgets it, whatever the answer was. */
void join_request_clear(struct entity *asker);
/* Drops one that has had no answer. */
void join_request_withdraw(struct entity *player);

/* The first of those who wait for an answer, or NULL. */
struct entity *join_requests_first(const struct entity *board);
/* The `questions` of each game's rules: the requests that wait for this player, oldest first. */
void join_requests_questions(const struct entity *player, struct questions *questions);
