#pragma once

#include "commands/command.h"

extern const struct command follow_command, share_command, hold_command, badges_command;
