#include "tests/fuzz/server.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <utlist.h>

#include "common/memory.h"
#include "common/remove_tree.h"
#include "host/allowance.h"
#include "host/building/building.h"
#include "host/commands/commands.h"
#include "host/console/console.h"
#include "host/game.h"
#include "host/input.h"
#include "host/talk/talk.h"
#include "host/task.h"
#include "host/worker.h"
#include "net/bounds.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/snapshot.h"

extern const struct embedded_file web_page_files[];

static struct host host;
static struct options options;
static struct buffer directory, db_file, backups;
static struct job *jobs;
static struct sockaddr_un web_address;
static socklen_t web_address_size;

/* Stands in for libsodium's, so that a password takes microseconds. */
int crypto_pwhash_str_alg(char out[crypto_pwhash_STRBYTES], const char *const passwd,
                          unsigned long long passwdlen, unsigned long long opslimit,
                          size_t memlimit, int alg)
{
    (void)opslimit, (void)memlimit, (void)alg;
    return crypto_pwhash_argon2id_str(out, passwd, passwdlen, crypto_pwhash_OPSLIMIT_MIN,
                                      crypto_pwhash_MEMLIMIT_MIN);
}

/* The linker sends the host's calls of worker_add() here. */
void queue_job(struct worker *worker, struct job *job) __asm__("__wrap_worker_add");

void queue_job(struct worker *worker, struct job *job)
{
    (void)worker;
    LL_APPEND(jobs, job);
}

/* Likewise log_line(), which starts a thread for each line unless it goes to a file. That is slow,
 * and a thread that is starting looks like a leak. */
PRINTF_LIKE(1) void write_log_line(const char *format, ...) __asm__("__wrap_log_line");

void write_log_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

static bool check_line(void *session, const char *line)
{
    REQUIRE(strlen(line) <= LONGEST_LINE, line);
    require_text(line, strlen(line), "");
    return input_line(session, line);
}

static void finish_turn(void)
{
    talk_store(&host);
    turn_finish(&host);
    console_serve(&host);
    tasks_start(&host);
    building_serve(&host);
    REQUIRE(!host.turn.failure_count && !host.turn.blocked_since && !host.stopping,
            host.turn.cause);
}

/* One pass of the loop. False if nothing happened. */
static bool serve(int flags)
{
    struct job *due = jobs;
    bool had_jobs = due;
    jobs = NULL;
    for (struct job *job = due; job; job = job->next)
        job->work(job);
    event_base_loop(host.base, due ? EVLOOP_ONCE | EVLOOP_NONBLOCK : flags);
    for (struct job *job; (job = due);) {
        due = job->next;
        job->finish(job);
    }
    finish_turn();
    return event_base_get_max_events(host.base, EVENT_BASE_COUNT_ACTIVE, true) || had_jobs || jobs;
}

/* Once an admin has set the clock going, something may happen in every pass. */
static void serve_until_idle(void)
{
    enum { MOST_PASSES = 200 };
    for (int passes = 1; serve(EVLOOP_ONCE | EVLOOP_NONBLOCK) && (jobs || passes < MOST_PASSES);)
        passes++;
}

/* All that the host remembers between turns, apart from the game. */
static void open_memories(void)
{
    building_open(&host);
    console_open(&host);
    clock_open(&host);
}

static void close_memories(void)
{
    save_queue_close(&host);
    copier_close(&host);
    console_close(&host);
    building_close(&host);
    talk_close(&host);
    clock_close(&host);
    allowances_prune(&host.allowances, true);
    host.save_queue = (struct save_queue){0};
    host.copier = (struct copier){0};
    host.chat_in_flight = (struct chat_in_flight){0};
    host.hashing = (struct hashing){0};
    host.clock = (struct clock){0};
}

static void close_host(void)
{
    net_close(host.net);
    close_memories();
    turn_close(&host);
    command_table_free(host.table);
    sim_free(host.sim);
    view_free(host.view);
    store_close(host.store);
    event_base_free(host.base);
    remove_tree(buffer_text(&directory));
    buffer_free(&host.ban_notice);
}

/* The web port is a local socket with no file, which the host takes as if across a restart. */
static void open_network(struct buffer *fault)
{
    enum { WEB_SERVICE = 1 }; /* as a hand-over numbers it */
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    struct sockaddr *address = (struct sockaddr *)&web_address;
    web_address.sun_family = AF_UNIX;
    web_address_size = sizeof web_address;
    REQUIRE(listener >= 0 && !bind(listener, address, sizeof web_address.sun_family) &&
                !listen(listener, 1) && !getsockname(listener, address, &web_address_size),
            "no socket");
    json_t *handed_over = json_pack("{s[[ii]]}", "listeners", WEB_SERVICE, listener);
    struct net_handlers handlers = session_handlers;
    handlers.context = &host;
    handlers.line = check_line;
    handlers.console = console_take_request;
    host.net = net_open(host.base, &options.net, &handlers, handed_over, fault);
    REQUIRE(host.net, buffer_text(fault));
    json_decref(handed_over);
}

