/* The switch "rounds": a win ends the game for everyone, whoever helped shares it, and then
 * everything is dealt afresh. */
#pragma once

#include "games/adventure/core/module.h"

extern const struct module rounds_module;

/* Clears away the last round, deals a new one, and sends everyone back to the entrance. */
void rounds_begin(struct sim *sim);
