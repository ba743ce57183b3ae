/* Proves that an adventure with puzzles can be won by one player alone, or that it cannot. How it
 * goes about that is in docs/architecture.md. Everything here is safe on any thread. */
#pragma once

#include "common/buffer.h"
#include "games/adventure/core/rulebook.h"
#include "games/adventure/solver/deal.h"

/* Work, in units of roughly ten nanoseconds. It is counted and not timed, so that a verdict never
 * depends on the machine. */
enum { PROOF_FULL_EFFORT = 150000000, PROOF_BRIEF_EFFORT = 5000000, PROOF_GLANCE = 300000 };

/* How an object stands, where that is not as it was placed. */
enum { OBJECT_WORN = 1, OBJECT_OPEN = 2, OBJECT_SHUT = 4, OBJECT_COPY = 8 };

/* Where a player starts from. */
struct problem {
    const struct stage *stage;
    const struct dealt *objects; /* the player has those that are in NO_ROOM */
    size_t object_count;
    int32_t room;
    int64_t effort;
    /* Each of these may be NULL, for a new game. */
    const uint8_t *object_states; /* in step with `objects` */
    const int64_t *flags;         /* in step with the rulebook's */
    const bool *unlocked;         /* in step with the rooms' doors */
};

/* The longest pause between commands for which a walkthrough that races a flag is proved. */
enum { PROOF_PACE_SECONDS = 3 };

enum outcome {
    PROVED_WINNABLE, /* at any pace */
    PROVED_UNWINNABLE,
    NOT_PROVED,
    NOTHING_TO_WIN,
    PROVED_WINNABLE_IN_TIME, /* at that pace, or faster */
};

/* Something to tell a builder, about the first of these three that is set; else about the goal. */
struct finding {
    const char *file; /* with `line`: a rule or a quest */
    size_t line;
    const struct exit *exit;
    int32_t room;
    const char *text;
};

struct listener {
    void (*hear)(void *context, const struct finding *finding);
    void *context;
};

/* Who hears why a world cannot be won, and who why that is left open. Either may be NULL. */
struct reasons {
    const struct listener *impossible, *open;
};

/* A newcomer to a new game, dealt by that seed. */
struct problem problem_of_deal(const struct stage *stage, uint64_t seed, int64_t effort);
void problem_free(struct problem *problem);

/* False where keys and locks are all that stands between a player and the goal, so that solve()
 * has the whole answer. */
bool prover_is_needed(const struct stage *stage);

/* Has the world a goal, or a rule or a quest that wins? Those of private zones do not count. */
bool prover_has_win(const struct stage *stage);

/* `walkthrough` gets a line for each command, if it can be won. It may be NULL, as may
 * `reasons`. */
enum outcome prove(const struct problem *problem, struct buffer *walkthrough,
                   const struct reasons *reasons);

/* Rules and quests that are out of every player's reach; with `of_map` also rooms that are, exits
 * that never open, traps and dead ends. False if the search for dead ends was cut short. */
bool prover_warn(const struct problem *problem, bool of_map, const struct listener *warnings);

/* For a problem that can be won. Sets `blocks[i]` for each of the world's flags that, as another
 * player may leave it, keeps a newcomer from winning. Those set already are taken to be clear. */
void prover_find_blocking_flags(const struct problem *problem, bool *blocks);
