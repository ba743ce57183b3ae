/* From a request to an operation, and from what came of that to the answer. */
#include <stdlib.h>

#include "common/duration.h"
#include "common/text.h"
#include "host/background.h"
#include "host/console/internal.h"
#include "host/operations.h"
#include "host/reload.h"
#include "operations/table_format.h"

bool console_begin_call(struct console_request *request, enum operation_id id)
{
    struct operation_call *call = &request->call;
    call->id = id;
    call->argument = console_field(request, "argument");
    call->value = console_field(request, "value");
    call->reason = console_field(request, "reason");
    call->options = console_field(request, "options");
    /* On a copy, since the operation's own check is the one that counts. */
    struct operation_call trial = *call;
    trial.db = request->host->db;
    if (operation_is_allowed(&trial))
        return true;
    console_refuse(request, WEB_FORBIDDEN, "%s", db_fault(trial.db));
    return false;
}

static int add_to_buffer(const char *bytes, size_t length, void *buffer)
{
    buffer_add(buffer, bytes, length);
    return 0;
}

/* A long list takes a while to write out, and to free. */
static void write_answer(struct console_request *request)
{
    struct operation_call *call = &request->call;
    struct buffer text = {0};
    text_clean_lines(&text, buffer_text(&call->reply));
    json_t *answer = json_pack("{ss sO* sO*}", "reply", buffer_text(&text), "columns",
                               call->table.columns, "rows", call->table.rows);
    if (call->table.rows && json_is_true(json_object_get(request->fields, "csv"))) {
        buffer_clear(&text);
        table_add_csv(&text, &call->table, true);
        json_object_set_new(answer, "csv", json_string(buffer_text(&text)));
    }
    if (request->extra)
        json_object_update(answer, request->extra);
    buffer_clear(&request->bytes);
    json_dump_callback(answer, add_to_buffer, &request->bytes, JSON_COMPACT);
    json_decref(answer);
    buffer_free(&text);
    table_free(&call->table);
    call->table = (struct table){0};
}

static void send_answer(struct console_request *request)
{
    web_reply_json(request->web, WEB_OK, &request->bytes);
    console_request_free(request);
}

void console_report(struct console_request *request)
{
    if (!request->succeeded) {
        console_refuse(request, WEB_REFUSED, "%s", buffer_text(&request->call.reply));
    } else if (request->call.table.rows) {
        console_work(request, WORKER_LISTS, write_answer, send_answer);
    } else {
        write_answer(request);
        send_answer(request);
    }
}

static void run_and_commit(struct console_request *request)
{
    struct host *host = request->host;
    request->succeeded = host_operate(host, &request->call);
    if (host_conclude(host, &request->call))
        console_report(request);
    else
        console_refuse(request, WEB_UNAVAILABLE,
                       "nothing was done, since it could not be saved: %s", host->turn.cause);
}

void console_run(struct console_request *request)
{
    console_continue_locked(request, run_and_commit);
}

static void on_background_done(void *context, struct operation_call *call, bool succeeded)
{
    struct console_request *request = context;
    request->succeeded = succeeded;
    buffer_add_text(&request->call.reply, buffer_text(&call->reply));
    request->call.table = call->table;
    call->table = (struct table){0};
    console_continue(request, request->step);
}

void console_run_in_background(struct console_request *request, console_step *step)
{
    request->step = step;
    host_operate_in_background(request->host, &request->call, on_background_done, request);
}

static void on_world_read(void *context, struct world_update *update)
{
    struct console_request *request = context;
    request->call.update = update;
    console_run(request);
}

static void read_world(struct console_request *request)
{
    reload_prepare(request->host, "", on_world_read, request);
}

static void read_list(struct console_request *request)
{
    console_run_in_background(request, console_report);
}

void console_restart_outcome(struct console_request *request)
{
    struct buffer *fault = &request->host->restart_fault;
    if (!console_begin_call(request, OPERATION_RESTART))
        return;
    if (fault->length)
        console_refuse(request, WEB_REFUSED,
                       "the restart failed, so the old program carries on: %s", buffer_text(fault));
    else
        console_answer(request, json_object());
}

static void refuse_host_files(struct console_request *request)
{
    console_refuse(request, WEB_REFUSED,
                   "%s works on the host machine's files, so it is only in rookery-admin",
                   request->web->name);
}

/* Those that need something made ready first. Whatever takes a path must be here, or else be marked
 * `uses_files`, so that the path is never the client's. */
static console_step *const preparations[OPERATION_COUNT] = {
    [OPERATION_RELOAD] = read_world,
    [OPERATION_EXPORT] = console_export,
    [OPERATION_IMPORT] = console_import,
    [OPERATION_BACKUP] = console_backups,
    [OPERATION_LIST_BACKUPS] = console_backups,
    [OPERATION_ADD_ACCOUNT] = console_set_password,
    [OPERATION_RESET_PASSWORD] = console_set_password,
    [OPERATION_RESET_GROUP] = console_reset_group,
};

void console_operate(struct console_request *request)
{
    enum operation_id id = operation_named(request->web->name);
    if (id == OPERATION_COUNT) {
        console_refuse(request, WEB_NOT_FOUND, "there is no such operation");
        return;
    }
    if (operations[id].builds) {
        console_build(request);
        return;
    }
    if (!console_begin_call(request, id))
        return;
    const char *duration = console_field(request, "duration");
    request->call.seconds = duration_take(&duration);
    if (request->call.seconds == BAD_DURATION || *duration)
        console_refuse(request, WEB_REFUSED, DURATION_RULE);
    else if (preparations[id])
        preparations[id](request);
    else if (operations[id].uses_files)
        refuse_host_files(request);
    else if (operations[id].reads)
        read_list(request);
    else
        console_run(request);
}
