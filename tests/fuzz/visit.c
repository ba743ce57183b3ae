#include "tests/fuzz/visit.h"

#include <sodium.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/remove_tree.h"
#include "games/players.h"
#include "host/allowance.h"
#include "host/building/building.h"
#include "host/commands/commands.h"
#include "host/game.h"
#include "host/input.h"
#include "host/talk/talk.h"
#include "host/task.h"
#include "host/worker.h"
#include "net/bounds.h"
#include "tests/fuzz/fuzz.h"

/* Making a database takes far longer than a visit, so a host serves several. */
enum { VISITS_PER_HOST = 100 };

static struct host host;
static struct options options;
static struct buffer directory, db_file;
static int visits;

/* Stands in for libsodium's, so that a password takes microseconds. */
int crypto_pwhash_str_alg(char out[crypto_pwhash_STRBYTES], const char *const passwd,
                          unsigned long long passwdlen, unsigned long long opslimit,
                          size_t memlimit, int alg)
{
    (void)opslimit, (void)memlimit, (void)alg;
    return crypto_pwhash_argon2id_str(out, passwd, passwdlen, crypto_pwhash_OPSLIMIT_MIN,
                                      crypto_pwhash_MEMLIMIT_MIN);
}

static bool check_line(void *session, const char *line)
{
    REQUIRE(strlen(line) <= LONGEST_LINE, line);
    require_text(line, strlen(line), "");
    return input_line(session, line);
}

static void open_host(void)
{
    struct buffer fault = {0};
    buffer_format(&directory, "%s/rookery-fuzz-XXXXXX",
                  getenv("TMPDIR") ? getenv("TMPDIR") : "/dev/shm");
    REQUIRE(mkdtemp(buffer_text(&directory)), buffer_text(&directory));
    buffer_format(&db_file, "%s/game.db", buffer_text(&directory));
    options = (struct options){.world = FIXTURES "/school.yaml",
                               .db = buffer_text(&db_file),
                               .net = {.port = NET_OFF, .http_port = NET_OFF, .tls_port = NET_OFF},
                               .seed = "1",
                               .solo = -1};
    host = (struct host){.options = &options,
                         .base = event_base_new(),
                         .view = view_new(),
                         .table = command_table_new(&host_commands)};
    struct net_handlers handlers = session_handlers;
    handlers.context = &host;
    handlers.line = check_line;
    for (int i = 0; i < WORKER_COUNT; i++)
        host.workers[i] = worker_new(host.base, false);
    building_open(&host);
    turn_open(&host);
    clock_open(&host);
    REQUIRE(game_open(&host, false, &fault), buffer_text(&fault));
    talk_open(&host);
    host.net = net_open(host.base, &options.net, &handlers, NULL, &fault);
    struct account ann = {.name = "Ann", .role = ROLE_PLAYER};
    REQUIRE(host.net && password_hash("open sesame", ann.password_hash) && turn_lock(&host) &&
                db_account_add(host.db, &ann) && turn_finish(&host),
            db_fault(host.db));
}

static void close_host(void)
{
    net_close(host.net);
    save_queue_close(&host);
    for (int i = 0; i < WORKER_COUNT; i++)
        worker_free(host.workers[i]);
    building_close(&host);
    talk_close(&host);
    clock_close(&host);
    turn_close(&host);
    command_table_free(host.table);
    view_free(host.view);
    sim_free(host.sim);
    store_close(host.store);
    event_base_free(host.base);
    remove_tree(buffer_text(&directory));
    buffer_free(&directory);
    buffer_free(&db_file);
}

/* One turn. False once the host has hung up. */
static bool serve(int flags, int client, struct buffer *received)
{
    event_base_loop(host.base, flags);
    REQUIRE(turn_finish(&host), host.turn.cause);
    tasks_start(&host);
    building_serve(&host);
    char bytes[4096];
    ssize_t length;
    while ((length = read(client, bytes, sizeof bytes)) > 0)
        buffer_add(received, bytes, (size_t)length);
    return length != 0;
}

static void forget_visit(void)
{
    allowances_prune(&host.allowances, true);
    if (!sim_next_player(host.sim, NULL))
        return;
    REQUIRE(turn_lock(&host), host.turn.cause);
    for (struct entity *player; (player = sim_next_player(host.sim, NULL));)
        player_remove(player);
    REQUIRE(turn_finish(&host), host.turn.cause);
}

void visit(const char *bytes, size_t length, size_t piece)
{
    if (!visits)
        atexit(close_host);
    else if (visits % VISITS_PER_HOST == 0)
        close_host();
    if (visits++ % VISITS_PER_HOST == 0)
        open_host();
    int sockets[2];
    REQUIRE(!socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, sockets), "no socket");
    net_adopt(host.net, sockets[1]);
    struct buffer received = {0};
    bool open = true;
    for (size_t at = 0; open && at < length;) {
        ssize_t sent = write(sockets[0], bytes + at, length - at < piece ? length - at : piece);
        at += sent > 0 ? (size_t)sent : 0;
        open = serve(EVLOOP_ONCE | EVLOOP_NONBLOCK, sockets[0], &received);
    }
    shutdown(sockets[0], SHUT_WR);
    while (open)
        open = serve(EVLOOP_ONCE, sockets[0], &received);
    close(sockets[0]);
    REQUIRE(!host.session_count, "the session outlived its connection");
    require_stream(&received, "\r\n\b\033");
    buffer_free(&received);
    forget_visit();
}
