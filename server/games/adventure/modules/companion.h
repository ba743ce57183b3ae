/* A character who follows whoever finds them. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module companion_module;
