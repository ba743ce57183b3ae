/* Actions that a thing carries out in its own way. */
#pragma once

#include "games/adventure/core/action.h"

/* Each takes a `thing`. */
extern const struct verb verb_use, verb_open, verb_close, verb_eat;

bool object_is_shut(const struct entity *object);
