/* One character or thing, somewhere. */
#pragma once

#include "games/adventure/core/plan.h"

struct dealt {
    const struct kind *kind;
    int32_t room;                      /* for one in a box, that of the box */
    int32_t box;                       /* the index of the earlier one that holds it, or -1 */
    const struct placement *placement; /* NULL for one of a room's own contents */
};
