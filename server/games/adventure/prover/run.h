/* One deed being carried out on a state, the way that the game would. This is shared by the files
 * that do so; everything else goes through step.h. */
#pragma once

#include "games/adventure/prover/step.h"

/* Far fewer than the game allows, so that where the game would stop is never in question. */
enum { MOST_QUEUED = 64 };
enum { MOST_WAITS = 200 }; /* for the scenes that one deed starts */

struct run {
    struct facts facts;
    struct stepper *stepper;
    struct model *model;
    struct state *state;
    struct deed queue[MOST_QUEUED]; /* what has been done, for the `after` rules */
    int queued;
};

/* One of `count` ways that it could go, for a reason that the prover cannot see. */
int run_choose(struct run *run, int count, unsigned doubt);
/* The outcome is beyond the model. */
void run_give_up(struct run *run, unsigned doubt);
void run_queue(struct run *run, struct deed deed);

/* facts.c */
int64_t run_measure(const struct facts *facts, const struct condition *condition);
bool run_has(struct run *run, const struct kind *kind);
bool run_is_lit(struct run *run);
/* Is one of the kind within reach; or with `held`, among the player's own things? */
bool run_reaches(struct run *run, const struct kind *kind, bool held);
/* An item that passes the test, or NONE. Where they are not all alike, it could be any. */
typedef bool item_test(const struct run *run, const struct item *item, const struct deed *deed);
int32_t run_pick(struct run *run, int32_t variable, item_test *test, const struct deed *deed);

/* effects.c */
void run_set(struct run *run, int32_t index, int64_t value);
/* Its effects, from the one numbered `next`. */
void run_routine(struct run *run, int32_t index, size_t next);
/* Adds one that is no part of the world's stock. */
void run_make(struct run *run, int32_t index, int32_t room, int32_t holder, uint8_t how);
bool run_has_room(struct run *run);

/* actions.c: the built-in action, once no rule has stepped in. True if it was carried out. */
bool run_built_in(struct run *run, const struct deed *deed);
/* run.c: the whole path of an action, but for its reactions. */
void run_action(struct run *run, struct deed deed);
/* run.c: a deed of any sort, with its reactions. */
void run_deed(struct run *run, const struct deed *deed);
