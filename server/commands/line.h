/* From a typed line to a command that has run. A line goes to a rule of the world, else to an exit
 * of the room, else to a whole command, else to one that it is the start of. */
#pragma once

#include "commands/table.h"

/* Given a call's sim, player, role, table and context, works out what the first command of `line`
 * is, and fills in the rest. It changes nothing, so it may be done again. Returns false if there is
 * nothing to run, having told the player why. */
bool command_parse(struct call *call, const char *line);
/* Runs what was last parsed. Unless `call->failed`, `call->rest` is to be typed next. */
void command_run(struct call *call);
/* Both, for each command of the line, where there is no lock to take and no rate to keep to. It
 * asserts that those which should only read change nothing. */
void command_type(struct call call, const char *line);
