/* Who is on a board. A player has at most one hero, found through a token that they hold. */
#pragma once

#include "games/arcade/arcade.h"

enum { LARGEST_PARTY = 8 };

/* Oldest first. The first is the board's owner, and a board always has one. */
struct party {
    struct entity *heroes[LARGEST_PARTY];
    size_t count;
};

enum { TOKEN_HERO, TOKEN_ASKED, TOKEN_REQUEST, TOKEN_REFUSED };
extern const struct behaviour arcade_token;

/* NULL if the player has never had one. */
struct entity *token_held_by(const struct entity *player);
/* Makes one if need be. */
struct entity *token_for(struct entity *player);

struct party party_of(const struct entity *board);
struct entity *party_owner(const struct entity *board);
/* The player's hero, on whichever board; or NULL. */
struct entity *hero_kept_by(const struct entity *player);
/* The same, but only if the player is at that board now. */
struct entity *hero_played_by(const struct entity *player);
struct entity *hero_player(const struct entity *hero);
bool hero_is_attended(const struct entity *hero);

/* Gives the player, who has none, a hero at the board's start. */
void party_add(struct entity *board, struct entity *player);

/* For the `fault` hooks of each game's board and hero. */
const char *board_fault(const struct entity *board);
const char *hero_fault(const struct entity *hero);
