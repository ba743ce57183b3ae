#pragma once

#include "commands/command.h"

extern const struct command attack_command, flee_command, assist_command, consider_command,
    wield_command, rest_command, stand_command, drink_command, equipment_command,
    hold_thing_command, recall_command;

bool has_fights(const struct entity *player);
