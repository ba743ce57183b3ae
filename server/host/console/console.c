/* The life of a request: its endpoint, its steps and its answer. */
#include <sodium.h>
#include <stdlib.h>
#include <time.h>
#include <utlist.h>

#include "common/memory.h"
#include "common/text.h"
#include "host/console/internal.h"
#include "host/operations.h"
#include "store/world_update.h"

enum { MOST_REQUESTS_PER_SESSION = 16 };

/* Any other name is an operation's. */
static const struct endpoint {
    const char *name;
    console_step *step;
    bool is_open;     /* it needs no session */
    bool takes_bytes; /* its body is not JSON */
} endpoints[] = {
    {"login", console_log_in, .is_open = true},
    {"setup", console_set_up, .is_open = true},
    {"logout", .step = console_log_out},
    {"session", .step = console_describe_session},
    {"map", .step = console_map},
    {"restart-outcome", .step = console_restart_outcome},
    {"upload", console_upload, .takes_bytes = true},
    {"preview-roster", .step = console_preview_roster},
    {"import-roster", .step = console_import_roster},
    {"password", .step = console_change_password},
    {"download-backup", .step = console_download_backup},
    {"zones", .step = console_build},
    {"accept", .step = console_build},
    {"decline", .step = console_build},
    {"review", .step = console_build},
    {"script", .step = console_build},
    {NULL, .step = console_operate},
};

const char *console_field(const struct console_request *request, const char *name)
{
    return row_text(request->fields, name);
}

void console_request_free(struct console_request *request)
{
    DL_DELETE(request->host->console->requests, request);
    console_remove_folder(request);
    world_update_free(request->call.update);
    operation_call_free(&request->call);
    roster_free(&request->draft.roster);
    buffer_free(&request->bytes);
    json_decref(request->fields);
    json_decref(request->extra);
    free(request->database);
    sodium_memzero(request, sizeof *request);
    free(request);
}

static void send_json(struct console_request *request, enum web_status status, json_t *answer)
{
    char *text = json_dumps(answer, JSON_COMPACT);
    web_reply_json(request->web, status, &(struct buffer){.data = text, .length = strlen(text)});
    free(text);
    json_decref(answer);
    console_request_free(request);
}

void console_answer(struct console_request *request, json_t *answer)
{
    send_json(request, WEB_OK, answer);
}

void console_refuse(struct console_request *request, enum web_status status, const char *format,
                    ...)
{
    struct buffer reason = {0};
    struct buffer clean = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&reason, format, arguments);
    va_end(arguments);
    text_clean_lines(&clean, buffer_text(&reason));
    operation_make_sentence(&clean);
    send_json(request, status, json_pack("{ss}", "refusal", buffer_text(&clean)));
    buffer_free(&reason);
    buffer_free(&clean);
}

void console_continue(struct console_request *request, console_step *step)
{
    request->step = step;
    request->needs_lock = false;
    request->is_ready = request->host->console->has_work = true;
}

void console_continue_locked(struct console_request *request, console_step *step)
{
    console_continue(request, step);
    request->needs_lock = true;
}

static void do_work(struct job *job)
{
    struct console_request *request = (struct console_request *)job;
    request->work(request);
}

static void finish_work(struct job *job)
{
    struct console_request *request = (struct console_request *)job;
    console_continue(request, request->step);
}

void console_work(struct console_request *request, enum worker_name worker, console_step *work,
                  console_step *step)
{
    request->job = (struct job){.work = do_work, .finish = finish_work};
    request->work = work;
    request->step = step;
    worker_add(request->host->workers[worker], &request->job);
}

static void do_hashing(struct job *job)
{
    do_work(&CONTAINER_OF(job, struct console_request, hashing.job)->job);
}

static void finish_hashing(struct task *task)
{
    finish_work(&CONTAINER_OF(task, struct console_request, hashing)->job);
}

void console_hash(struct console_request *request, console_step *work, console_step *step)
{
    request->work = work;
    request->step = step;
    request->hashing.host = request->host;
    request->hashing.job.work = do_hashing;
    request->hashing.finished = finish_hashing;
    hashing_submit_from(&request->hashing, request->web->network);
}

