/* Finds the command that a typed word means. */
#pragma once

#include "commands/command.h"

enum { MOST_REPEATS = 200 };

struct command_word {
    char text[24];
    const struct command *command;
    size_t order;
    bool yields;
};

/* What a call points into, until the next is parsed. */
struct command_scratch {
    struct buffer line, words, spelt_out;
    struct context context;
};

struct command_table {
    const struct command_set *sets[5];
    size_t set_count;
    struct command_word *words; /* every name and alias, sorted */
    size_t word_count;
    size_t first_with[128]; /* the index of the first word that starts at or after each letter */
    struct command_scratch *scratch;
};

/* The games' commands, and `extra` unless that is NULL. */
struct command_table *command_table_new(const struct command_set *extra);
void command_table_free(struct command_table *table);

/* Given a call's sim, player, role and table, fills in its command, word, arguments and repeats,
 * cutting up `line`. Returns false if there is nothing to run, having told the player why. Unless
 * the first word is a whole command, `otherwise`, which may be NULL, is asked before prefixes are,
 * and is true if it has filled in the call. */
bool command_find(struct call *call, char *line, bool (*otherwise)(struct call *call));
/* Silently, the one command that the line's first word means, or NULL. */
const struct command *command_peek(const struct call *call, const char *line);
/* May this caller use the command here and now? */
bool command_is_open_to(const struct command *command, const struct call *call);
