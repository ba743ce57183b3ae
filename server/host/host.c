#include "host/host.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/monotonic.h"
#include "db/restart_outcome.h"
#include "games/players.h"
#include "host/allowance.h"
#include "host/building/building.h"
#include "host/commands/commands.h"
#include "host/console/console.h"
#include "host/game.h"
#include "host/input.h"
#include "host/presence.h"
#include "host/requests.h"
#include "host/restart.h"
#include "host/session.h"
#include "host/systemd.h"
#include "host/talk/talk.h"
#include "host/task.h"
#include "host/trial.h"
#include "host/upkeep.h"

extern const struct embedded_file web_page_files[];

int64_t milliseconds_now(void)
{
    return monotonic_microseconds() / 1000 + 1;
}

void timer_start(struct event *timer, int64_t milliseconds)
{
    event_add(timer, &(struct timeval){milliseconds / 1000, milliseconds % 1000 * 1000});
}

const char *host_title(const struct host *host)
{
    const struct world *world = host->sim->world;
    return world->title ? world->title : world->stages[0]->title;
}

void host_announce(struct host *host, enum tone tone, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    for (struct session *session = host->playing; session; session = session->next)
        viewer_print(&session->viewer, tone, "%s", buffer_text(&text));
    buffer_free(&text);
}

void host_stop(struct host *host, int exit_status)
{
    host->stopping = true;
    if (exit_status)
        host->exit_status = exit_status;
}

static void print_banner(struct host *host)
{
    struct buffer banner = {0};
    net_banner(host->net, &banner);
    if (!host->options->net.listen && !host->options->net.public_url)
        buffer_add_text(&banner, "Only this machine can connect. To let others in, add --listen "
                                 "0.0.0.0 (or --listen :: for IPv6 too).\n");
    console_offer_setup(host, &banner);
    log_print(buffer_text(&banner));
    buffer_free(&banner);
}

static bool open_network(struct host *host, const json_t *handover, struct buffer *fault)
{
    const struct options *options = host->options;
    struct net_settings settings = options->net;
    settings.web_files = web_page_files;
    if (options->solo >= 0)
        settings =
            (struct net_settings){.port = NET_OFF, .http_port = NET_OFF, .tls_port = NET_OFF};
    if (options->trial)
        settings.port = settings.http_port = settings.tls_port = NET_OFF;
    struct net_handlers handlers = session_handlers;
    handlers.context = host;
    handlers.console = console_take_request;
    host->net = net_open(host->base, &settings, &handlers, json_object_get(handover, "net"), fault);
    return host->net;
}

static bool open_host(struct host *host, const json_t *handover, struct buffer *fault)
{
    host->base = event_base_new();
    host->view = view_new();
    view_set_host(host->view, (struct view_host){.microseconds = monotonic_microseconds,
                                                 .is_muted = input_is_muted,
                                                 .role_of = session_role_of,
                                                 .limits_deeds = host->options->net.rate > 0});
    host->table = command_table_new(&host_commands);
    for (int i = 0; i < WORKER_COUNT; i++)
        host->workers[i] = worker_new(host->base, i != WORKER_DISK);
    building_open(host);
    console_open(host);
    turn_open(host);
    clock_open(host);
    if (handover)
        restart_take_host(host, handover);
    if (!game_open(host, handover || host->options->trial, fault))
        return false;
    talk_open(host);
    talk_take_over(host, json_object_get(handover, "talk"));
    if (!open_network(host, handover, fault))
        return false;
    if (host->options->trial)
        return trial_pass(host->options, fault);
    upkeep_open(host);
    host->clock.frozen = db_is_paused(host->db);
    /* Sessions that were handed over come back in the first pass, and must be there for the first
     * turn, which sees off everyone else who is marked present and proves that saving works. */
    host->turn.unsettled = false;
    if (handover)
        event_base_loop(host->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    host->turn.unsettled = true;
    host->requests_due = true;
    if (turn_lock(host)) {
        presence_forget_stray_guests(host);
        if (!handover)
            game_resume(host->sim);
    }
    if (!turn_finish(host) && !handover) {
        buffer_format(fault, "%s cannot be written: %s", host->options->db, host->turn.cause);
        return false;
    }
    if (host->options->solo < 0)
        print_banner(host);
    else if (!handover)
        net_adopt(host->net, host->options->solo);
    return true;
}

static void serve(struct host *host)
{
    for (;;) {
        talk_store(host);
        turn_finish(host);
        console_serve(host);
        tasks_start(host);
        if (host->stopping)
            return;
        building_serve(host);
        if (host->requests_due) {
            requests_serve(host);
            building_serve(host);
        }
        upkeep_between_turns(host);
        if (host->restart_ready) {
            restart_exec(host);
            continue;
        }
        turn_await_input(host);
    }
}

/* All that anyone was shown is committed already; what is left is to sync it and say so. */
static void say_goodbye(struct host *host)
{
    turn_keep_file(host);
    bool saved = !host->exit_status && !host->turn.commit_failed && store_sync(host->store);
    const char *news = saved ? "The server is shutting down. Your game is saved."
                             : "The server is shutting down, and cannot write to its database.";
    for (struct session *session = host->arriving; session; session = session->next)
        session_end(session, "The server is shutting down.");
    /* One at a time would tell each player of every other's going. */
    host->sim->observe = NULL;
    while (host->playing)
        session_end(host->playing, "%s", news);
    if (!turn_finish(host) || !store_sync(host->store) || !saved)
        host->exit_status = 1;
    log_line("%s", host->exit_status ? "stopped: saving failed" : "stopped");
}

static void close_host(struct host *host)
{
    host->stopping = true;
    if (host->net)
        net_close(host->net);
    tasks_start(host);
    console_stop(host);
    save_queue_close(host);
    copier_close(host);
    for (int i = 0; i < WORKER_COUNT; i++)
        worker_free(host->workers[i]);
    console_close(host);
    buffer_free(&host->restart_fault);
    requests_forget(host);
    building_close(host);
    upkeep_close(host);
    talk_close(host);
    clock_close(host);
    turn_close(host);
    allowances_prune(&host->allowances, true);
    sim_free(host->sim);
    view_free(host->view);
    command_table_free(host->table);
    if (host->store)
        store_close(host->store);
    event_base_free(host->base);
    buffer_free(&host->ban_notice);
    free(host->program);
}

int host_run(const struct options *options, char **arguments)
{
    upkeep_block_signals();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct host host = {.options = options,
                        .arguments = arguments,
                        .program = realpath("/proc/self/exe", NULL),
                        .started = time(NULL)};
    struct buffer fault = {0};
    json_t *handover = restart_read_handover();
    bool opened = open_host(&host, handover, &fault);
    bool is_restart = handover;
    json_decref(handover);
    malloc_trim(0); /* loading leaves far more free than serving will use again */
    if (!opened) {
        bool ends_line = fault.length && fault.data[fault.length - 1] == '\n';
        log_flush();
        fprintf(stderr, "Error\n%s%s", buffer_text(&fault), ends_line ? "" : "\n");
        host.exit_status = 1;
        if (is_restart)
            restart_outcome_tell(options->db, buffer_text(&fault));
        else if (!options->trial)
            host.exit_status = systemd_start_failed(buffer_text(&fault), 1);
    } else if (!options->trial) {
        systemd_ready();
        if (is_restart)
            restart_outcome_tell(options->db, NULL);
        serve(&host);
        systemd_stopping();
        if (host.restart_pending)
            restart_outcome_tell(options->db, "the server was stopped");
        say_goodbye(&host);
    }
    buffer_free(&fault);
    close_host(&host);
    return host.exit_status;
}
