/* What the nouns of a command name. Whatever fails here tells the player why, and fails the call.
 */
#pragma once

#include "commands/command.h"
#include "games/adventure/core/action.h"
#include "games/adventure/core/reference.h"

/* One or the other. */
struct named {
    struct entity *thing;
    const struct scenery *scenery;
};

/* Which of several things that fit is meant. Every part is optional. */
struct wanted {
    reach_test *likely;
    const char *refusal;         /* if set, no other will do, and this is said before the words */
    reach_test *in_all;          /* what "all" takes in */
    const struct entity *holder; /* what the tests are given; by default the player */
    bool players;                /* one of those in the room will do */
    bool only_looks;             /* so a word of the room's description gets an answer */
};

struct selection {
    struct named *all; /* for free() */
    size_t count, capacity;
};

bool noun_find(struct call *call, const char *words, const struct wanted *wanted,
               struct named *named);
/* "3 apples", "all keys but the red one", "apple, key and lamp", "them". Only for "all" can it
 * succeed with nothing. */
bool nouns_select(struct call *call, const char *words, const struct wanted *wanted,
                  struct selection *selection);
/* Silently: how well the words fit any thing within reach that passes `test`, which may be NULL;
 * and any scenery, unless `scenery_fit` is NULL. */
enum fit noun_fit(const struct entity *player, const char *words, reach_test *test,
                  enum fit *scenery_fit);
/* Are they whole words of the name of some thing or scenery? */
bool names_something(const struct entity *player, const char *words);

/* For nouns_select(). Like noun_find(), but it gives all that fit, and with `several` never asks
 * which. The result is for reference_free(). */
bool noun_look_up(struct call *call, const char *words, const struct wanted *wanted, bool several,
                  struct reference *found);
/* Makes it what "it" means. */
void noun_remember(struct call *call, struct named named);

/* At any depth, or a follower. */
bool is_kept_by(const struct entity *player, const struct entity *object);
bool is_character(const struct entity *player, const struct entity *object);
