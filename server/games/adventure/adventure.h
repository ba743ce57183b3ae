/* The shared adventure: find the goal, bring it to the entrance, and leave. */
#pragma once

#include "sim/world.h"

extern const struct rules adventure_rules;
