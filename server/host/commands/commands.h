/* The commands that concern sessions, accounts and the server rather than a game. */
#pragma once

#include "host/operations.h"

extern const struct command_set host_commands;

extern const struct command save_command, saves_command, quit_command, password_command,
    ignore_command, unignore_command, screen_reader_command, colour_command, kick_command,
    mute_command, unmute_command, ban_command, unban_command, announce_command, teleport_command,
    pause_game_command, resume_game_command, speed_command, new_round_command, restore_command,
    reload_command, restart_command;

void password_take_answer(struct session *session, const char *line);
/* False if `word` is neither "on" nor "off". */
bool display_choose_screen_reader(struct session *session, const char *word);
/* Runs an operation as the caller, and tells them the result. Fill in only the id and its
 * arguments. */
void command_operate(struct call *call, struct operation_call operation);
