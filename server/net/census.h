/* How many connections there are, in all and from each subscriber. A zeroed census is empty. */
#pragma once

#include "net/address.h"

struct census {
    void *tree;
    size_t total;
};

size_t census_count(const struct census *census, const struct address *address);
void census_add(struct census *census, const struct address *address);
void census_remove(struct census *census, const struct address *address);
