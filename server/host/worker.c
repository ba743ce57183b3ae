#include "host/worker.h"

#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/memory.h"
#include "common/thread.h"

struct queue {
    struct job *first, *last;
};

struct worker {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t wanted;
    struct queue waiting, done;
    struct event *bell;
    bool humble, stopping;
};

static void push(struct queue *queue, struct job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static void *work(void *context)
{
    struct worker *worker = context;
    /* On Linux, niceness belongs to the thread. */
    if (worker->humble)
        setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, (id_t)gettid()) + 10);
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        struct job *job = worker->waiting.first;
        if (!job) {
            pthread_cond_wait(&worker->wanted, &worker->mutex);
            continue;
        }
        worker->waiting.first = job->next;
        pthread_mutex_unlock(&worker->mutex);
        job->work(job);
        pthread_mutex_lock(&worker->mutex);
        push(&worker->done, job);
        eventfd_write(event_get_fd(worker->bell), 1);
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

static void finish_all(struct worker *worker, struct queue *queue)
{
    pthread_mutex_lock(&worker->mutex);
    struct job *job = queue->first;
    queue->first = NULL;
    pthread_mutex_unlock(&worker->mutex);
    for (struct job *next; job; job = next) {
        next = job->next;
        job->finish(job);
    }
}

static void on_bell(evutil_socket_t bell, short what, void *context)
{
    (void)what;
    struct worker *worker = context;
    eventfd_t rings;
    eventfd_read(bell, &rings);
    finish_all(worker, &worker->done);
}

struct worker *worker_new(struct event_base *base, bool humble)
{
    struct worker *worker = memory_new(1, sizeof *worker);
    worker->humble = humble;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->wanted, NULL);
    worker->bell = event_new(base, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), EV_READ | EV_PERSIST,
                             on_bell, worker);
    if (event_add(worker->bell, NULL) || !thread_start(&worker->thread, work, worker))
        abort();
    return worker;
}

void worker_add(struct worker *worker, struct job *job)
{
    pthread_mutex_lock(&worker->mutex);
    push(&worker->waiting, job);
    pthread_cond_signal(&worker->wanted);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_free(struct worker *worker)
{
    if (!worker)
        return;
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_signal(&worker->wanted);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    finish_all(worker, &worker->done);
    finish_all(worker, &worker->waiting);
    int bell = event_get_fd(worker->bell);
    event_free(worker->bell);
    close(bell);
    free(worker);
}
