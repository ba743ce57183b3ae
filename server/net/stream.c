#include "net/stream.h"

#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

static void note_unsent(struct connection *connection)
{
    struct evbuffer *output = bufferevent_get_output(connection->stream.events);
    backlog_set(connection, evbuffer_get_length(output));
}

/* libevent would wait to hear that the socket can be written, which costs two more system calls
 * and a pass of the loop. It is left only what the socket would not take, and so any failure. */
void stream_send(struct connection *connection, const char *bytes, size_t length)
{
    struct bufferevent *events = connection->stream.events;
    ssize_t sent = 0;
    if (length && !evbuffer_get_length(bufferevent_get_output(events)) &&
        !bufferevent_openssl_get_ssl(events))
        sent = send(connection->socket, bytes, length, MSG_NOSIGNAL);
    if (sent < 0)
        sent = 0;
    if ((size_t)sent < length && bufferevent_write(events, bytes + sent, length - (size_t)sent))
        connection_break(connection);
    note_unsent(connection);
}

static void on_drained(struct bufferevent *events, void *argument)
{
    (void)events;
    note_unsent(argument);
}

void stream_on_event(struct bufferevent *events, short what, void *argument)
{
    struct connection *connection = argument;
    if ((what & BEV_EVENT_EOF) && (what & BEV_EVENT_READING)) {
        /* Under TLS, libevent stops writing too, but the client may still want its replies. */
        bufferevent_enable(events, EV_WRITE);
        input_end(connection);
    } else if (what & (BEV_EVENT_EOF | BEV_EVENT_ERROR)) {
        ERR_clear_error();
        connection_break(connection);
    }
}

void stream_set_reading(struct connection *connection, bool reading)
{
    if (reading)
        bufferevent_enable(connection->stream.events, EV_READ);
    else
        bufferevent_disable(connection->stream.events, EV_READ);
}

/* bufferevent_flush() does nothing for a socket, with TLS or without. */
void stream_flush(struct connection *connection)
{
    struct evbuffer *output = bufferevent_get_output(connection->stream.events);
    size_t length = evbuffer_get_length(output);
    SSL *tls = bufferevent_openssl_get_ssl(connection->stream.events);
    if (!length || (tls && !SSL_is_init_finished(tls)))
        return;
    evbuffer_unfreeze(output, true);
    const void *bytes = evbuffer_pullup(output, -1);
    ssize_t sent = tls ? SSL_write(tls, bytes, (int)length)
                       : send(connection->socket, bytes, length, MSG_NOSIGNAL);
    if (sent > 0)
        evbuffer_drain(output, (size_t)sent);
    ERR_clear_error();
    note_unsent(connection);
}

void stream_attach(struct connection *connection, const struct transport *transport,
                   struct bufferevent *events, bufferevent_data_cb on_read,
                   bufferevent_event_cb on_event)
{
    connection->transport = transport;
    connection->stream.events = events;
    bufferevent_setcb(events, on_read, on_drained, on_event, connection);
    /* By default libevent writes 16 KB in a pass, which is less than a pass can add. A client that
     * read everything would still fall behind. */
    bufferevent_set_max_single_write(events, LARGEST_BACKLOG);
    bufferevent_enable(events, EV_WRITE);
    connection_set_reading(connection, true);
}
