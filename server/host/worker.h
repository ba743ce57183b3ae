/* A thread that does slow jobs in order, and hands each back to the event loop. */
#pragma once

#include <event2/event.h>
#include <stdbool.h>

struct job {
    void (*work)(struct job *job); /* on the worker's thread */
    /* On the loop, exactly once. If the server is stopping, the work may not have been done. */
    void (*finish)(struct job *job);
    struct job *next;
};

struct worker;

/* A humble worker has a lower priority than the loop. */
struct worker *worker_new(struct event_base *base, bool humble);
/* Waits for the job in hand, and finishes the rest undone. */
void worker_free(struct worker *worker);
void worker_add(struct worker *worker, struct job *job);
