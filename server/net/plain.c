/* The transport for bare sockets: one read when one is ready, and one write when a turn ends. */
#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/internal.h"

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static void on_readable(evutil_socket_t socket, short what, void *argument)
{
    (void)what;
    struct connection *connection = argument;
    char *bytes = connection->net->received;
    ssize_t length = recv(socket, bytes, sizeof connection->net->received, 0);
    if (length > 0)
        input_receive(connection, bytes, (size_t)length);
    else if (length == 0)
        input_end(connection);
    else if (!would_block())
        connection_break(connection);
}

/* Returns how much need not be kept, which is all of it once the link has failed. */
static size_t send_some(struct connection *connection, const char *bytes, size_t length)
{
    ssize_t sent = send(connection->socket, bytes, length, MSG_NOSIGNAL);
    if (sent >= 0)
        return (size_t)sent;
    if (would_block())
        return 0;
    connection_break(connection);
    return length;
}

static void plain_flush(struct connection *connection)
{
    struct buffer *queue = &connection->plain.queue;
    if (!queue->length)
        return;
    buffer_drop_front(queue, send_some(connection, queue->data, queue->length));
    if (!queue->length) {
        buffer_free(queue);
        event_del(connection->plain.writable);
    }
    backlog_set(connection, queue->length);
}

static void on_writable(evutil_socket_t socket, short what, void *connection)
{
    (void)socket, (void)what;
    plain_flush(connection);
}

static void plain_send(struct connection *connection, const char *bytes, size_t length)
{
    struct buffer *queue = &connection->plain.queue;
    size_t sent = queue->length ? 0 : send_some(connection, bytes, length);
    if (sent == length)
        return;
    if (!connection->plain.writable)
        connection->plain.writable = event_new(connection->net->base, connection->socket,
                                               EV_WRITE | EV_PERSIST, on_writable, connection);
    event_add(connection->plain.writable, NULL);
    buffer_add(queue, bytes + sent, length - sent);
    backlog_set(connection, queue->length);
}

static void plain_set_reading(struct connection *connection, bool reading)
{
    if (reading)
        event_add(&connection->plain.readable, NULL);
    else
        event_del(&connection->plain.readable);
}

static void plain_finish(struct connection *connection)
{
    shutdown(connection->socket, SHUT_WR);
}

static void plain_free(struct connection *connection)
{
    event_del(&connection->plain.readable);
    if (connection->plain.writable)
        event_free(connection->plain.writable);
    buffer_free(&connection->plain.queue);
    close(connection->socket);
}

const struct transport plain_transport = {plain_send, plain_set_reading, plain_flush, plain_finish,
                                          plain_free};

void plain_attach(struct connection *connection)
{
    connection->transport = &plain_transport;
    event_assign(&connection->plain.readable, connection->net->base, connection->socket,
                 EV_READ | EV_PERSIST, on_readable, connection);
    connection_set_reading(connection, true);
}
