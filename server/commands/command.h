/* What a player can type. Each command declares its own syntax and help. */
#pragma once

#include "common/role.h"
#include "common/terminal.h"
#include "sim/sim.h"

struct command_table;
struct session;

struct call {
    struct sim *sim;
    struct entity *player;
    enum role role;
    const struct terminal *terminal;
    const struct command *command;
    const char *word; /* the name or alias that matched, in full and in lower case */
    char *arguments;  /* trimmed, possibly ""; the command may cut it up */
    int repeats;      /* 3 for "3e"; else 1 */
    const struct command_table *table;
    struct session *session; /* for the host's own commands */
    /* Of any player who is present. NULL where there are no accounts. */
    enum role (*role_of)(const struct entity *player);
};

struct command {
    const char *name;
    const char *aliases; /* with spaces between */
    const char *syntax;  /* "give THING to SOMEONE" */
    const char *help;    /* its first sentence stands alone as a summary */
    const char *group;   /* its heading in `help`: "Moving", "Things", "Together"... */
    /* Where it works; NULL for everywhere. Commands that apply in different places may share a
     * name. */
    bool (*applies)(const struct entity *player);
    enum role role;       /* the least that may use it */
    bool reads_only;      /* it changes nothing saved, so it needs no lock and works in a pause */
    bool needs_arguments; /* without them, the syntax is shown */
    bool repeatable;      /* it takes a count, as in "3e", and runs `call->repeats` times itself */
    bool in_full;         /* too weighty to run from a prefix */
    bool speech;          /* a muted player may not */
    /* For chat: who will hear it, which decides what it costs. */
    enum audience (*audience)(const struct entity *player);
    void (*run)(struct call *call);
};

/* Help on something other than a command. */
struct topic {
    const char *name;
    const char *text;
    bool (*applies)(const struct entity *player); /* where it is listed; NULL for everywhere */
};

/* Each list ends with NULL, or with a topic whose name is NULL. */
struct command_set {
    const struct command *const *commands;
    const struct topic *topics;
};

extern const struct command_set common_commands, adventure_commands, module_commands,
    arcade_commands;
