/* The characters and things that every adventure has. */
#pragma once

#include "games/adventure/core/traits.h"

extern const struct object_behaviour thing_behaviour, key_behaviour, box_behaviour,
    container_behaviour, surface_behaviour;

/* Is it a container that has been opened or closed? The second makes it as it was placed. */
bool container_is_disturbed(const struct entity *entity);
void container_reset(struct entity *container);
