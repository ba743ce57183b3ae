/* Where a player can walk with a given set of keys, and what they can pick up there. */
#pragma once

#include "games/adventure/solver/dealt.h"
#include "sim/search.h"

/* A token is a number for a kind that is worth holding: the goal, or a key to a door or a box. */
enum { NO_TOKEN = -1, GOAL_TOKEN, TOKEN_WORDS = MOST_KEY_KINDS / 64 + 1 };

struct tokens {
    int word_count; /* those after it are zero */
    uint64_t words[TOKEN_WORDS];
};

static inline bool tokens_have(const struct tokens *tokens, int token)
{
    return token == NO_TOKEN || tokens->words[token / 64] >> token % 64 & 1;
}

static inline void tokens_add(struct tokens *tokens, int token)
{
    tokens->words[token / 64] |= (uint64_t)1 << token % 64;
    if (tokens->word_count <= token / 64)
        tokens->word_count = token / 64 + 1;
}

static inline void tokens_remove(struct tokens *tokens, int token)
{
    tokens->words[token / 64] &= ~((uint64_t)1 << token % 64);
}

bool tokens_include(const struct tokens *tokens, const struct tokens *others);

/* An object whose kind has a token, and which a player can pick up. */
struct pickup {
    int32_t object;
    int token;
    int32_t next; /* in the same room: 0, or 1 + its index */
};

struct explorer {
    const struct stage *stage;
    const struct dealt *objects;
    struct tokens held;   /* set it freely */
    struct search ahead;  /* the last forward run */
    struct search behind; /* the last backward run */
    int64_t visits;       /* rooms reached, in all runs */

    const struct kind *kinds[MOST_KEY_KINDS + 1]; /* by token */
    int token_count;
    struct pickup *pickups;
    size_t pickup_count;
    int *door_tokens; /* for each of the rooms' doors */
    /* Private. */
    int *box_tokens;
    int32_t *first_pickups;
};

/* An object counts as being in the room of its outermost box. If that is NO_ROOM, it is left out
 * until explorer_place() is called for its pickup. */
void explorer_start(struct explorer *explorer, const struct stage *stage,
                    const struct dealt *objects, size_t count);
void explorer_free(struct explorer *explorer);
void explorer_place(struct explorer *explorer, const struct pickup *pickup);

int32_t explorer_outermost(const struct explorer *explorer, int32_t object);
int32_t explorer_room(const struct explorer *explorer, const struct pickup *pickup);
/* The key that the exit needs, or the first box around the pickup that stays shut; else NO_TOKEN.
 */
int explorer_door_token(const struct explorer *explorer, const struct exit *exit);
int explorer_box_token(const struct explorer *explorer, const struct pickup *pickup);
/* True if the pickup is not held yet, and its boxes can be opened. */
bool explorer_wants(const struct explorer *explorer, const struct pickup *pickup);
/* The first such in a room, or NULL. */
const struct pickup *explorer_wanted_in(const struct explorer *explorer, int32_t room);
/* Takes all that can be taken in a room. Returns true if anything was new. */
bool explorer_gather(struct explorer *explorer, int32_t room);

/* ANY_ROOM goes through every door that `held` opens; ROOMS_BEHIND keeps to those in `behind`. */
enum range { ANY_ROOM, ROOMS_BEHIND };

/* Runs `ahead`, up to the first room that is `wanted` if that is set. Returns it, or NO_ROOM. */
int32_t explorer_walk(struct explorer *explorer, int32_t from, enum range range,
                      bool (*wanted)(struct explorer *explorer, int32_t room));
bool explorer_walk_to(struct explorer *explorer, int32_t from, int32_t to);
/* Runs `behind`: the rooms that lead to `to`. */
void explorer_look_back(struct explorer *explorer, int32_t to);
/* Gathers until nothing is new, and leaves the rooms in `ahead`. With ROOMS_BEHIND those are the
 * ones that a player can visit and surely come back from. With ANY_ROOM it is a bound on what any
 * player can do, since it takes both sides of every one-way choice. */
void explorer_spread(struct explorer *explorer, int32_t from, enum range range);

static inline bool explorer_is_ahead(const struct explorer *explorer, int32_t room)
{
    return search_distance(&explorer->ahead, room) >= 0;
}

static inline bool explorer_is_behind(const struct explorer *explorer, int32_t room)
{
    return search_distance(&explorer->behind, room) >= 0;
}
