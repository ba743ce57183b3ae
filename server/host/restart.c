#include "host/restart.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utlist.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"
#include "db/restart_outcome.h"
#include "host/presence.h"
#include "host/systemd.h"
#include "host/talk/talk.h"
#include "host/task.h"
#include "host/trial.h"
#include "host/upkeep.h"
#include "host/worker.h"

static const char handover_variable[] = "ROOKERY_HANDOVER";

struct trial {
    struct job job;
    struct host *host;
    struct buffer fault;
    bool passed;
};

static void try_program(struct job *job)
{
    struct trial *trial = (struct trial *)job;
    trial->passed = trial_run(trial->host, &trial->fault);
}

static void report_failure(struct host *host, const char *why)
{
    log_line("not restarting: %s", why);
    systemd_reload_failed(why);
    restart_outcome_tell(host->options->db, why);
    buffer_add_text(&host->restart_fault, why);
    struct session *session;
    DL_FOREACH (host->playing, session)
        if (session->role == ROLE_ADMIN)
            viewer_print(&session->viewer, TONE_WARNING,
                         "The restart failed, so the old program carries on. The log says why.");
}

static void on_ready(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct host *host = context;
    host->restart_pending = false;
    host->restart_ready = true;
}

static void finish_trial(struct job *job)
{
    struct trial *trial = (struct trial *)job;
    struct host *host = trial->host;
    if (trial->passed) {
        /* A signal that has been caught would be lost in the exec, so one more pass takes it in.
         * Later ones wait for the new program. */
        upkeep_block_signals();
        event_base_once(host->base, -1, EV_TIMEOUT, on_ready, host, &(struct timeval){0, 1});
    } else if (!host->stopping) {
        host->restart_pending = false;
        report_failure(host, buffer_text(&trial->fault));
    }
    buffer_free(&trial->fault);
    free(trial);
}

void restart_begin(struct host *host)
{
    if (host->restart_pending)
        return;
    host->restart_pending = true;
    buffer_clear(&host->restart_fault);
    systemd_reloading();
    log_line("trying %s on a copy of the database", host->program);
    struct trial *trial = memory_new(1, sizeof *trial);
    *trial = (struct trial){.job = {.work = try_program, .finish = finish_trial}, .host = host};
    worker_add(host->workers[WORKER_CHORES], &trial->job);
}

/* Leaves the description where the next program will find it. Returns its descriptor, or -1. */
static int write_handover(struct host *host)
{
    json_t *handover = json_pack("{so sf sI}", "net", net_hand_over(host->net), "speed",
                                 host->clock.speed, "started", (json_int_t)host->started);
    json_object_set_new(handover, "talk", talk_hand_over(host));
    int file = memfd_create("handover", 0);
    char number[16];
    snprintf(number, sizeof number, "%d", file);
    char *text = json_dumps(handover, JSON_COMPACT);
    if (!text || dprintf(file, "%s", text) < 0 || lseek(file, 0, SEEK_SET) ||
        setenv(handover_variable, number, 1)) {
        close(file);
        file = -1;
    }
    free(text);
    json_decref(handover);
    return file;
}

void restart_exec(struct host *host)
{
    host->restart_ready = false;
    log_line("restarting");
    log_flush();
    view_tell_gathered_chat(host->view);
    turn_finish(host);
    int handover = store_sync(host->store) ? write_handover(host) : -1;
    /* The database's descriptors close on exec, which to SQLite is a crash between commits. */
    if (handover >= 0)
        execv(host->program, host->arguments);
    report_failure(host, strerror(errno));
    close(handover);
    unsetenv(handover_variable);
    net_keep(host->net);
    upkeep_unblock_signals();
}

int restart_other_process(int process, const char *database)
{
    struct buffer fault = {0};
    bool restarted = false;
    int outcome = restart_outcome_open(database, &fault);
    if (outcome >= 0) {
        if (kill(process, SIGUSR2))
            buffer_format(&fault, "process %d: %s", process, strerror(errno));
        else
            restarted = restart_outcome_wait(outcome, &fault);
        restart_outcome_close(outcome, database);
    }
    if (!restarted)
        fprintf(stderr, "rookeryd: %s\n", buffer_text(&fault));
    buffer_free(&fault);
    return !restarted;
}

json_t *restart_read_handover(void)
{
    const char *number = getenv(handover_variable);
    int64_t descriptor;
    if (!number || !text_to_number(number, 0, INT32_MAX, &descriptor))
        return NULL;
    unsetenv(handover_variable);
    FILE *file = fdopen((int)descriptor, "r");
    if (!file)
        return NULL;
    json_t *handover = json_loadf(file, 0, NULL);
    fclose(file);
    return handover;
}

static int64_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

void restart_take_host(struct host *host, const json_t *handover)
{
    host->clock.speed = json_number_value(json_object_get(handover, "speed"));
    host->started = number_at(handover, "started");
}

json_t *restart_give_session(void *context)
{
    const struct session *session = context;
    struct task *task = session->task;
    json_t *state = json_pack(
        "{ss ss sb sb sb si si si si ss* ss*}", "name", session->name, "token", session->token,
        "logged_in", session->logged_in, "key_mode", session->in_key_mode, "at_prompt",
        session->viewer.at_prompt, "question", session->question, "screen_reader",
        session->screen_reader, "colour", session->colour, "packages", session->viewer.packages,
        "first_answer", session->answers[0], "second_answer", session->answers[1]);
    json_object_set_new(state, "typed_at", json_integer(session->typed_at));
    if (session->held_text)
        json_object_set_new(state, "held_text", json_string(session->held_text));
    /* The new program handles the waiting line again, and must not save or restore again. */
    if (task && task->report.length) {
        json_object_set_new(state, "report", json_string(buffer_text(&task->report)));
        json_object_set_new(state, "succeeded", json_boolean(task->succeeded));
    }
    return state;
}

void restart_take_session(struct session *session, const json_t *state)
{
    snprintf(session->name, sizeof session->name, "%s", text_at(state, "name"));
    snprintf(session->token, sizeof session->token, "%s", text_at(state, "token"));
    session->in_key_mode = flag_at(state, "key_mode");
    session->question = (enum question)number_at(state, "question");
    session->hidden = session->question != ASKED_NOTHING;
    session->screen_reader = (enum preference)number_at(state, "screen_reader");
    session->colour = (enum preference)number_at(state, "colour");
    session->viewer.packages = (unsigned)number_at(state, "packages");
    session->viewer.at_prompt = flag_at(state, "at_prompt");
    session_keep_answer(session, 0, text_at(state, "first_answer"));
    session_keep_answer(session, 1, text_at(state, "second_answer"));
    if (text_at(state, "report"))
        task_take_over(session, flag_at(state, "succeeded"), text_at(state, "report"));
    session_apply_terminal(session);
    if (!flag_at(state, "logged_in"))
        return;
    struct account account = {.role = ROLE_ADMIN};
    if (!session->solo && !db_account_find(session->host->db, session->name, &account)) {
        session_end(session, ACCOUNT_REMOVED);
        return;
    }
    session_set_logged_in(session, true);
    if (number_at(state, "typed_at"))
        session->typed_at = number_at(state, "typed_at");
    if (text_at(state, "held_text"))
        session->held_text = memory_copy_text(text_at(state, "held_text"));
    presence_apply_account(session, &account);
    viewer_attach(&session->viewer, sim_player(session->host->sim, session->name));
    viewer_forget(&session->viewer);
}
