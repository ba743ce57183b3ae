#include "host/hashing.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/memory.h"
#include "host/allowance.h"
#include "host/session.h"
#include "host/task.h"

/* The two threads may have to share a core, so the second rests while logins wait, but not for
 * ever. */
enum { MOST_LOGINS_IN_A_ROW = 4 };

static const struct rate prompt_logins = {"prompt login", 3, 300};

static void finish_hashing(struct job *job);

static bool start_next(struct host *host, struct hashing_lane *lane, enum worker_name worker)
{
    if (lane->busy || fair_queue_is_empty(&lane->waiting))
        return false;
    struct task *task = CONTAINER_OF(fair_queue_take(&lane->waiting), struct task, waiting);
    lane->busy = true;
    task->worker = worker;
    task->job.finish = finish_hashing;
    worker_add(host->workers[worker], &task->job);
    return true;
}

static void start_what_is_due(struct host *host)
{
    struct hashing *hashing = &host->hashing;
    if (start_next(host, &hashing->logins, WORKER_LOGINS))
        hashing->logins_in_a_row++;
    if (hashing->logins.busy && hashing->logins_in_a_row <= MOST_LOGINS_IN_A_ROW)
        return;
    start_next(host, &hashing->others, WORKER_PASSWORDS);
    hashing->logins_in_a_row = 0;
}

static void finish_hashing(struct job *job)
{
    struct task *task = (struct task *)job;
    struct host *host = task->host;
    if (task->worker == WORKER_LOGINS)
        host->hashing.logins.busy = false;
    else
        host->hashing.others.busy = false;
    task_finish(task);
    start_what_is_due(host);
}

/* Counted by address too, so that a stranger's guesses do not slow the owner. */
static bool is_prompt_login(const struct task *task, const char *network)
{
    char key[NETWORK_TEXT_SIZE + 24];
    snprintf(key, sizeof key, "%s %" PRId64, network, task->account);
    return allowance_spend(&task->host->allowances, prompt_logins, key);
}

void hashing_submit(struct task *task)
{
    char network[NETWORK_TEXT_SIZE];
    connection_network(task->session->connection, network);
    hashing_submit_from(task, network);
}

void hashing_submit_from(struct task *task, const char *network)
{
    struct hashing *hashing = &task->host->hashing;
    struct hashing_lane *lane = &hashing->others;
    const char *sort = "login";
    if (!task->checks_password)
        sort = "sign-up";
    else if (*task->new_password)
        sort = "change";
    else if (is_prompt_login(task, network))
        lane = &hashing->logins;
    char group[FAIR_KEY_SIZE];
    snprintf(group, sizeof group, "%s %s", sort, network);
    fair_queue_add(&lane->waiting, group, &task->waiting);
    start_what_is_due(task->host);
}
