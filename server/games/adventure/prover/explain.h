/* Says why something is beyond a bound, as a chain: it needs this, which needs that... */
#pragma once

#include "games/adventure/prover/bound.h"

enum { MOST_LINKS = 12 };

/* The last link is the root of the trouble. Each owns its text. */
struct chain {
    struct finding links[MOST_LINKS];
    size_t count;
    bool root_is_terse; /* it makes little sense without the link before it */
};

/* The bound must be whole. */
struct chain explain_no_win(const struct bound *bound);
struct chain explain_routine(const struct bound *bound, int32_t routine);
struct chain explain_exit(const struct bound *bound, const struct exit *exit);
void chain_free(struct chain *chain);

/* In doubts.c. Says what leaves a win from `state` open, out of these `enum doubt`s. */
void explain_doubts(struct bound *bound, const struct state *state, unsigned doubts,
                    const struct listener *listener);

/* In shadows.c. Each adds a reason and returns true, if it has one. The first is why a rule can
 * never run, from how it is written; the second, that the phrase names what only its own rule
 * brings about. */
bool explain_futility(const struct model *model, int32_t routine, struct buffer *out);
bool explain_own_noun(const struct model *model, const struct trigger_phrase *trigger,
                      struct noun noun, struct buffer *out);

/* Where a routine was written, with no text. */
struct finding finding_at_routine(const struct routine *routine);
/* Where the first `win` was written, if there is one. */
struct finding finding_at_win(const struct model *model);
/* `the rule for "pull lever"`. */
void routine_add_name(const struct routine *routine, struct buffer *out);
/* Tells the listener, which may be NULL. */
PRINTF_LIKE(3)
void finding_tell(const struct listener *listener, struct finding finding, const char *format, ...);
