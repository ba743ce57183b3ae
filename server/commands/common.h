/* The commands that work in every game. */
#pragma once

#include "commands/command.h"

extern const struct command help_command, say_command, tell_command, shout_command, emote_command,
    social_command, who_command, scores_command, again_command, load_command;

/* Who is near: the room, those at the same cabinet, or all who share a hosted tile game. */
enum audience speech_earshot(const struct entity *player);
void speech_emote(struct call *call, const char *action);
enum audience speech_one_other(const struct entity *player);
void speech_tell(struct call *call, struct entity *listener, const char *words);
