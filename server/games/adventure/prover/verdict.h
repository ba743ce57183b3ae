/* What the files that answer prover.h share. */
#pragma once

#include "games/adventure/prover/search.h"

/* Two searches of one model: for a win that is sure, and for any at all. */
struct prover {
    struct model model;
    struct player sure, hopeful;
    bool sure_has_started, hopeful_has_started;
};

void prover_start(struct prover *prover, const struct problem *problem);
void prover_free(struct prover *prover);

/* A plan that is sure to win, from a state of the sure player's. Free the result. */
bool prover_find_plan(struct prover *prover, const struct state *from, int64_t effort,
                      struct search_result *result);
/* Trims a plan that wins. */
void prover_trim_win(struct prover *prover, struct deeds *plan);
/* Adds `after "a; b" ` and why the state that the plan ends in is beyond any win. */
void prover_add_dead_end(struct prover *prover, struct deeds *plan, struct buffer *out);
/* YES if no play from there can win, and NO if some may. A bound is always tried; a search, if
 * there is `effort`. */
enum answer prover_is_dead_end(struct prover *prover, const struct state *state, int64_t effort);

/* races.c, for a world whose wins all need a flag that lasts. */

/* Replaces `result` with a plan that wins if no time passes. The sure player keeps to that pace. */
bool prover_find_hasty_plan(struct prover *prover, struct search_result *result);
/* True if there is a win that is sure at PROOF_PACE_SECONDS. `walkthrough` may be NULL. The sure
 * player is left at any pace, with the doubts that it had. */
bool prover_wins_in_time(struct prover *prover, struct buffer *walkthrough);

/* dead_ends.c. It leaves out the exits that have been `told` of. False if it was cut short. */
bool prover_warn_of_dead_ends(const struct problem *problem, const bool *told,
                              const struct listener *warnings);
