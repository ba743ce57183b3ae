/* Which rule a deed sets off. The game and the prover share this. */
#pragma once

#include "games/adventure/core/rulebook.h"

/* Offer it each `when` rule whose phrase and place fit, in order, until it returns true. Start with
 * `struct rule_choice choice = {0}`. */
struct rule_choice {
    const struct rule *runs;    /* the first whose conditions hold */
    const struct rule *refuses; /* the first of those before it that has an `else` */
};

static inline bool rule_choice_offer(struct rule_choice *choice, const struct rule *rule,
                                     const struct facts *facts)
{
    if (conditions_hold_in(&rule->conditions, facts))
        choice->runs = rule;
    else if (rule->refusal && !choice->refuses)
        choice->refuses = rule;
    return choice->runs;
}

/* The value that a quest's counter should now have, given the one that it has. */
static inline int64_t quest_advance(const struct quest *quest, int64_t counter,
                                    const struct facts *facts)
{
    if (!counter && !conditions_hold_in(&quest->begins, facts))
        return 0;
    for (int64_t steps = (int64_t)quest->step_count; steps > 0 && steps >= counter; steps--)
        if (conditions_hold_in(&quest->steps[steps - 1].done, facts))
            return steps + 1;
    return counter ? counter : 1;
}
