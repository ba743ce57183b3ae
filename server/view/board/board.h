/* Tile games on a screen: ANSI in key mode, or GMCP frames for a client that draws them itself. */
#pragma once

#include "view/viewer.h"

/* At the end of a turn in which the viewer's player, its focus, or a member of that changed, or the
 * viewer got output or typed: opens, updates or closes its board, sending only the difference. */
void board_view_refresh(struct viewer *viewer);
/* Shows the board as the client can take it: redrawn, as a picture in text, or in words. */
void board_view_look(struct viewer *viewer);
/* After a resize, a reload or lost output: the next refresh draws everything. */
void board_view_forget(struct viewer *viewer);
/* Offers plain prose (lines parted by "\n") to the board. True if it is full-screen and took it. */
bool board_view_take_prose(struct viewer *viewer, const char *text, size_t length);
/* Turns a key into the command that it stands for, or NULL. The result is valid until the next key,
 * and the host keeps it if it cannot run yet. */
const char *board_view_key(struct viewer *viewer, int32_t key);
/* Restores the terminal if it is full-screen, and frees `viewer->board`. */
void board_view_close(struct viewer *viewer);
/* After lost output: repeats this turn's closing of a board, if that still holds. */
void board_view_close_again(struct viewer *viewer);
