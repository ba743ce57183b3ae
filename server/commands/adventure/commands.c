#include "commands/command.h"

static const struct command *const commands[] = {NULL};
static const struct topic topics[] = {{0}};

const struct command_set adventure_commands = {commands, topics};
