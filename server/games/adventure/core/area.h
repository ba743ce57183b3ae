/* The one area that every player of an adventure shares. */
#pragma once

#include "sim/kind.h"

extern const struct behaviour area_behaviour;
enum { AREA_PRIZE };
