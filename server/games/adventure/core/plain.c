/* A thing and a character that do nothing of their own. */
#include "games/adventure/core/things.h"

const struct object_behaviour thing_behaviour = {
    .base = {.name = "thing", .category = CATEGORY_THING, .yields_name = true},
    .traits = TRAIT_GOAL,
};

const struct object_behaviour character_behaviour = {
    .base = {.name = "character",
             .category = CATEGORY_CHARACTER,
             .needs_room = true,
             .yields_name = true},
};
