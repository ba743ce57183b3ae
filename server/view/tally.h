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

/* Visits what is in the list, or in those, and whose contents are in plain view, `where` being "in"
 * or "on". It stops after MOST_GROUPS of them. */
typedef void holder_visitor(void *context, const struct entity *holder, const char *where);
void tally_visit_holders(const struct entity *list, holder_visitor *visit, void *context);
