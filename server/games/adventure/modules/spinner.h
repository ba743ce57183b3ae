/* Whoever holds a spinner cannot eat or put it down, and fades until they sleep. */
#pragma once

#include "games/adventure/core/action.h"

extern const struct module spinner_module;
bool is_spinner(const struct entity *thing);
/* Knocks every spinner out of the `target`'s hands. */
extern const struct verb verb_snap;
