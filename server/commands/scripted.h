/* The commands that a world's scripts add, and what else the parser owes to scripts. In a world
 * with none, and outside the rooms, each of these does nothing. */
#pragma once

#include "commands/command.h"
#include "games/adventure/core/scriptbook.h"

/* It stands for all of them, and takes the whole line as its arguments. */
extern const struct command scripted_command;

/* The one that takes the line's first word from this player, or NULL. */
const struct handler *scripted_handler(const struct entity *player, const char *line);
/* Could a script step into the call, or react to it? */
bool scripted_watch(const struct call *call);
/* After "say". */
void scripted_hear(const struct call *call);
/* For `help`. The second is false if the name is no such command. */
void scripted_list(struct buffer *out, const struct entity *player);
bool scripted_help(struct buffer *out, const struct entity *player, const char *name);
