/* What moderators and admins can do. Each operation is written once, and every front (the game's
 * commands, rookery-admin, the requests table) reaches it through operation_run(), which checks
 * the permission and writes the audit's line. A front only parses, commits and prints.
 *
 * A new operation is an id here, a row in table.c, and a function: in this folder, or in
 * host/operations.c if it needs the running server. */
#pragma once

#include "db/accounts.h"
#include "db/groups.h"
#include "db/moderation.h"
#include "db/reports.h"
#include "store/store.h"
#include "store/stored_world.h"

enum operation_id {
    OPERATION_KICK,
    OPERATION_MUTE,
    OPERATION_UNMUTE,
    OPERATION_BAN,
    OPERATION_UNBAN,
    OPERATION_TELEPORT,
    OPERATION_ANNOUNCE,
    OPERATION_PAUSE,
    OPERATION_RESUME,
    OPERATION_REPORTS,
    OPERATION_READ_REPORT,
    OPERATION_CLOSE_REPORT,
    OPERATION_CLOSE_CHANNEL,
    OPERATION_MOTD,
    OPERATION_PRIVATE_MESSAGES,
    OPERATION_TRANSCRIPT,
    OPERATION_READ_TRANSCRIPT,
    OPERATION_SPEED,
    OPERATION_NEW_ROUND,
    OPERATION_RESTART,
    OPERATION_RELOAD,
    OPERATION_SAVE,
    OPERATION_RESTORE,
    OPERATION_RENAME_SAVE,
    OPERATION_DELETE_SAVE,
    OPERATION_EXPORT,
    OPERATION_EXPORT_WORLD,
    OPERATION_IMPORT,
    OPERATION_BACKUP,
    OPERATION_ADD_ACCOUNT,
    OPERATION_IMPORT_ACCOUNTS,
    OPERATION_RESET_PASSWORD,
    OPERATION_PROMOTE,
    OPERATION_REMOVE_ACCOUNT,
    OPERATION_RENAME_ACCOUNT,
    OPERATION_ERASE_ACCOUNT,
    OPERATION_SET_REAL_NAME,
    OPERATION_ADD_TO_GROUP,
    OPERATION_REMOVE_FROM_GROUP,
    OPERATION_RENAME_GROUP,
    OPERATION_DELETE_GROUP,
    OPERATION_RESET_GROUP,
    OPERATION_WHO,
    OPERATION_LIST_ACCOUNTS,
    OPERATION_LIST_GROUPS,
    OPERATION_PROGRESS,
    OPERATION_LIST_SCORES,
    OPERATION_LIST_CHANNELS,
    OPERATION_LIST_MUTES,
    OPERATION_LIST_BANS,
    OPERATION_LIST_SAVES,
    OPERATION_DIFF,
    OPERATION_LIST_BACKUPS,
    OPERATION_LIST_SETTINGS,
    OPERATION_LIST_AUDIT,
    OPERATION_STATUS,
    OPERATION_ZONE_NEW,
    OPERATION_ZONE_GROUP,
    OPERATION_ZONE_GIVE,
    OPERATION_ZONE_TAKE,
    OPERATION_ZONE_QUOTA,
    OPERATION_ZONE_OPEN,
    OPERATION_ZONE_CLOSE,
    OPERATION_ZONE_TRUST,
    OPERATION_ZONE_CONFINE,
    OPERATION_ZONE_REMOVE,
    OPERATION_APPROVE,
    OPERATION_SIGN_UP,
    OPERATION_GUESTS,
    OPERATION_COUNT,
};

/* Who asks. */
struct actor {
    const char *name;
    enum role role;
    bool muted;
    /* A user of the host machine, who can write to the database's file and so outranks everyone.
     * Their name is in brackets. */
    bool is_local;
};

struct operation_call;
/* Returns false, with the reason in db_fault(), having changed nothing. */
typedef bool operation_function(struct operation_call *call);

struct build_request;
struct host;
struct roster;
struct world_update;

/* What an operation has to work with when it runs inside the server. */
struct running_server {
    struct host *host;
    struct store *store;
    struct sim *sim;
    operation_function *const *functions; /* by id, for those that have no `run` */
};

