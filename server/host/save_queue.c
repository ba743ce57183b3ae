#include "host/save_queue.h"

#include <stdio.h>
#include <utlist.h>

#include "common/memory.h"
#include "common/monotonic.h"
#include "host/allowance.h"
#include "host/session.h"
#include "host/task.h"

/* In microseconds of copying. The burst lets a class save a world of ordinary size at once. */
static const struct bucket_rate copying_time = {.burst = 250000, .per_second = 1000000 / 50};
static const struct rate first_copies = {"first copy", 1, 120};

static void finish_sync(struct job *job);

/* Every task that is waiting now was committed before this sync starts, so it serves them all. */
static void start_sync(struct host *host)
{
    struct save_queue *queue = &host->save_queue;
    struct job *leader = queue->to_sync;
    if (queue->disk_is_busy || !leader)
        return;
    queue->disk_is_busy = true;
    queue->syncing = leader->next;
    queue->to_sync = NULL;
    leader->finish = finish_sync;
    worker_add(host->workers[WORKER_DISK], leader);
}

static void finish_list(struct job **list, int disk_error)
{
    for (struct job *job; (job = *list);) {
        *list = job->next;
        ((struct task *)job)->disk_error = disk_error;
        task_finish((struct task *)job);
    }
}

static void finish_sync(struct job *job)
{
    struct task *leader = (struct task *)job;
    struct host *host = leader->host;
    finish_list(&host->save_queue.syncing, leader->disk_error);
    task_finish(leader);
    host->save_queue.disk_is_busy = false;
    start_sync(host);
}

static void copy_and_sync(struct task *task)
{
    struct host *host = task->host;
    if (task->prepare)
        task->prepare(task);
    LL_PREPEND(host->save_queue.to_sync, &task->job);
    start_sync(host);
}

void save_queue_submit(struct task *task)
{
    struct session *session = task->session;
    if (!task->prepare || session->role == ROLE_ADMIN) {
        copy_and_sync(task);
        return;
    }
    char network[NETWORK_TEXT_SIZE];
    char group[FAIR_KEY_SIZE];
    bool first = allowance_spend(&task->host->allowances, first_copies, session->name);
    connection_network(session->connection, network);
    snprintf(group, sizeof group, "%s %s", first ? "first" : "again", network);
    fair_queue_add(&task->host->save_queue.copies, group, &task->waiting);
}

static int64_t microseconds_to_wait(const struct host *host)
{
    return bucket_wait(&host->save_queue.time, copying_time, 0, monotonic_microseconds());
}

bool save_queue_is_slow(const struct host *host)
{
    return microseconds_to_wait(host) > 1000000;
}

/* The pass of the loop that this ends is all that is wanted. */
static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what, (void)context;
}

void save_queue_serve(struct host *host)
{
    struct save_queue *queue = &host->save_queue;
    if (fair_queue_is_empty(&queue->copies)) {
        queue->is_copying = false;
        return;
    }
    if (queue->is_copying || microseconds_to_wait(host) <= 0) {
        int64_t began = monotonic_microseconds();
        queue->is_copying = !copier_is_ready(host);
        if (!queue->is_copying)
            copy_and_sync(CONTAINER_OF(fair_queue_take(&queue->copies), struct task, waiting));
        bucket_spend(&queue->time, copying_time, monotonic_microseconds() - began, began);
    }
    if (queue->is_copying)
        return; /* the copier wakes the loop */
    if (!queue->timer)
        queue->timer = evtimer_new(host->base, on_timer, NULL);
    int64_t wait = microseconds_to_wait(host);
    timer_start(queue->timer, wait > 0 ? wait / 1000 + 1 : 0);
}

void save_queue_close(struct host *host)
{
    finish_list(&host->save_queue.to_sync, 0);
    if (host->save_queue.timer)
        event_free(host->save_queue.timer);
}
