/* The tile games' commands. */
#pragma once

#include "commands/command.h"
#include "games/arcade/cabinet.h"
#include "games/players.h"

extern const struct command play_command, continue_command, back_command, replay_command;
extern const struct command board_restart_command, next_map_command;
extern const struct command join_command, watch_command, admit_command, turn_away_command;
extern const struct command board_step_command, key_command;
extern const struct command board_look_command, board_status_command, board_scores_command;
extern const struct command pause_command, maze_wait_command, menu_command, about_command;

/* At a board, or between games where a tile game is the one hosted. */
bool player_is_in_arcade(const struct entity *player);
bool player_has_arcade(const struct entity *player);
/* The tile stage that the player is at, or else the one hosted; or NULL. */
const struct stage *stage_at_hand(const struct entity *player);
/* The tile stage with that name, or with a title that starts so; or NULL. */
const struct stage *stage_called(const struct world *world, const char *words);
