#include "host/upkeep.h"

#include <signal.h>
#include <time.h>

#include "common/log.h"
#include "common/memory.h"
#include "db/prune.h"
#include "db/rotation.h"
#include "db/saves.h"
#include "host/allowance.h"
#include "host/restart.h"
#include "host/session.h"
#include "host/worker.h"

enum {
    POLL_MS = 250,
    MINUTE_MS = 60 * 1000,
    BACKUP_RETRY_MS = 5 * MINUTE_MS,
    PRUNING_MINUTES = 60
};

static const int signals[] = {SIGTERM, SIGINT, SIGUSR2, SIGHUP, SIGURG};

struct upkeep {
    struct job backup; /* first, so that the job leads back here */
    const struct options *options;
    struct event *poll;
    struct event *signals[COUNT_OF(signals)];
    int64_t next_prune, next_autosave, next_backup, next_pruning;
    unsigned idle_polls;
    bool poll_due, autosave_due, backing_up;
    bool backup_failed; /* set by the job */
};

static void mask_signals(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaddset(&set, signals[i]);
    pthread_sigmask(how, &set, NULL);
}

void upkeep_block_signals(void)
{
    mask_signals(SIG_BLOCK);
}

void upkeep_unblock_signals(void)
{
    mask_signals(SIG_UNBLOCK);
}

static void reload_certificate(struct host *host)
{
    struct buffer fault = {0};
    if (net_reload_certificate(host->net, &fault))
        log_line("reloaded the certificate");
    else
        log_line("kept the old certificate: %s", buffer_text(&fault));
    buffer_free(&fault);
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    (void)what;
    struct host *host = context;
    if (number == SIGUSR2)
        restart_begin(host);
    else if (number == SIGURG)
        event_active(host->upkeep->poll, EV_TIMEOUT, 0);
    else if (number != SIGHUP)
        host_stop(host, 0);
    else if (host->options->net.tls_certificate)
        reload_certificate(host);
}

static void back_up(struct job *job)
{
    const struct options *options = ((struct upkeep *)job)->options;
    struct buffer result = {0};
    bool made = db_backup_rotating(options->db, options->backup_dir, options->backups, &result);
    log_line("%s %s", made ? "backed up to" : "the backup failed:", buffer_text(&result));
    buffer_free(&result);
    ((struct upkeep *)job)->backup_failed = !made;
}

static void finish_backup(struct job *job)
{
    struct upkeep *upkeep = (struct upkeep *)job;
    upkeep->backing_up = false;
    int64_t retry = milliseconds_now() + BACKUP_RETRY_MS;
    if (upkeep->backup_failed && retry < upkeep->next_backup)
        upkeep->next_backup = retry;
}

static void end_slow_logins(struct host *host, int64_t now)
{
    int64_t allowed = host->options->login_seconds * INT64_C(1000);
    for (struct session *session = host->arriving; session && now - session->connected_at > allowed;
         session = session->next)
        if (!session->task)
            session_end(session, "That took too long. Connect again when you are ready to log in.");
}

/* True once every `minutes`. */
static bool comes_round(int64_t *next, int64_t now, int minutes)
{
    if (!minutes || now < *next)
        return false;
    *next = now + (int64_t)minutes * MINUTE_MS;
    return true;
}

static void on_poll(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct host *host = context;
    struct upkeep *upkeep = host->upkeep;
    const struct options *options = host->options;
    int64_t now = milliseconds_now();
    /* An empty server looks at its file half as often, to stay near idle. */
    if (host->session_count || ++upkeep->idle_polls % 2)
        upkeep->poll_due = true;
    turn_notice_outside_write(host);
    end_slow_logins(host, now);
    if (comes_round(&upkeep->next_prune, now, 1))
        allowances_prune(&host->allowances, false);
    if (comes_round(&upkeep->next_autosave, now, options->autosave_minutes))
        upkeep->autosave_due = host->playing != NULL;
}

