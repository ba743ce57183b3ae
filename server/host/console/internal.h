/* What the files of console/ share. A request goes through steps, each of which runs between turns
 * and either answers it or hands it to something that will bring it back for another. */
#pragma once

#include "host/console/console.h"
#include "host/console/sessions.h"
#include "host/task.h"
#include "net/web_request.h"

struct console_request;
typedef void console_step(struct console_request *request);

struct console {
    struct console_session *sessions;
    struct console_request *requests; /* all that are unanswered, oldest first */
    bool has_work, awaits_lock;
    char setup_hash[TOKEN_HASH_SIZE]; /* of the banner's link, or "" */
    int64_t drafts_made;
};

struct console_request {
    struct job job;
    struct console_request *prev, *next;
    struct host *host;
    struct web_request *web;
    json_t *fields;
    bool needs_session;

    console_step *step; /* the next */
    bool is_ready, needs_lock;
    console_step *work; /* what a worker is to do first */

    /* Found afresh before each step, so neither is for a worker. */
    struct console_session *session;
    struct account account;

    struct operation_call call;
    bool succeeded;
    json_t *extra; /* more members for the answer, or NULL */
    struct task hashing;
    struct draft draft;
    struct buffer bytes;        /* an upload, or the answer as text */
    char *database;             /* its path, for a worker */
    struct buffer folder, file; /* a temporary one, and the file in it */
};

/* console.c */
/* "" if the request has no such text. */
const char *console_field(const struct console_request *request, const char *name);
/* Sets `session`, `account` and the call's actor. False if the session has ended. */
bool console_find_session(struct console_request *request);
void console_continue(struct console_request *request, console_step *step);
/* The step is called with the write lock, and must finish the turn. */
void console_continue_locked(struct console_request *request, console_step *step);
/* Does `work` on that thread, and then `step`. */
void console_work(struct console_request *request, enum worker_name worker, console_step *work,
                  console_step *step);
/* The same on a hashing thread, in its turn. Fill in `hashing` first, as for a player's. */
void console_hash(struct console_request *request, console_step *work, console_step *step);
/* Each of these frees the request. The first takes over `answer`. */
void console_answer(struct console_request *request, json_t *answer);
PRINTF_LIKE(3)
void console_refuse(struct console_request *request, enum web_status status, const char *format,
                    ...);
/* Once its `web` has been answered. */
void console_request_free(struct console_request *request);

/* login.c */
console_step console_log_in, console_set_up, console_log_out, console_describe_session,
    console_change_password;

/* operate.c */
/* Makes the request's call, and checks that it would be allowed. If not, it has been refused. */
bool console_begin_call(struct console_request *request, enum operation_id id);
console_step console_operate;
/* Runs the call on the loop, commits, and answers. */
console_step console_run;
/* Runs the call on a worker's own connection, and then `step` once its audit is committed. */
void console_run_in_background(struct console_request *request, console_step *step);
/* Answers with what came of the call. */
console_step console_report;
/* Refuses, with the reason, if the last restart failed. One that succeeds ends the session. */
console_step console_restart_outcome;

/* files.c */
console_step console_upload, console_export, console_import, console_backups,
    console_download_backup;
/* Moves the session's upload to `bytes`. If it is not whole, the request has been refused. */
bool console_take_upload(struct console_request *request);
void console_remove_folder(struct console_request *request);

/* passwords.c */
console_step console_preview_roster, console_import_roster, console_reset_group,
    console_set_password;

/* building.c */
console_step console_build;

/* map.c */
console_step console_map;
