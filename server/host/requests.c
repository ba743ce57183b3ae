#include "host/requests.h"

#include "common/log.h"
#include "db/requests.h"
#include "host/operations.h"

static bool carry_out(struct host *host, int64_t request, struct operation_call *call)
{
    /* Tried again, a copy too big for the disk would pause the game for ever. */
    if (request == host->lost_request) {
        buffer_add_text(&call->reply, host->turn.cause);
        return false;
    }
    return host_operate(host, call);
}

static bool serve(struct host *host, const struct request *request)
{
    /* Whoever can add a request can write to the database's file. */
    struct operation_call call = {.id = operation_named(request->action),
                                  .actor = {.name = request->asked_by, .is_local = true},
                                  .argument = request->argument,
                                  .options = request->options};
    /* SQL can switch the table's constraints off. */
    if (call.id == OPERATION_COUNT || operations[call.id].uses_files)
        return turn_lock(host) &&
               db_request_answer(host->db, request->id, false, "there is no such action") &&
               turn_finish(host);
    if (!host_lock_for(host, call.id))
        return false;
    bool succeeded = carry_out(host, request->id, &call);
    const char *result = buffer_text(&call.reply);
    if (!succeeded)
        log_line("%s was refused %s: %s", request->asked_by, request->action, result);
    bool answered = db_request_answer(host->db, request->id, succeeded, result);
    bool kept = host_conclude(host, &call) && answered;
    operation_call_free(&call);
    if (!kept)
        host->lost_request = request->id;
    return kept;
}

void requests_serve(struct host *host)
{
    struct request request;
    while (host->requests_due && !host->turn.blocked_since && !host->stopping) {
        host->requests_due = db_request_next(host->db, &request);
        if (host->requests_due && !serve(host, &request))
            return;
    }
}
