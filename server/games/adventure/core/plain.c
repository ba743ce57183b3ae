/* A thing that does nothing of its own. */
#include "games/adventure/core/things.h"

const struct object_behaviour thing_behaviour = {
    .base = {.name = "thing", .category = CATEGORY_THING, .yields_name = true},
    .traits = TRAIT_GOAL,
};
