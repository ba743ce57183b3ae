/* The words that start a line with a password or a code in it: ours, and other games' that players
 * type from habit. The server tells clients of them, and ours knows them before it has asked. */
#pragma once

#include <stddef.h>

static const struct secret_command {
    const char *command;
    size_t shortest_start; /* that can be taken for it */
    int open_words;        /* those before the secret, counting the command */
} secret_commands[] = {
    {"password", 3, 1}, {"passwd", 3, 1}, {"pwd", 2, 1},   {"connect", 2, 2},
    {"create", 2, 2},   {"resume", 4, 2}, {"login", 5, 2}, {"register", 3, 2},
};
