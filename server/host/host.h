/* The running server: one game, its store, and everyone connected to it. */
#pragma once

#include "commands/table.h"
#include "games/adventure/core/scriptbook.h"
#include "host/chat.h"
#include "host/clock.h"
#include "host/copier.h"
#include "host/hashing.h"
#include "host/options.h"
#include "host/save_queue.h"
#include "host/turn.h"
#include "store/store.h"
#include "view/view.h"

/* Slow work goes to one of these threads, so that one sort never queues behind another. */
enum worker_name {
    WORKER_LOGINS,
    WORKER_PASSWORDS,
    WORKER_DISK,
    WORKER_CHORES,
    WORKER_WORLDS,
    WORKER_LISTS,
    WORKER_COUNT
};

struct host {
    const struct options *options;
    char **arguments; /* these two are for restarting */
    char *program;
    int64_t started;

    struct event_base *base;
    struct store *store;
    struct db *db;
    struct sim *sim;
    struct script_host script_host;
    struct view *view;
    struct command_table *table;
    struct net *net;
    struct worker *workers[WORKER_COUNT];
    struct job *begun_tasks;
    struct hashing hashing;
    struct save_queue save_queue;
    struct copier copier;
    struct chat_in_flight chat_in_flight;
    struct console *console;
    struct talk *talk;
    struct buffer ban_notice;
    struct building *building;
    struct upkeep *upkeep;
    struct allowance *allowances;

    struct turn turn;
    struct clock clock;
    struct session *arriving, *playing; /* before and after login, each oldest first */
    struct session *staff;              /* those of `playing` who are moderators or admins */
    struct session *waiting;            /* those whose line waits for the lock, longest first */
    size_t session_count;

    int64_t lost_request; /* the last whose turn could not be committed */
    /* The request to reload whose files are being read, or have been; and what came of that. */
    struct {
        int64_t request;
        bool is_ready;
        struct world_update *update;
    } reloading;
    int64_t building_request; /* the one that waits among the builders' edits, or 0 */
    bool requests_due;
    bool restart_pending, restart_ready;
    struct buffer restart_fault; /* why the last restart failed */
    bool stopping;
    int exit_status;
    uint64_t command_count;
};

/* Hosts the game until told to stop, and returns the exit status. */
int host_run(const struct options *options, char **arguments);
void host_stop(struct host *host, int exit_status);
/* Tells everyone who is logged in. */
PRINTF_LIKE(3) void host_announce(struct host *host, enum tone tone, const char *format, ...);
const char *host_title(const struct host *host);

/* Milliseconds that only go forward. */
int64_t milliseconds_now(void);
void timer_start(struct event *timer, int64_t milliseconds);
