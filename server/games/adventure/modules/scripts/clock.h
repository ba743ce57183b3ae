/* Runs the handlers whose timers are due. */
#pragma once

#include "sim/kind.h"

extern const struct behaviour script_timer_behaviour;
