/* Finds the few rules that could apply, so that the cost of a command does not grow with the rest.
 * It goes by hashes, so it may turn up others too: test each rule that it gives. */
#pragma once

#include "games/adventure/core/rulebook.h"

enum rule_heading {
    HEADING_LINE,        /* by first word, then second word if that is a literal, and room */
    HEADING_LINE_VERB,   /* by first word alone */
    HEADING_ACTION,      /* by verb, then the name of the kind if it must be of one, and room */
    HEADING_ACTION_VERB, /* by verb and room */
    HEADING_ENTER,       /* by room */
    HEADING_TOPIC,       /* by the name of the character's kind, and room */
    HEADING_EVERY,
};

/* `word` and `detail` end at a space, and may be NULL. `room` may be NO_ROOM. */
struct rule_key {
    enum rule_heading heading;
    const char *word, *detail;
    int32_t room;
};

/* It lives as long as the world. */
const struct rule_index *rule_index_new(struct world *world, const struct rulebook *rulebook);
bool rule_index_has_single_words(const struct rule_index *index);

/* Start with `{.rulebook = rulebook}`. */
struct rule_search {
    const struct rulebook *rulebook;
    struct {
        const uint32_t *next, *end;
    } lists[6];
    size_t list_count;
    uint32_t passed; /* how many of the rulebook's rules are behind it */
};

/* Adds the rules under the key, with those that name no detail or no room. There is space for one
 * key with a detail and one without. */
void rule_search_add(struct rule_search *search, struct rule_key key);
/* Each once, in the rulebook's order; then NULL. */
const struct rule *rule_search_next(struct rule_search *search);