static void autosave(struct host *host)
{
    struct turn *turn = &host->turn;
    host->upkeep->autosave_due &= turn->commits_autosaved != turn->commit_count;
    if (!host->upkeep->autosave_due || !copier_is_ready(host))
        return;
    host->upkeep->autosave_due = false;
    if (!turn_lock(host))
        return;
    if (!store_flush(host->store, host->sim) ||
        !db_save_automatic(host->db, host->options->autosaves))
        log_line("the autosave failed: %s", store_fault(host->store));
    turn_finish(host);
    turn->commits_autosaved = turn->commit_count;
}

/* Sweeping away an old autosave is no reason to make another. */
static void sweep(struct host *host)
{
    struct turn *turn = &host->turn;
    bool is_autosaved = turn->commits_autosaved == turn->commit_count;
    copier_sweep(host);
    if (is_autosaved)
        turn->commits_autosaved = turn->commit_count;
}

/* A backup reads from the database's path, so it waits until the right file is there. */
static void start_backup_if_due(struct host *host)
{
    struct upkeep *upkeep = host->upkeep;
    const struct options *options = host->options;
    if (!options->backup_dir || upkeep->backing_up || !store_is_in_place(host->store) ||
        !comes_round(&upkeep->next_backup, milliseconds_now(), options->backup_minutes))
        return;
    upkeep->backing_up = true;
    worker_add(host->workers[WORKER_CHORES], &upkeep->backup);
}

/* A batch at each poll, for as long as there is more. */
static void prune_if_due(struct host *host)
{
    if (!comes_round(&host->upkeep->next_pruning, milliseconds_now(), PRUNING_MINUTES) ||
        !db_needs_pruning(host->db) || !turn_lock(host))
        return;
    db_prune(host->db);
    if (turn_finish(host))
        host->upkeep->next_pruning = 0;
}

void upkeep_between_turns(struct host *host)
{
    if (host->upkeep->poll_due && !host->turn.locked) {
        host->upkeep->poll_due = false;
        turn_keep_file(host);
        start_backup_if_due(host);
        prune_if_due(host);
        copier_poll(host);
        if (host->turn.paused)
            turn_finish(host); /* so that the players hear of it */
    }
    autosave(host);
    sweep(host);
}

/* Going by the last backup, restarts neither skip nor hurry one. If that is dated in the future,
 * the clock has been set back, and its age is unknown. */
static int64_t first_backup_time(const struct options *options, int64_t now)
{
    if (!options->backup_dir)
        return now;
    int64_t age = time(NULL) - db_last_backup_time(options->db, options->backup_dir);
    if (age < 0)
        return now;
    return now + (int64_t)options->backup_minutes * MINUTE_MS - age * 1000;
}

void upkeep_open(struct host *host)
{
    struct upkeep *upkeep = host->upkeep = memory_new(1, sizeof *upkeep);
    int64_t now = milliseconds_now();
    upkeep->options = host->options;
    upkeep->poll_due = true;
    upkeep->backup = (struct job){.work = back_up, .finish = finish_backup};
    upkeep->next_autosave = now + (int64_t)host->options->autosave_minutes * MINUTE_MS;
    upkeep->next_backup = first_backup_time(host->options, now);
    upkeep->poll = event_new(host->base, -1, EV_PERSIST, on_poll, host);
    timer_start(upkeep->poll, POLL_MS);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        upkeep->signals[i] = evsignal_new(host->base, signals[i], on_signal, host);
        evsignal_add(upkeep->signals[i], NULL);
    }
    upkeep_unblock_signals();
}

void upkeep_close(struct host *host)
{
    struct upkeep *upkeep = host->upkeep;
    if (!upkeep)
        return;
    upkeep_block_signals();
    event_free(upkeep->poll);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        event_free(upkeep->signals[i]);
    free(upkeep);
}