static void add_account(struct account account)
{
    REQUIRE(password_hash(FUZZ_PASSWORD, account.password_hash) && turn_lock(&host) &&
                db_account_add(host.db, &account),
            db_fault(host.db));
}

static void open_host(const char *world)
{
    struct buffer fault = {0};
    buffer_format(&directory, "%s/rookery-fuzz-XXXXXX",
                  getenv("TMPDIR") ? getenv("TMPDIR") : "/dev/shm");
    REQUIRE(mkdtemp(buffer_text(&directory)), buffer_text(&directory));
    buffer_format(&db_file, "%s/game.db", buffer_text(&directory));
    buffer_format(&backups, "%s/backups", buffer_text(&directory));
    options = (struct options){.world = world,
                               .db = buffer_text(&db_file),
                               .backup_dir = buffer_text(&backups),
                               .backups = 2,
                               .net = {.port = NET_OFF,
                                       .tls_port = NET_OFF,
                                       .trusted_proxies = "::",
                                       .metrics_from = "::",
                                       .web_files = web_page_files},
                               .seed = "1",
                               .solo = -1};
    /* With a restart pending, `restart` starts no program. */
    host = (struct host){.options = &options,
                         .base = event_base_new(),
                         .view = view_new(),
                         .table = command_table_new(&host_commands),
                         .restart_pending = true};
    view_set_host(host.view,
                  (struct view_host){.is_muted = input_is_muted, .role_of = session_role_of});
    open_memories();
    turn_open(&host);
    REQUIRE(game_open(&host, false, &fault), buffer_text(&fault));
    talk_open(&host);
    open_network(&fault);
    add_account((struct account){.name = "Ann", .role = ROLE_PLAYER});
    add_account((struct account){.name = "Bea", .role = ROLE_BUILDER});
    add_account((struct account){.name = "Mo", .role = ROLE_MODERATOR});
    add_account((struct account){.name = "Ada", .role = ROLE_ADMIN});
}

void server_open(const char *world, void (*prepare)(void))
{
    if (host.options)
        return;
    open_host(world);
    atexit(close_host);
    serve_until_idle();
    if (prepare)
        prepare();
    snapshot_take(host.db);
    server_reset();
}

/* Only between inputs, since it runs on a thread. */
static void checkpoint_if_due(void)
{
    event_base_loopexit(host.base, NULL); /* so that it does not wait for input */
    turn_await_input(&host);
    finish_turn();
}

void server_reset(void)
{
    checkpoint_if_due();
    serve_until_idle();
    REQUIRE(!host.session_count, "a session outlived its connection");
    close_memories();
    open_memories();
    if (snapshot_differs(host.db)) {
        REQUIRE(store_begin(host.store) != STORE_UNAVAILABLE, store_fault(host.store));
        snapshot_restore(host.db);
        REQUIRE(store_commit(host.store, NULL) && game_reload(&host), store_fault(host.store));
        remove_tree(buffer_text(&backups));
    }
    talk_open(&host);
    if (jobs)
        serve_until_idle();
}

struct client client_connect(void)
{
    int sockets[2];
    REQUIRE(!socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, sockets), "no socket");
    net_adopt(host.net, sockets[1]);
    return (struct client){.socket = sockets[0], .is_open = true};
}

struct client client_connect_to_web(void)
{
    int link = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    REQUIRE(link >= 0 && !connect(link, (struct sockaddr *)&web_address, web_address_size),
            "no socket");
    serve_until_idle();
    return (struct client){.socket = link, .is_open = true};
}

/* True if anything came. */
static bool receive(struct client *client)
{
    char bytes[16384];
    size_t before = client->received.length;
    ssize_t length;
    while ((length = read(client->socket, bytes, sizeof bytes)) > 0)
        buffer_add(&client->received, bytes, (size_t)length);
    client->is_open = length && errno == EAGAIN;
    return client->received.length > before;
}

void client_send(struct client *client, const char *bytes, size_t length)
{
    while (client->is_open && length) {
        ssize_t sent = write(client->socket, bytes, length);
        if (sent > 0) {
            bytes += sent;
            length -= (size_t)sent;
        }
        serve_until_idle();
        receive(client);
    }
}

void client_await_close(struct client *client)
{
    while (client->is_open) {
        bool is_busy = serve(EVLOOP_ONCE | EVLOOP_NONBLOCK);
        if (!receive(client) && client->is_open && !is_busy)
            serve(EVLOOP_ONCE);
    }
    close(client->socket);
}

void client_close(struct client *client)
{
    shutdown(client->socket, SHUT_WR);
    client_await_close(client);
}

bool client_was_sent(struct client *client, const char *text)
{
    return memmem(buffer_text(&client->received), client->received.length, text, strlen(text));
}
