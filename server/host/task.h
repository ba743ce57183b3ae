/* Slow work for one typed line. The line waits, and all that was typed after it, and when the work
 * is done the same line is handled again, this time with the result. So replies keep their order.
 */
#pragma once

#include "db/accounts.h"
#include "db/password.h"
#include "host/host.h"
#include "host/worker.h"
#include "operations/operation.h"
#include "operations/roster/roster.h"

struct task {
    struct job job;
    struct host *host;
    struct session *session; /* NULL once nobody waits for it */
    /* Optional: takes over the running of it, so that it waits its turn in `waiting`. */
    void (*submit)(struct task *task);
    struct fair_entry waiting;
    /* For one that belongs to no session, and is freed by its owner: the work is over. */
    void (*finished)(struct task *task);
    /* Optional, and first: runs on the loop between turns, and may finish turns of its own. */
    void (*prepare)(struct task *task);
    bool saves_game;         /* so it starts only when the copier is ready */
    enum worker_name worker; /* for `job.work`, which is optional too */
    bool done, succeeded, checks_password;
    int disk_error;
    struct world_update *update; /* for a reload */
    enum operation_id operation;
    struct roster roster; /* whose passwords are being made up */
    struct buffer argument;
    struct buffer report; /* for the loop alone to write, since a restart carries it over */
    int64_t account;      /* whose password is checked */
    /* For passwords: one to check against `old_hash`, and one to make `new_hash` from. */
    char password[TYPED_PASSWORD_SIZE], new_password[TYPED_PASSWORD_SIZE];
    char old_hash[PASSWORD_HASH_SIZE], new_hash[PASSWORD_HASH_SIZE];
};

/* Fill in the result; it starts when this turn has ended. */
struct task *task_begin(struct session *session);
/* Checks `password` against `account` unless that is NULL, then hashes `new_password` likewise. */
void task_begin_passwords(struct session *session, const char *password,
                          const struct account *account, const char *new_password);
/* In a new program: the task that the old one did for the line in hand, but never reported. */
void task_take_over(struct session *session, bool succeeded, const char *report);
/* For whatever `submit` gave it to: the work is over. This may free it. */
void task_finish(struct task *task);
/* Its `prepare` got no lock, or its commit failed: the report becomes the cause. */
void task_fail(struct task *task);
/* The session's line has been dealt with, or the session has closed. */
void task_end(struct session *session);
/* For whatever `submit` gave it to: goes on to `prepare` when this turn has ended. */
void task_continue(struct task *task);
/* Between turns: starts those that were begun, and any whose turn has come. */
void tasks_start(struct host *host);