static int count_requests(const struct console *console, const char *token)
{
    int count = 0;
    for (const struct console_request *each = console->requests; each; each = each->next)
        count += each->needs_session && strcmp(each->web->token, token) == 0;
    return count;
}

void console_take_request(void *context, struct web_request *web)
{
    struct host *host = context;
    const struct endpoint *endpoint = endpoints;
    while (endpoint->name && strcmp(endpoint->name, web->name) != 0)
        endpoint++;
    struct console_request *request = memory_new(1, sizeof *request);
    request->host = host;
    request->web = web;
    request->needs_session = !endpoint->is_open;
    DL_APPEND(host->console->requests, request);
    if (!endpoint->takes_bytes)
        request->fields = json_loadb(buffer_text(&web->body), web->body.length, 0, NULL);
    if (!endpoint->takes_bytes && !json_is_object(request->fields))
        console_refuse(request, WEB_REFUSED, "a request is a JSON object");
    else if (count_requests(host->console, web->token) > MOST_REQUESTS_PER_SESSION)
        console_refuse(request, WEB_TOO_MANY, "too much has been asked at once: try again");
    else
        console_continue(request, endpoint->step);
}

bool console_find_session(struct console_request *request)
{
    struct host *host = request->host;
    struct console_session *session =
        console_session_find(host->console->sessions, request->web->token);
    if (!session)
        return false;
    int64_t now = time(NULL);
    if (!console_session_holds(session, host->db, now, &request->account) ||
        db_ban_find(host->db, NULL, request->web->address, &(struct ban){0})) {
        console_session_end(&host->console->sessions, session);
        return false;
    }
    /* A page that refreshes itself is no sign that anyone is there. */
    if (!json_is_true(json_object_get(request->fields, "automatic")))
        session->used_at = now;
    request->session = session;
    const struct account *account = &request->account;
    request->call.actor = (struct actor){
        .name = account->name, .role = account->role, .muted = account->muted_until > now};
    return true;
}

static void take_step(struct console_request *request)
{
    struct host *host = request->host;
    if (request->needs_lock && operations[request->call.id].saves_game && !copier_is_ready(host)) {
        host->console->awaits_lock = true; /* the copier will wake the loop */
        return;
    }
    bool lacks_lock = request->needs_lock && !host_lock_for(host, request->call.id);
    if (lacks_lock && !host->turn.paused) {
        host->console->awaits_lock = true; /* the turn's retry will wake the loop */
        return;
    }
    request->is_ready = false;
    /* The session is checked under the lock, which may have brought news of a demotion. */
    if (lacks_lock)
        console_refuse(request, WEB_UNAVAILABLE, "nothing can be saved just now: %s",
                       host->turn.cause);
    else if (request->needs_session && !console_find_session(request))
        console_refuse(request, WEB_NOT_LOGGED_IN, "your session has ended: log in again");
    else
        request->step(request);
    if (host->turn.locked)
        turn_finish(host);
}

void console_serve(struct host *host)
{
    struct console *console = host->console;
    console->has_work |= console->awaits_lock;
    console->awaits_lock = false;
    while (console->has_work && !host->stopping) {
        console->has_work = false;
        struct console_request *request;
        struct console_request *after;
        /* A step frees no request but its own. */
        DL_FOREACH_SAFE (console->requests, request, after)
            if (request->is_ready && !host->stopping)
                take_step(request);
    }
}

void console_review(struct host *host)
{
    struct console *console = host->console;
    for (struct console_session *session = console->sessions, *next; session; session = next) {
        next = session->next;
        if (!console_session_holds(session, host->db, time(NULL), &(struct account){0}))
            console_session_end(&console->sessions, session);
    }
    if (*console->setup_hash && db_has_admin(host->db))
        *console->setup_hash = '\0';
}

void console_open(struct host *host)
{
    host->console = memory_new(1, sizeof *host->console);
}

void console_stop(struct host *host)
{
    for (struct console_request *each = host->console->requests; each; each = each->next)
        if (each->hashing.waiting.group)
            fair_queue_remove(&each->hashing.waiting);
}

void console_close(struct host *host)
{
    struct console *console = host->console;
    while (console->requests)
        console_refuse(console->requests, WEB_UNAVAILABLE, "the server is stopping");
    while (console->sessions)
        console_session_end(&console->sessions, console->sessions);
    free(console);
}
