/* Humans coming and going, in whichever game is hosted. */
#pragma once

#include "sim/sim.h"

/* The kinds that every world needs, whatever its games: for world_add_behaviours(). */
extern const struct behaviour *const common_behaviours[];

/* A new game of `world`. */
struct sim *game_start(struct world *world, uint64_t seed);
/* One for the checker to play: with the draw that it shows, and without the dangers that its proof
 * leaves out. */
struct sim *game_start_as_proved(struct world *world);

/* Makes the player present, new or returning, and shows them where they are. */
void player_arrive(struct entity *player, bool first);
/* A guest who stays away is removed after a few minutes. Meanwhile they hold a fixture that counts
 * down, so a game that empties a player's hands must take only the things. */
void player_depart(struct entity *player);
void player_remove(struct entity *player);

/* After the game has been replaced under a player who is present: tells them if they have been
 * moved, and shows them where they are. */
void player_catch_up(struct entity *player);
/* The same after a builder's edit: one who is still in `room` is shown nothing. */
void player_catch_up_quietly(struct entity *player, int32_t room);
/* Play goes on after a break, so those who are away may only be slow to log in. */
void game_resume(struct sim *sim);

/* What the hosted game calls them besides their name, or NULL. */
static inline const char *player_title(const struct entity *player)
{
    const struct rules *rules = sim_rules(player->sim);
    return rules->title ? rules->title(player) : NULL;
}

/* True while the player is playing or watching a tile game. */
static inline bool player_is_at_board(const struct entity *player)
{
    return player->focus && player->focus->ground->stage->rules->board;
}

/* True while the player is connected, and is not off at a tile game. */
static inline bool player_is_in_rooms(const struct entity *player)
{
    return player->present && !player_is_at_board(player);
}
