/* Where a player can walk without anything happening, and what is worth doing there. */
#pragma once

#include "games/adventure/prover/step.h"

/* No more than about this many are listed for one state. */
enum { MOST_DEEDS = 200000 };

struct deeds {
    struct deed *all;
    size_t count, capacity;
};

void deeds_add(struct deeds *deeds, struct deed deed);

enum passage { PASSAGE_SHUT, PASSAGE_QUIET, PASSAGE_EVENTFUL };
enum { REGION_AHEAD = 1, REGION_HOME = 2 };

struct range {
    struct stepper *stepper;
    uint8_t *regions;  /* REGION_AHEAD: can be walked to. REGION_HOME: and back from. */
    uint8_t *passages; /* by edge, for those that lead from a region ahead */
    int32_t *ahead;    /* the regions ahead, nearest first */
    int32_t ahead_count;
    int32_t home; /* the lowest of the home regions */

    /* Private. */
    int32_t *queue;
    struct state *scratch;
};

void range_start(struct range *range, struct stepper *stepper, const struct state *first);
void range_free(struct range *range);
void range_find(struct range *range, const struct state *state);

static inline bool range_has(const struct range *range, int32_t room, int mark)
{
    return range->regions[range->stepper->model->region_of[room]] & mark;
}

enum breadth {
    DEEDS_LIKELY_SAFE, /* at home, and with some hope of being harmless */
    DEEDS_USEFUL,      /* all that could bring a win closer */
    DEEDS_TEMPTING,    /* all that a player might try, but for putting things down */
};

/* Replaces `deeds`, in the order of their sites. The range must have been found for the state. */
void moves_list(const struct range *range, const struct state *state, enum breadth breadth,
                struct deeds *deeds);
