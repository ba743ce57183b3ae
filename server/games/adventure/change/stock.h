/* How two versions of a world differ in the characters and things that they place. */
#pragma once

#include "games/adventure/core/plan.h"

/* Some of one kind, that one version places and the other does not. */
struct stock_entry {
    const struct kind *kind;
    int32_t count;
    int32_t room;                      /* for a room's own contents */
    const struct placement *placement; /* or else this */
};

struct stock_list {
    struct stock_entry *entries;
    size_t count;
};

/* Each list is in its own version's terms. Whatever goes in a box comes after the boxes. */
struct stock_change {
    struct stock_list removed, added;
};

struct stock_change *stock_change_new(const struct world *from, const struct world *to,
                                      const int32_t *matches);
void stock_change_free(struct stock_change *change);
