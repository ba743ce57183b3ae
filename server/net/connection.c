/* A connection's life. Each change of phase waits for the connection's timer, so that handlers are
 * called, and memory freed, only from the top of the loop. */
#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "net/internal.h"

enum { MICROSECONDS = 1000000 };

static bool has_output_to_write(const struct connection *connection)
{
    return connection->outbox.queued || connection->write_queue;
}

static void open_session(struct connection *connection)
{
    const struct net_handlers *handlers = &connection->net->handlers;
    connection->phase = PHASE_SERVING;
    connection->session = handlers->opened(handlers->context, connection, connection->handed_over);
    json_decref(connection->handed_over);
    connection->handed_over = NULL;
    /* Input waits a pass, so that after a restart everyone is back before anyone acts. */
    connection_wake(connection, 0);
}

void connection_end_session(struct connection *connection)
{
    if (connection->phase != PHASE_SERVING && connection->phase != PHASE_ENDING)
        return;
    connection->phase = PHASE_FAREWELL;
    connection->net->handlers.closed(connection->session);
}

/* Closing a socket with unread input resets it, which can destroy replies that the client has yet
 * to read. So input is read and dropped until the client hangs up too. */
static void begin_farewell(struct connection *connection)
{
    connection_end_session(connection);
    buffer_free(&connection->input);
    connection_set_reading(connection, true);
    connection_wake(connection, (int64_t)FAREWELL_SECONDS * MICROSECONDS);
    connection_settle(connection);
}

static void report_catching_up(struct connection *connection)
{
    if (!backlog_has_cleared(connection))
        return;
    connection->outbox.skipped = false;
    connection->net->handlers.caught_up(connection->session);
}

static void on_timer(evutil_socket_t socket, short what, void *argument)
{
    (void)socket, (void)what;
    struct connection *connection = argument;
    if (connection->phase == PHASE_OPENING) {
        open_session(connection);
    } else if (connection->phase == PHASE_SERVING && !connection->broken) {
        report_catching_up(connection);
        input_continue(connection);
    } else if (connection->phase <= PHASE_ENDING) {
        begin_farewell(connection);
    } else if (has_output_to_write(connection)) {
        connection->broken = true; /* the release will settle it */
    } else {
        connection_free(connection);
    }
}

struct connection *connection_new(struct net *net, int socket, const struct address *address)
{
    struct connection *connection = memory_new(1, sizeof *connection);
    connection->net = net;
    connection->socket = socket;
    connection->outbox.queue = &net->written;
    connection->telnet.limit = LONGEST_SUBNEGOTIATION;
    connection->address = *address;
    address_text(address, connection->address_text);
    census_add(&net->players, address);
    backlog_update_share(net);
    connection->outbox.share = net->share;
    LIST_INSERT_HEAD(&net->connections, connection, link);
    evtimer_assign(&connection->timer, net->base, on_timer, connection);
    connection_wake(connection, 0);
    return connection;
}

void connection_wake(struct connection *connection, int64_t microseconds)
{
    struct timeval delay = {microseconds / MICROSECONDS, microseconds % MICROSECONDS};
    evtimer_add(&connection->timer, &delay);
}

void connection_set_reading(struct connection *connection, bool reading)
{
    reading = reading && !connection->input_ended && !connection->broken;
    if (connection->reading == reading)
        return;
    connection->reading = reading;
    connection->transport->set_reading(connection, reading);
}

void connection_break(struct connection *connection)
{
    connection->broken = true;
    connection_set_reading(connection, false);
    connection_close(connection);
    connection_settle(connection);
}

void connection_settle(struct connection *connection)
{
    if (connection->phase != PHASE_FAREWELL || has_output_to_write(connection))
        return;
    if (!connection->broken && !connection->outbox.unsent && !connection->finished) {
        connection->finished = true;
        connection->transport->finish(connection);
    }
    if (connection->broken || (!connection->outbox.unsent && connection->input_ended)) {
        connection->phase = PHASE_DONE;
        connection_wake(connection, 0);
    }
}

void connection_free(struct connection *connection)
{
    assert(!connection->write_queue);
    evtimer_del(&connection->timer);
    connection->transport->free(connection);
    LIST_REMOVE(connection, link);
    census_remove(&connection->net->players, &connection->address);
    connection->net->unsent -= connection->outbox.unsent;
    backlog_update_share(connection->net);
    json_decref(connection->handed_over);
    telnet_free(&connection->telnet);
    typing_free(&connection->typing);
    buffer_free(&connection->outbox.bytes);
    buffer_free(&connection->input);
    buffer_free(&connection->refused.text);
    free(connection);
}

struct outbox *connection_outbox(struct connection *connection)
{
    return &connection->outbox;
}

const struct terminal *connection_terminal(const struct connection *connection)
{
    return &connection->terminal;
}

const char *connection_address(const struct connection *connection)
{
    return address_is_unspecified(&connection->address) ? "local" : connection->address_text;
}

void connection_network(const struct connection *connection, char text[NETWORK_TEXT_SIZE])
{
    _Static_assert(NETWORK_TEXT_SIZE == INET6_ADDRSTRLEN, "any address must fit");
    struct address network = address_subscriber(&connection->address);
    address_text(&network, text);
}

void connection_resume(struct connection *connection)
{
    if (connection->paused && connection->phase == PHASE_SERVING)
        connection_wake(connection, 0);
    connection->paused = false;
}

void connection_yield(struct connection *connection)
{
    connection->yields = true;
}

void connection_close(struct connection *connection)
{
    if (connection->phase != PHASE_SERVING)
        return;
    connection->phase = PHASE_ENDING;
    connection_wake(connection, 0);
}
