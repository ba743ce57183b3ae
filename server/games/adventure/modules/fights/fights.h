/* `fights: true`: fights in timed rounds, levels, and zones that reset. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module fights_module;
