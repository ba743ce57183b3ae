/* The player's terminal, put back as it was however the program ends or stops. */
#pragma once

#include <stdbool.h>

#include "common/buffer.h"

/* Remembers the terminal's settings. Returns a descriptor on which the signals that end, stop or
 * resize the program now arrive; a crash restores the terminal by itself. */
int tty_open(void);
/* The next such signal, or 0. */
int tty_take_signal(int signals);
/* Restores the terminal. Unless `ending` is 0, the program then dies of that signal. */
void tty_close(int ending);
/* Restores the terminal and stops. Returns when continued, with the program's settings back. */
void tty_suspend(void);
void tty_set_echo(bool echo);
/* Enters or leaves the alternate screen, which spares the scrollback. */
void tty_set_full_screen(bool full);
void tty_size(int *columns, int *rows);
/* Writes all of `output` to standard output, and empties it. */
bool tty_write(struct buffer *output);
