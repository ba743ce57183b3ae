/* The commands that work in every game. */
#pragma once

#include "commands/command.h"

extern const struct command help_command, say_command, tell_command, shout_command, emote_command,
    who_command, scores_command;
