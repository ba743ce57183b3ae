/* Looks for a list of deeds that wins. */
#pragma once

#include "games/adventure/prover/bound.h"
#include "games/adventure/prover/moves.h"

/* What one search may keep, in all. */
enum { MOST_SEARCH_BYTES = 96 << 20 };

/* An imagined player, either sure or hopeful, with all that is needed to search one model. It
 * points into itself, so it must not be moved once started. */
struct player {
    struct model *model;
    struct stepper stepper;
    struct range range;
    struct bound bound;
    struct deeds moves;
    struct state *first; /* the problem's own, once the player has arrived */
    int first_waits;     /* for the scenes that arriving starts */
    struct state *next;  /* scratch */
};

/* False if not even the first state is known. It must be freed either way. */
bool player_start(struct player *player, struct model *model, bool is_hopeful);
/* Has the player arrive again, at that pace. False as for player_start(). */
bool player_set_pace(struct player *player, enum pace pace);
void player_free(struct player *player);

/* Does, and adds to `plan`, all that can only help. It leaves the range found. */
void player_do_safe_deeds(struct player *player, struct state *state, struct deeds *plan);

enum search_end { SEARCH_WON, SEARCH_EXHAUSTED, SEARCH_GAVE_UP };

struct search_result {
    enum search_end end;
    struct deeds plan;   /* that wins; or else that came closest, and ended in `stuck` */
    struct state *stuck; /* may be NULL */
    unsigned doubts;     /* that a win relied on */
};

/* Stops once the model's effort has fallen to `floor`. */
struct search_result search_for_win(struct player *player, const struct state *from, int64_t floor);
void search_result_free(struct search_result *result);

/* plans.c. These are for a player who is not hopeful. */

/* Carries out the deeds on `state`. False if one of them cannot be done. */
bool plan_replay(struct player *player, struct state *state, const struct deed *deeds,
                 size_t count);
/* Leaves out each deed without which it still ends in a state that passes the test. */
typedef bool state_test(void *context, const struct state *state);
void plan_trim(struct player *player, struct deeds *plan, state_test *test, void *context);
/* Has each deed done where the player already is, if it still ends so. */
void plan_save_walking(struct player *player, struct deeds *plan, state_test *test, void *context);
/* Adds the deeds to `commands`, with one for each exit that is walked through on the way. The
 * `order` of each is the index in the plan of the deed that it leads up to. */
void plan_spell_out(struct player *player, const struct deeds *plan, struct deeds *commands);
/* Adds a line for each command, the walking included. */
void plan_write(struct player *player, const struct deeds *plan, struct buffer *lines);
/* Adds "north; take lamp", from lines; only the last of them, if they are many. */
void add_steps(struct buffer *lines, struct buffer *out);