/* Texts that are not given may be NULL, and none need be clean. */
struct operation_call {
    enum operation_id id;
    struct actor actor;
    const char *argument;   /* whom or what: an account, an address, a save, words to announce */
    const char *value;      /* a room, a role, a new name, a path, a join code, a password's hash */
    const char *reason;     /* of a kick, a mute or a ban */
    const char *options;    /* words, with spaces between */
    const char *file_label; /* for the audit and the reply, where a file is only a temporary one */
    int64_t seconds;        /* of a mute or a ban; 0 for the usual */
    struct account *account; /* to be added, which sets its id */
    struct roster *roster;   /* made ready as roster/roster.h says */

    struct db *db;
    struct world_cache *worlds;
    const struct running_server *server; /* NULL outside the server */
    bool is_served;                      /* a server is running, whether or not this is its loop */
    struct build_request *build; /* for one that `builds`, in the server: prepared off the loop */
    struct world_update *update; /* for a reload: prepared off the loop beforehand, or NULL */

    /* Set by the permission check. */
    struct account subject;        /* the account acted on; its id is 0 if there is none */
    char address[BAN_TARGET_SIZE]; /* the address or range acted on, or "" */
    char group[GROUP_NAME_SIZE];   /* as groups are spelt; `argument` then points here */

    /* Set by the operation. */
    struct buffer reply;  /* sentences for the actor, a line or several */
    struct table table;   /* what a list holds, or a password sheet; else its members are NULL */
    struct buffer detail; /* for the audit */
    bool concerns_many;   /* it changed accounts other than `subject` */
    bool changed_nothing; /* as in a dry run, so that it is not audited */
    /* If it replaced the live game: what to tell the players, or "". They must then be moved to it.
     */
    const char *replacement_news;
};

/* Whom `argument` names. The actor must outrank them. */
enum operation_target {
    TARGET_NOBODY,
    TARGET_ACCOUNT,
    TARGET_ANY_ACCOUNT, /* whatever its role, since nothing is taken from it */
    TARGET_NAME,        /* an account, or one that has been removed */
    TARGET_CHARACTER,   /* which may be the actor's own, or have no account */
    TARGET_BAN,         /* a name, or addresses and so everyone who is known to use it */
    TARGET_GROUP,       /* or none; nobody need be outranked */
};

struct operation {
    const char *name; /* its action in the audit and in the requests table */
    enum role role;   /* the least that may use it */
    enum operation_target target;
    const char *options; /* those that it takes, with spaces between */
    bool speech;         /* a muted actor may not */
    bool by_server;      /* although it has a `run`, a server that is running must do it */
    bool builds;         /* it is a request of building/, so a server queues it with the edits */
    bool saves_game;     /* under a name, so a server first copies most of it in slices */
    bool copies_game;    /* so a server does it between turns */
    /* It reads or writes a file, which is slow, so it starts with no lock and takes that itself if
     * it needs it. Never run it on the server's loop. */
    bool uses_files;
    /* It changes nothing and is not audited. It needs no lock, and any thread may run it on a
     * connection of its own. */
    bool reads;
    operation_function *run; /* NULL if it needs the running server */
};

extern const struct operation operations[OPERATION_COUNT];

/* OPERATION_COUNT if there is none of that name. */
enum operation_id operation_named(const char *name);
/* Under the write lock, unless it `uses_files` or `reads`. The caller commits any transaction that
 * is then open. On a refusal, nothing has changed and the reason is in db_fault(). Free the call
 * either way. */
bool operation_run(struct operation_call *call);
/* For one that `builds`, asked by a user of the host machine. NULL if the words do not fit it. */
struct build_request *operation_build_request(enum operation_id id, const char *actor,
                                              const char *words);
/* The check that operation_run() begins with, for a front that has slow work to do first. */
bool operation_is_allowed(struct operation_call *call);
/* Gives a refusal its capital and its full stop. */
void operation_make_sentence(struct buffer *refusal);
void operation_call_free(struct operation_call *call);
bool operation_has_option(const struct operation_call *call, const char *option);
