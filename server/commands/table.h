/* Finds the command that a typed line means. */
#pragma once

#include "commands/command.h"

enum { MOST_REPEATS = 200 };

struct command_word {
    char text[24];
    const struct command *command;
    size_t order;
    bool is_reserved; /* no world can give it another meaning */
};

struct command_table {
    const struct command_set *sets[5];
    size_t set_count;
    struct command_word *words; /* every name and alias, sorted */
    size_t word_count;
    size_t first_with[128]; /* the index of the first word that starts at or after each letter */
};

/* The games' commands, and `extra` unless that is NULL. */
struct command_table *command_table_new(const struct command_set *extra);
void command_table_free(struct command_table *table);

/* Given a call's sim, player, role and table, fills in its command, word, arguments and repeats,
 * cutting up `line`. Returns false if there is nothing to run, having told the player why. */
bool command_parse(struct call *call, char *line);
/* May this caller use the command here and now? */
bool command_is_open_to(const struct command *command, const struct call *call);
