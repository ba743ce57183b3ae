/* The private server for playing alone: a child that lives as long as its one socket. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "common/buffer.h"

struct solo {
    pid_t server; /* 0 when none runs */
    int log;      /* its standard error, kept in memory and off the screen */
};

/* Returns the socket once the server has loaded the world, or -1 with the cause in `fault`. */
int solo_start(struct solo *solo, const char *world, bool new_game, struct buffer *fault);
/* Close the socket first. Waits for the server; false, with what it said, if it failed. */
bool solo_finish(struct solo *solo, struct buffer *fault);
