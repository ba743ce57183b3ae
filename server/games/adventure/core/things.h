/* The characters and things that every adventure has. */
#pragma once

#include "games/adventure/core/traits.h"

extern const struct object_behaviour thing_behaviour, key_behaviour, box_behaviour,
    container_behaviour, surface_behaviour;
