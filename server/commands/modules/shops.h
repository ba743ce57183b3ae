#pragma once

#include "commands/command.h"

extern const struct command list_command, sell_command, value_command;

bool has_shops(const struct entity *player);

/* For `buy`. False, having done nothing, if no shopkeeper here sells what the words name. `seller`
 * is what followed "from", or "". */
bool buy_from_shop(struct call *call, const char *words, const char *seller);
