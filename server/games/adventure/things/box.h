/* A box that stays where it is, and gives up its contents to whoever brings its key. */
#pragma once

#include "games/adventure/piece.h"

/* NULL for a box with no lock, and for any other kind. */
const struct kind *box_key(const struct kind *kind);
/* False for anything but a box. */
bool box_is_shut(const struct entity *thing);
