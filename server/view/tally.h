/* A list of entities with the alike counted together: "3 sandwiches". */
#pragma once

#include "sim/entity.h"

enum { MOST_GROUPS = 32 };

struct tally {
    struct group {
        const struct entity *first;
        const char *note;
        size_t count;
    } groups[MOST_GROUPS];
    size_t group_count;
    size_t left_over; /* entities beyond the last group */
};

void tally_count(struct tally *tally, const struct entity *list, enum category category);
