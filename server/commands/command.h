/* What a player can type. Each command declares its own syntax and help. */
#pragma once

#include "commands/context.h"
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
    /* Walks the staff among them, from NULL to NULL. Likewise NULL. */
    const struct entity *(*next_staff)(const struct call *call, const struct entity *player);
    /* May the command run? If not, it has said why, or has set `postponed`. NULL admits all. */
    bool (*admit)(struct call *call);
    /* Is shown each line of chat before it is said, and may refuse it, saying why. Or NULL. */
    bool (*on_speech)(struct call *call, const struct event *event);
    /* Since a player who is present last typed. NULL where there are no connections. */
    int64_t (*idle_seconds)(const struct entity *player);
    struct context *context; /* NULL for one that all such callers share */

    const char *line; /* this command of the line, as it was meant */
    const char *rest; /* the commands that follow it; part of the line that was parsed */
    bool reads_only;  /* the command does, and no rule can step in */
    bool failed;      /* so the rest is dropped */
    bool is_play;     /* so no builder's command is meant */
    bool is_followed_by_rules;
    const char *idle_reply; /* kept by call_reply_idly() until they have had their turn */
    bool postponed;         /* the line will be handled again */
};

struct command {
    const char *name;
    const char *aliases;  /* with spaces between */
    const char *synonyms; /* more aliases, which yield */
    const char *syntax;   /* "give THING to SOMEONE" */
    const char *help;     /* its first sentence stands alone as a summary */
    const char *group;    /* its heading in `help`: "Moving", "Things", "Together"... */
    /* Where it works; NULL for everywhere. Commands that apply in different places may share a
     * name. */
    bool (*applies)(const struct entity *player);
    enum role role;    /* the least that may use it */
    bool reads_only;   /* it changes nothing saved, so it needs no lock and works in a pause */
    bool outside_game; /* what it saves is no part of the game, so a moderator's pause allows it */
    /* To those below its role it does not exist. It gives way to a world's exits and rules, though
     * not to one that takes any words, unless the line starts with "@". */
    bool for_building;
    bool needs_arguments; /* without them, the syntax is shown */
    bool repeatable;      /* it takes a count, as in "3e", and runs `call->repeats` times itself */
    bool in_full;         /* too weighty to run from a prefix */
    bool yields;          /* a prefix means it only if it has three letters and means no other */
    bool overrides; /* where it applies, its words are not those of another command that does */
    bool free_text; /* ";" and "then" are part of its arguments */
    bool is_family; /* each alias does something of its own */
    bool unlisted;  /* by a bare `help` */
    bool speech;    /* a muted player may not */
    /* For chat: who will hear it, which decides what it costs. */
    enum audience (*audience)(const struct entity *player);
    /* For one that reads only: does this call need the lock after all, as when a rule could step
     * into it or react to it? */
    bool (*is_watched)(const struct call *call);
    void (*run)(struct call *call);
};

/* Tells the player why, and fails the call. */
PRINTF_LIKE(2) void call_fail(struct call *call, const char *format, ...);
/* The same, by showing the command's syntax. */
void call_refuse_syntax(struct call *call);

/* Says that nothing came of it, unless an `after` rule has something to say. `text` must last. */
void call_reply_idly(struct call *call, const char *text);

/* Cuts the arguments short at `words`, such as " from ", and returns what followed; else "". */
const char *call_cut_arguments(struct call *call, const char *words);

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
