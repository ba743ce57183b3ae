#include "host/task.h"

#include <sodium.h>
#include <stdio.h>
#include <utlist.h>

#include "common/memory.h"
#include "host/session.h"
#include "store/world_update.h"

static void task_free(struct task *task)
{
    world_update_free(task->update);
    roster_free(&task->roster);
    buffer_free(&task->argument);
    buffer_free(&task->report);
    sodium_memzero(task, sizeof *task);
    free(task);
}

void task_finish(struct task *task)
{
    task->done = true;
    if (task->finished)
        task->finished(task);
    else if (task->session)
        connection_resume(task->session->connection);
    else
        task_free(task);
}

static void finish(struct job *job)
{
    task_finish((struct task *)job);
}

static struct task *task_new(struct session *session)
{
    task_end(session);
    struct task *task = memory_new(1, sizeof *task);
    task->job.finish = finish;
    task->host = session->host;
    task->session = session;
    session->task = task;
    return task;
}

struct task *task_begin(struct session *session)
{
    struct task *task = task_new(session);
    LL_PREPEND(session->host->begun_tasks, &task->job);
    return task;
}

void task_continue(struct task *task)
{
    task->submit = NULL;
    if (task->session && !task->host->stopping)
        LL_PREPEND(task->host->begun_tasks, &task->job);
    else
        task_finish(task);
}

void task_take_over(struct session *session, bool succeeded, const char *report)
{
    struct task *task = task_new(session);
    task->done = true;
    task->succeeded = succeeded;
    buffer_add_text(&task->report, report);
}

void task_fail(struct task *task)
{
    task->succeeded = false;
    buffer_clear(&task->report);
    buffer_add_text(&task->report, task->host->turn.cause);
}

static void work_on_passwords(struct job *job)
{
    struct task *task = (struct task *)job;
    task->succeeded =
        (!task->checks_password || password_matches(task->password, task->old_hash)) &&
        (!*task->new_password || password_hash(task->new_password, task->new_hash));
}

void task_begin_passwords(struct session *session, const char *password,
                          const struct account *account, const char *new_password)
{
    struct task *task = task_begin(session);
    task->job.work = work_on_passwords;
    task->submit = hashing_submit;
    task->checks_password = account != NULL;
    if (account)
        task->account = account->id;
    if (account && strlen(password) < sizeof task->password) {
        snprintf(task->password, sizeof task->password, "%s", password);
        snprintf(task->old_hash, sizeof task->old_hash, "%s", account->password_hash);
    }
    if (new_password)
        snprintf(task->new_password, sizeof task->new_password, "%s", new_password);
}

void task_end(struct session *session)
{
    struct task *task = session->task;
    if (!task)
        return;
    session->task = NULL;
    task->session = NULL;
    bool was_waiting = task->waiting.group;
    if (was_waiting)
        fair_queue_remove(&task->waiting);
    if (task->done || was_waiting)
        task_free(task);
}

void tasks_start(struct host *host)
{
    struct job *in_order = NULL;
    for (struct job *job; (job = host->begun_tasks);) {
        host->begun_tasks = job->next;
        LL_PREPEND(in_order, job);
    }
    for (struct job *job; (job = in_order);) {
        in_order = job->next;
        struct task *task = (struct task *)job;
        if (task->session && task->saves_game && !copier_is_ready(host)) {
            LL_PREPEND(host->begun_tasks, job);
            continue;
        }
        if (task->session && task->submit) {
            task->submit(task);
            continue;
        }
        if (task->session && task->prepare)
            task->prepare(task);
        if (task->session && job->work)
            worker_add(host->workers[task->worker], job);
        else
            finish(job);
    }
    save_queue_serve(host);
}
