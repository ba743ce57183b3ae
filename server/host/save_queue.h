/* Shares out what `save` costs everyone else.
 *
 * Copying the game takes the loop's time, so players' copies together get a fiftieth of the
 * server's time, one in each pass, and those who have not saved lately take turns with those who
 * have. An admin's copy does not wait. Then one sync of the disk serves all who are waiting. */
#pragma once

#include "common/bucket.h"
#include "host/fair_queue.h"

struct host;
struct job;
struct task;

struct save_queue {
    struct fair_queue copies;
    struct bucket time;
    struct event *timer;
    struct job *to_sync, *syncing; /* tasks, linked by `next` */
    bool is_copying;               /* one that has begun goes on, whatever it costs */
    bool disk_is_busy;
};

/* For a task whose `job.work` syncs the disk, and whose `prepare`, if any, copies the game. */
void save_queue_submit(struct task *task);
/* Between turns: makes the next copy, if it is due. */
void save_queue_serve(struct host *host);
/* Whether a player's copy would have to wait for more than a second. */
bool save_queue_is_slow(const struct host *host);
void save_queue_close(struct host *host);
