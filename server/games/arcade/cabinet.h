/* Going to a board and coming away from it. Each of these tells the player what came of it. */
#pragma once

#include "games/arcade/party.h"

/* Humans, where a tile game is the one hosted. */
extern const struct behaviour arcade_player;

/* False, having said where it is, if the stage's cabinet is in another room. */
bool cabinet_is_in_reach(struct entity *player, const struct stage *stage);
/* Starts a game: again on the player's own board if it is of that stage, else on a new one. */
void cabinet_play(struct entity *player, const struct stage *stage, int mode);
/* Takes everyone at the player's board to a new game on another stage, if the player may. */
void cabinet_move_on(struct entity *player, const struct stage *stage);
/* Returns to the game that the player stepped away from. */
void cabinet_continue(struct entity *player);
/* Makes the board the player's focus, in silence. */
void cabinet_turn_to(struct entity *player, struct entity *board);
/* A game played alone waits for its player; a party goes on without them. */
void cabinet_back(struct entity *player);
/* The player's room, or where a tile game is hosted, how to play it. */
void cabinet_show_outside(struct entity *player);
/* The game's few words of welcome, and then the board. */
void cabinet_show_board(struct entity *player);
/* The player's hero here; else they are told that they are only watching. */
struct entity *cabinet_hero(struct entity *player);

/* For each game's rules. */
void cabinet_arrive(struct entity *player, bool first);
void cabinet_depart(struct entity *player);
void cabinet_remove(struct entity *player);
/* Removes every hero, and so the board. */
void cabinet_close(struct entity *board);
