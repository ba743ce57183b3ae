#include "tests/unit/net/rig.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/memory.h"
#include "tests/unit/unit.h"

enum { PATIENCE = 10000 };

static void *opened(void *context, struct connection *connection, const json_t *handed_over)
{
    struct rig *rig = context;
    rig->connection = connection;
    rig->was_handed_over = json_is_true(handed_over);
    return rig;
}

static bool repeat(struct rig *rig, const char *text)
{
    rig->offers++;
    if (!rig->busy)
        buffer_format(outbox_open(connection_outbox(rig->connection)), "[%s]", text);
    return !rig->busy;
}

static bool on_line(void *session, const char *line)
{
    struct rig *rig = session;
    if (rig->yields) {
        rig->yields--;
        connection_yield(rig->connection);
        return false;
    }
    if (!repeat(rig, line))
        return false;
    if (strcmp(line, "keys") == 0)
        connection_set_key_mode(rig->connection, true);
    else if (strcmp(line, "hide") == 0 || strcmp(line, "show") == 0)
        connection_hide_input(rig->connection, *line == 'h');
    else if (strcmp(line, "quit") == 0)
        connection_close(rig->connection);
    else if (strcmp(line, "big") == 0)
        buffer_format(outbox_open(connection_outbox(rig->connection)), "%*s", BIG_REPLY - 5, "");
    return true;
}

static bool on_key(void *session, int32_t key)
{
    struct rig *rig = session;
    if (key == 'q')
        connection_set_key_mode(rig->connection, false);
    return repeat(rig, key == KEY_ESCAPE ? "escape" : key == KEY_UP ? "up" : "key");
}

static bool on_gmcp(void *session, const char *package, const json_t *data)
{
    (void)data;
    return repeat(session, package);
}

static void on_terminal_changed(void *session)
{
    ((struct rig *)session)->terminal_changes++;
}

static void on_caught_up(void *session)
{
    ((struct rig *)session)->catchings_up++;
}

static void on_closed(void *session)
{
    ((struct rig *)session)->closings++;
}

static json_t *hand_over(void *session)
{
    (void)session;
    return json_true();
}

static void open_net(struct rig *rig, int rate, const json_t *handed_over)
{
    struct net_settings settings = {.port = NET_OFF,
                                    .http_port = NET_OFF,
                                    .tls_port = NET_OFF,
                                    .rate = rate,
                                    .stall_milliseconds = STALL_MILLISECONDS};
    struct net_handlers handlers = {.context = rig,
                                    .opened = opened,
                                    .line = on_line,
                                    .key = on_key,
                                    .gmcp = on_gmcp,
                                    .terminal_changed = on_terminal_changed,
                                    .caught_up = on_caught_up,
                                    .closed = on_closed,
                                    .hand_over = hand_over};
    rig->net = net_open(rig->base, &settings, &handlers, handed_over, NULL);
    assert_non_null(rig->net);
}

int rig_open(void **state)
{
    const int *rate = *state;
    struct rig *rig = *state = memory_new(1, sizeof *rig);
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, sockets), 0);
    setsockopt(sockets[1], SOL_SOCKET, SO_SNDBUF, &(int){8192}, sizeof(int));
    rig->client = sockets[0];
    rig->base = event_base_new();
    open_net(rig, rate ? *rate : 0, NULL);
    net_adopt(rig->net, sockets[1]);
    assert_null(rig->connection);
    rig_settle(rig);
    rig_expect(rig, "\xff\xfd\x18\xff\xfd\x1f\xff\xfb\x19\xff\xfb\xc9\xff\xfb\x46");
    return 0;
}

int rig_close(void **state)
{
    struct rig *rig = *state;
    net_close(rig->net);
    assert_int_equal(rig->closings, 1);
    event_base_free(rig->base);
    close(rig->client);
    buffer_free(&rig->received);
    free(rig);
    return 0;
}

void rig_restart(struct rig *rig)
{
    json_t *state = net_hand_over(rig->net);
    json_t *socket =
        json_object_get(json_array_get(json_object_get(state, "connections"), 0), "socket");
    json_integer_set(socket, dup((int)json_integer_value(socket)));
    net_close(rig->net);
    rig->closings = 0;
    open_net(rig, 0, state);
    json_decref(state);
    rig_settle(rig);
    assert_true(rig->was_handed_over);
}

void rig_send(struct rig *rig, const char *text)
{
    assert_int_equal(write(rig->client, text, strlen(text)), strlen(text));
}

void rig_pass(struct rig *rig)
{
    event_base_loop(rig->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

void rig_settle(struct rig *rig)
{
    for (int pass = 0; pass < 20; pass++) {
        rig_pass(rig);
        net_release(rig->net);
    }
}

void rig_read(struct rig *rig)
{
    char bytes[4096];
    ssize_t length;
    while ((length = read(rig->client, bytes, sizeof bytes)) > 0)
        buffer_add(&rig->received, bytes, (size_t)length);
    rig->hung_up = length == 0;
}

static void step(struct rig *rig)
{
    rig_pass(rig);
    net_release(rig->net);
    poll(&(struct pollfd){.fd = rig->client, .events = POLLIN}, 1, 1);
    rig_read(rig);
}

void rig_expect(struct rig *rig, const char *text)
{
    rig_read(rig);
    for (int tries = 0; tries < PATIENCE && rig->received.length < strlen(text); tries++)
        step(rig);
    assert_string_equal(buffer_text(&rig->received), text);
    buffer_clear(&rig->received);
}

void rig_run_until_hung_up(struct rig *rig)
{
    for (int tries = 0; tries < PATIENCE && !rig->hung_up; tries++)
        step(rig);
    assert_true(rig->hung_up);
}
