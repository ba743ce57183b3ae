/* evhttp 2.1 neither announces a new connection nor limits their number, and its timeout starts
 * again with every byte. Its one hook makes the bufferevent, before that has a socket; so each
 * visitor is looked at later in the same pass, when the bufferevent's argument is evhttp's
 * connection. */
#include <event2/bufferevent.h>
#include <stdlib.h>

#include "common/memory.h"
#include "net/http.h"

struct visitor {
    struct http *http;
    struct bufferevent *events;
    struct evhttp_connection *connection; /* NULL until looked at */
    struct address address;
    int socket;
    struct web_request *awaited; /* or NULL */
    struct event timer;
};

static void enrol(struct visitor *visitor)
{
    struct http *http = visitor->http;
    size_t old_capacity = http->visitor_capacity;
    if ((size_t)visitor->socket >= old_capacity) {
        http->visitor_capacity = 2 * (size_t)visitor->socket + 1;
        http->visitors =
            memory_resize(http->visitors, http->visitor_capacity, sizeof *http->visitors);
        memset(http->visitors + old_capacity, 0,
               (http->visitor_capacity - old_capacity) * sizeof *http->visitors);
    }
    http->visitors[visitor->socket] = visitor;
    census_add(&http->net->visitors, &visitor->address);
}

void visitor_renew(struct http *http, int socket)
{
    evtimer_add(&http->visitors[socket]->timer, &(struct timeval){.tv_sec = HTTP_SECONDS});
}

void visitor_await(struct http *http, int socket, struct web_request *request)
{
    http->visitors[socket]->awaited = request;
    if (request)
        evtimer_del(&http->visitors[socket]->timer);
    else
        visitor_renew(http, socket);
}

void visitor_forget(struct http *http, int socket)
{
    struct visitor *visitor = http->visitors[socket];
    http->visitors[socket] = NULL;
    evhttp_connection_set_closecb(visitor->connection, NULL, NULL);
    census_remove(&http->net->visitors, &visitor->address);
    evtimer_del(&visitor->timer);
    free(visitor);
}

static void on_close(struct evhttp_connection *connection, void *argument)
{
    (void)connection;
    struct visitor *visitor = argument;
    if (visitor->awaited)
        web_request_abandon(visitor->awaited);
    visitor_forget(visitor->http, visitor->socket);
}

static void turn_away(const struct visitor *visitor, const char *reason)
{
    if (!visitor->http->net->tls) {
        struct buffer reply = {0};
        buffer_format(&reply, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n%s",
                      reason);
        socket_refuse(visitor->socket, buffer_text(&reply));
        buffer_free(&reply);
    }
    evhttp_connection_free(visitor->connection);
}

static bool admit(struct visitor *visitor)
{
    struct net *net = visitor->http->net;
    void *connection;
    bufferevent_getcb(visitor->events, NULL, NULL, NULL, &connection);
    visitor->socket = bufferevent_getfd(visitor->events);
    bufferevent_decref(visitor->events);
    if (!(visitor->connection = connection))
        return false;
    visitor->address = address_of_peer(visitor->socket);
    bool proxy = networks_contain(&visitor->http->proxies, &visitor->address);
    const char *refusal = net_refusal(net, &net->visitors, &visitor->address,
                                      proxy ? 0 : net->per_address * HTTP_CONNECTIONS_PER_PLAYER);
    if (refusal) {
        turn_away(visitor, refusal);
        return false;
    }
    socket_tune(visitor->socket);
    enrol(visitor);
    evhttp_connection_set_closecb(visitor->connection, on_close, visitor);
    visitor_renew(visitor->http, visitor->socket);
    return true;
}

static void on_timer(evutil_socket_t socket, short what, void *argument)
{
    (void)socket, (void)what;
    struct visitor *visitor = argument;
    if (visitor->connection)
        evhttp_connection_free(visitor->connection);
    else if (!admit(visitor))
        free(visitor);
}

struct bufferevent *visitor_arrive(struct event_base *base, void *http)
{
    struct visitor *visitor = memory_new(1, sizeof *visitor);
    visitor->http = http;
    struct net *net = visitor->http->net;
    visitor->events = net->tls ? tls_new_stream(net, -1)
                               : bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    /* evhttp goes on reading while a reply waits to be sent. It takes a body only when whole. */
    _Static_assert(LONGEST_HTTP_BODY <= 2 * LONGEST_HTTP_HEAD, "a body must fit");
    bufferevent_setwatermark(visitor->events, EV_READ, 0, 2 * LONGEST_HTTP_HEAD);
    bufferevent_incref(visitor->events);
    evtimer_assign(&visitor->timer, base, on_timer, visitor);
    event_active(&visitor->timer, EV_TIMEOUT, 0);
    return visitor->events;
}
