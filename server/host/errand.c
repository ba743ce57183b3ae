#include "host/errand.h"

#include <sodium.h>
#include <stdio.h>
#include <utlist.h>

#include "common/memory.h"
#include "host/session.h"

static void errand_free(struct errand *errand)
{
    buffer_free(&errand->argument);
    buffer_free(&errand->report);
    sodium_memzero(errand, sizeof *errand);
    free(errand);
}

static void finish(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    errand->done = true;
    if (errand->session)
        connection_resume(errand->session->connection);
    else
        errand_free(errand);
}

static struct errand *errand_new(struct session *session)
{
    errand_end(session);
    struct errand *errand = memory_new(1, sizeof *errand);
    errand->job.finish = finish;
    errand->host = session->host;
    errand->session = session;
    session->errand = errand;
    return errand;
}

struct errand *errand_begin(struct session *session)
{
    struct errand *errand = errand_new(session);
    LL_PREPEND(session->host->begun_errands, &errand->job);
    return errand;
}

void errand_take_over(struct session *session, bool succeeded, const char *report)
{
    struct errand *errand = errand_new(session);
    errand->done = true;
    errand->succeeded = succeeded;
    buffer_add_text(&errand->report, report);
}

void errand_fail(struct errand *errand)
{
    errand->succeeded = false;
    buffer_clear(&errand->report);
    buffer_add_text(&errand->report, errand->host->turn.cause);
}

static void work_on_passwords(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    errand->succeeded =
        (!errand->checks_password || password_matches(errand->password, errand->old_hash)) &&
        (!*errand->new_password || password_hash(errand->new_password, errand->new_hash));
}

void errand_begin_passwords(struct session *session, const char *password, const char *hash,
                            const char *new_password)
{
    struct errand *errand = errand_begin(session);
    errand->job.work = work_on_passwords;
    errand->worker = WORKER_PASSWORDS;
    errand->checks_password = hash != NULL;
    if (hash && strlen(password) < sizeof errand->password) {
        snprintf(errand->password, sizeof errand->password, "%s", password);
        snprintf(errand->old_hash, sizeof errand->old_hash, "%s", hash);
    }
    if (new_password)
        snprintf(errand->new_password, sizeof errand->new_password, "%s", new_password);
}

void errand_end(struct session *session)
{
    struct errand *errand = session->errand;
    if (!errand)
        return;
    session->errand = NULL;
    errand->session = NULL;
    if (errand->done)
        errand_free(errand);
}

void errands_start(struct host *host)
{
    struct job *in_order = NULL;
    for (struct job *job; (job = host->begun_errands);) {
        host->begun_errands = job->next;
        LL_PREPEND(in_order, job);
    }
    for (struct job *job; (job = in_order);) {
        in_order = job->next;
        struct errand *errand = (struct errand *)job;
        if (errand->session && errand->prepare)
            errand->prepare(errand);
        if (errand->session && job->work)
            worker_add(host->workers[errand->worker], job);
        else
            finish(job);
    }
}
