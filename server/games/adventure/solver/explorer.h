/* Where a player can walk with a given set of keys, and what they can pick up there. */
#pragma once

#include "games/adventure/plan/plan.h"
#include "sim/search.h"

/* A token is a number for a kind that is worth holding: the goal, or a key to a door or a box. */
enum { NO_TOKEN = -1, GOAL_TOKEN, TOKEN_WORDS = MOST_KINDS / 64 + 1 };

struct tokens {
    uint64_t words[TOKEN_WORDS];
};

static inline bool tokens_have(const struct tokens *tokens, int token)
{
    return token == NO_TOKEN || tokens->words[token / 64] >> token % 64 & 1;
}

static inline void tokens_add(struct tokens *tokens, int token)
{
    tokens->words[token / 64] |= (uint64_t)1 << token % 64;
}

static inline void tokens_remove(struct tokens *tokens, int token)
{
    tokens->words[token / 64] &= ~((uint64_t)1 << token % 64);
}

bool tokens_include(const struct tokens *tokens, const struct tokens *others);

/* A piece that is a token. */
struct prize {
    int32_t piece;
    int token;
    int32_t next; /* in the same room: 0, or 1 + its index */
};

struct explorer {
    const struct stage *stage;
    const struct piece *pieces;
    struct tokens held;   /* set it freely */
    struct search ahead;  /* the last forward run */
    struct search behind; /* the last backward run */
    int64_t visits;       /* rooms reached, in all runs */

    const struct kind *kinds[MOST_KINDS + 1]; /* by token */
    int token_count;
    struct prize *prizes;
    size_t prize_count;
    /* Private. */
    int *lock_tokens, *box_tokens;
    int32_t *first_prizes;
};

/* A piece counts as being in the room of its outermost box. If that is NO_CELL, it is left out
 * until explorer_place() is called for its prize. */
void explorer_start(struct explorer *explorer, const struct stage *stage,
                    const struct piece *pieces, size_t count);
void explorer_free(struct explorer *explorer);
void explorer_place(struct explorer *explorer, const struct prize *prize);

int32_t explorer_outermost(const struct explorer *explorer, int32_t piece);
int32_t explorer_room(const struct explorer *explorer, const struct prize *prize);
/* The key that the door needs, or the first box around the prize that stays shut; else NO_TOKEN. */
int explorer_door_token(const struct explorer *explorer, int32_t cell, enum direction direction);
int explorer_box_token(const struct explorer *explorer, const struct prize *prize);
/* True if the prize is not held yet, and its boxes can be opened. */
bool explorer_wants(const struct explorer *explorer, const struct prize *prize);
bool explorer_wants_from(const struct explorer *explorer, int32_t cell);
/* Takes all that can be taken in a room. Returns true if anything was new. */
bool explorer_gather(struct explorer *explorer, int32_t cell);

/* ANY_ROOM goes through every door that `held` opens; ROOMS_BEHIND keeps to those in `behind`. */
enum range { ANY_ROOM, ROOMS_BEHIND };

/* Runs `ahead`, up to the first room that is `wanted` if that is set. Returns it, or NO_CELL. */
int32_t explorer_walk(struct explorer *explorer, int32_t from, enum range range,
                      bool (*wanted)(struct explorer *explorer, int32_t cell));
bool explorer_walk_to(struct explorer *explorer, int32_t from, int32_t to);
/* Runs `behind`: the rooms that lead to `to`. */
void explorer_look_back(struct explorer *explorer, int32_t to);
/* Gathers until nothing is new, and leaves the rooms in `ahead`. With ROOMS_BEHIND those are the
 * ones that a player can visit and surely come back from. With ANY_ROOM it is a bound on what any
 * player can do, since it takes both sides of every one-way choice. */
void explorer_spread(struct explorer *explorer, int32_t from, enum range range);

static inline bool explorer_is_ahead(const struct explorer *explorer, int32_t cell)
{
    return search_distance(&explorer->ahead, cell) >= 0;
}

static inline bool explorer_is_behind(const struct explorer *explorer, int32_t cell)
{
    return search_distance(&explorer->behind, cell) >= 0;
}
