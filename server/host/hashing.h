/* Shares out the hashing of passwords, which takes tens of milliseconds each.
 *
 * Logins have a thread to themselves. Everything that one person could ask for without end goes to
 * a second: sign-ups, changes of password, and logins to an account that has been tried several
 * times of late. There, each sort of request from each address takes its turn. */
#pragma once

#include "host/fair_queue.h"

struct task;

struct hashing {
    struct hashing_lane {
        struct fair_queue waiting;
        bool busy;
    } logins, others;
    int logins_in_a_row;
};

/* For a task from task_begin_passwords(). */
void hashing_submit(struct task *task);
/* For one that has no session. `network` is as from connection_network(). */
void hashing_submit_from(struct task *task, const char *network);
