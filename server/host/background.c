#include "host/background.h"

#include <stdlib.h>

#include "common/log.h"
#include "common/memory.h"
#include "db/rotation.h"
#include "host/worker.h"

enum { COPIED_TEXTS = 4 };

struct background_job {
    struct job job;
    struct host *host;
    char *path;
    char *texts[COPIED_TEXTS];
    struct operation_call call;
    bool succeeded;
    background_done *done;
    void *context;
};

static bool writes(const struct operation_call *call)
{
    return call->id == OPERATION_IMPORT;
}

static void work(struct job *job)
{
    struct background_job *background = (struct background_job *)job;
    struct operation_call *call = &background->call;
    struct world_cache worlds = {0};
    call->worlds = &worlds;
    call->db = db_open(background->path, writes(call) ? DB_EXISTING : DB_READ, &call->reply);
    background->succeeded = call->db && operation_run(call);
    if (background->succeeded && writes(call))
        background->succeeded = db_commit(call->db);
    if (call->db && !background->succeeded) {
        buffer_clear(&call->reply);
        buffer_add_text(&call->reply, db_fault(call->db));
    }
    world_cache_free(&worlds);
    db_close(call->db);
    call->db = NULL;
    call->worlds = NULL;
}

/* Where the thread's connection cannot write, the audit's line is added here. */
static void record(struct host *host, struct operation_call *call)
{
    const char *action = operations[call->id].name;
    log_line("%s: %s %s", call->actor.name, action, buffer_text(&call->detail));
    if (!writes(call) && !host->stopping && turn_lock(host))
        db_audit(host->db, call->actor.name, action, "%s", buffer_text(&call->detail));
}

static void finish(struct job *job)
{
    struct background_job *background = (struct background_job *)job;
    struct operation_call *call = &background->call;
    if (background->succeeded && !operations[call->id].reads)
        record(background->host, call);
    if (!background->succeeded && !call->reply.length)
        buffer_add_text(&call->reply, "the server is stopping, or its database is not in place");
    background->done(background->context, call, background->succeeded);
    operation_call_free(call);
    for (size_t i = 0; i < COPIED_TEXTS; i++)
        free(background->texts[i]);
    free(background->path);
    free(background);
}

static void do_nothing(struct job *job)
{
    (void)job;
}

void host_operate_in_background(struct host *host, const struct operation_call *call,
                                background_done *done, void *context)
{
    const struct operation *operation = &operations[call->id];
    assert(operation->reads || operation->uses_files);
    struct background_job *background = memory_new(1, sizeof *background);
    *background = (struct background_job){
        .job = {.work = store_is_in_place(host->store) ? work : do_nothing, .finish = finish},
        .host = host,
        .path = memory_copy_text(db_path(host->db)),
        .call = *call,
        .done = done,
        .context = context,
    };
    struct operation_call *copy = &background->call;
    const char **texts[COPIED_TEXTS] = {&copy->actor.name, &copy->argument, &copy->value,
                                        &copy->options};
    for (size_t i = 0; i < COPIED_TEXTS; i++)
        if (*texts[i])
            *texts[i] = background->texts[i] = memory_copy_text(*texts[i]);
    copy->is_served = true;
    /* Backups share a thread with the timed ones, so that two never rotate at once. */
    worker_add(host->workers[operation->reads ? WORKER_LISTS : WORKER_CHORES], &background->job);
}

char *host_backup_directory(const struct host *host)
{
    if (host->options->backup_dir)
        return memory_copy_text(host->options->backup_dir);
    return db_usual_backup_directory(host->db);
}
