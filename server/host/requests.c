#include "host/requests.h"

#include "common/log.h"
#include "db/requests.h"
#include "host/building/building.h"
#include "host/operations.h"
#include "host/reload.h"

static bool carry_out(struct host *host, int64_t request, struct operation_call *call)
{
    /* Tried again, a copy too big for the disk would pause the game for ever. */
    if (request == host->lost_request) {
        buffer_add_text(&call->reply, host->turn.cause);
        return false;
    }
    return host_operate(host, call);
}

static void on_files_read(void *context, struct world_update *update)
{
    struct host *host = context;
    host->reloading.update = update;
    host->reloading.is_ready = host->requests_due = true;
}

static struct operation_call call_of(const struct request *request)
{
    /* Whoever can add a request can write to the database's file. */
    return (struct operation_call){.id = operation_named(request->action),
                                   .actor = {.name = request->asked_by, .is_local = true},
                                   .argument = request->argument,
                                   .value = request->value,
                                   .reason = request->reason,
                                   .options = request->options};
}

/* False if it has been withdrawn, or cannot be read. Under the lock, that holds until the commit.
 */
static bool read_if_next(struct host *host, int64_t id, struct request *request)
{
    return db_request_next(host->db, request) && request->id == id;
}

/* Runs and answers `building_request`, which has been prepared as `build`. */
static bool carry_out_built(void *context, struct build_request *build)
{
    struct host *host = context;
    struct request request;
    if (!read_if_next(host, host->building_request, &request))
        return false;
    struct operation_call call = call_of(&request);
    call.build = build;
    bool succeeded = host_operate(host, &call);
    db_request_answer(host->db, request.id, succeeded, buffer_text(&call.reply));
    operation_call_free(&call);
    /* It is served again only if this turn is lost. */
    host->lost_request = request.id;
    return succeeded;
}

static void on_built(void *context, struct build_request *build)
{
    (void)build;
    struct host *host = context;
    host->building_request = 0;
    host->requests_due = true;
}

/* False if it has gone to wait among the builders' edits. One whose words are wrong need not. */
static bool queue_if_it_builds(struct host *host, const struct request *request)
{
    enum operation_id id = operation_named(request->action);
    if (id == OPERATION_COUNT || !operations[id].builds || request->id == host->lost_request)
        return true;
    if (host->building_request)
        return false;
    struct build_request *build = operation_build_request(id, request->asked_by, request->argument);
    if (build) {
        host->building_request = request->id;
        building_ask_for(host, build, (struct build_asker){carry_out_built, on_built, host});
    }
    return !build;
}

/* A reload waits for its files to be read, and a save for its copy. Those after them wait too. */
static bool is_ready(struct host *host, const struct request *request)
{
    bool is_reading = host->reloading.request && !host->reloading.is_ready;
    enum operation_id id = operation_named(request->action);
    if (id != OPERATION_COUNT && operations[id].saves_game)
        return request->id == host->lost_request || copier_is_ready(host);
    if (id != OPERATION_RELOAD)
        return queue_if_it_builds(host, request);
    if (is_reading || host->reloading.request == request->id)
        return !is_reading;
    requests_forget(host);
    host->reloading.request = request->id;
    reload_prepare(host, request->argument, on_files_read, host);
    return false;
}

void requests_forget(struct host *host)
{
    world_update_free(host->reloading.update);
    memset(&host->reloading, 0, sizeof host->reloading);
}

/* Its id can be used again after a shell's .restore, and must not then bring in these files. */
static void abandon_reload(struct host *host)
{
    enum { WITHDRAWN = -1 };
    if (host->reloading.is_ready)
        requests_forget(host);
    else
        host->reloading.request = WITHDRAWN;
}

static bool serve(struct host *host, const struct request *request)
{
    struct operation_call call = call_of(request);
    /* SQL can switch the table's constraints off. */
    if (call.id == OPERATION_COUNT || operations[call.id].uses_files || operations[call.id].reads)
        return turn_lock(host) &&
               db_request_answer(host->db, request->id, false, "there is no such action") &&
               turn_finish(host);
    if (call.id == OPERATION_RELOAD)
        call.update = host->reloading.update;
    if (!host_lock_for(host, call.id))
        return false;
    if (!read_if_next(host, request->id, &(struct request){0}))
        return turn_finish(host);
    bool succeeded = carry_out(host, request->id, &call);
    const char *result = buffer_text(&call.reply);
    if (!succeeded)
        log_line("%s was refused %s: %s", request->asked_by, request->action, result);
    bool answered = db_request_answer(host->db, request->id, succeeded, result);
    bool kept = host_conclude(host, &call) && answered;
    operation_call_free(&call);
    if (call.id == OPERATION_RELOAD)
        requests_forget(host);
    if (!kept)
        host->lost_request = request->id;
    return kept;
}

void requests_serve(struct host *host)
{
    struct request request;
    while (host->requests_due && !host->turn.blocked_since && !host->stopping) {
        bool found = db_request_next(host->db, &request);
        if (host->reloading.request && !(found && request.id == host->reloading.request))
            abandon_reload(host);
        host->requests_due = found && is_ready(host, &request);
        if (host->requests_due && !serve(host, &request))
            return;
    }
}
