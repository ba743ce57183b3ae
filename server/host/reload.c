#include "host/reload.h"

#include "common/memory.h"
#include "host/worker.h"

struct preparation {
    struct job job;
    struct world_update *update;
    bool prepared;
    void (*ready)(void *context, struct world_update *update);
    void *context;
};

static void prepare(struct job *job)
{
    struct preparation *preparation = (struct preparation *)job;
    if (preparation->update)
        world_update_prepare(preparation->update);
    preparation->prepared = true;
}

static void finish(struct job *job)
{
    struct preparation *preparation = (struct preparation *)job;
    if (!preparation->prepared)
        world_update_free(preparation->update);
    preparation->ready(preparation->context, preparation->prepared ? preparation->update : NULL);
    free(preparation);
}

void reload_prepare(struct host *host, const char *path,
                    void (*ready)(void *context, struct world_update *update), void *context)
{
    struct preparation *preparation = memory_new(1, sizeof *preparation);
    *preparation =
        (struct preparation){.job = {.work = prepare, .finish = finish},
                             .update = world_update_new(host->db, host->sim->world, path),
                             .ready = ready,
                             .context = context};
    worker_add(host->workers[WORKER_WORLDS], &preparation->job);
}
