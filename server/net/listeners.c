/* The listening sockets, and what happens to those that they accept. */
#include <errno.h>
#include <event2/listener.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/log.h"
#include "common/memory.h"
#include "net/http.h"

enum { BACKLOG = 4096, FREE_PORT_TRIES = 20, HIGHEST_PORT = 65535 };

static const char *const port_options[SERVICE_COUNT] = {"--port", "--http-port", "--tls-port"};

static void set_option(int socket, int level, int name, int value)
{
    setsockopt(socket, level, name, &value, sizeof value);
}

/* A client that vanishes is noticed in about three minutes. */
void socket_tune(int socket)
{
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, true);
    set_option(socket, SOL_SOCKET, SO_KEEPALIVE, true);
    set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 120);
    set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 15);
    set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, 4);
}

void socket_refuse(int socket, const char *reason)
{
    /* Unread input would turn the close into a reset. */
    char unread[4096];
    recv(socket, unread, sizeof unread, 0);
    send(socket, reason, strlen(reason), MSG_NOSIGNAL);
    shutdown(socket, SHUT_WR);
}

static void admit(struct net *net, int socket, const struct sockaddr *peer, bool encrypted)
{
    struct address address = address_of(peer);
    const char *refusal = net_refusal(net, &net->players, &address, net->per_address);
    if (refusal) {
        socket_refuse(socket, encrypted ? "" : refusal);
        close(socket);
        return;
    }
    socket_tune(socket);
    struct connection *connection = connection_new(net, socket, &address);
    if (encrypted)
        tls_attach(connection);
    else
        plain_attach(connection);
    negotiation_begin(connection);
}

static void on_accept(struct evconnlistener *acceptor, evutil_socket_t socket,
                      struct sockaddr *peer, int length, void *argument)
{
    (void)length;
    struct net *net = argument;
    for (size_t index = 0; index < net->listener_count; index++)
        if (net->listeners[index].acceptor == acceptor)
            admit(net, socket, peer, net->listeners[index].service == SERVICE_TLS);
}

static void on_rested(evutil_socket_t socket, short what, void *acceptor)
{
    (void)socket, (void)what;
    evconnlistener_enable(acceptor);
}

/* Out of descriptors, the socket stays ready and the loop would spin. */
static void on_accept_error(struct evconnlistener *acceptor, void *argument)
{
    (void)argument;
    log_line("cannot accept connections for a second: %s", strerror(errno));
    evconnlistener_disable(acceptor);
    event_base_once(evconnlistener_get_base(acceptor), -1, EV_TIMEOUT, on_rested, acceptor,
                    &(struct timeval){.tv_sec = 1});
}

static void keep(struct net *net, enum service service, int socket)
{
    net->listeners = memory_resize(net->listeners, net->listener_count + 1, sizeof *net->listeners);
    net->listeners[net->listener_count++] = (struct listener){.service = service, .socket = socket};
}

static void start_accepting(struct net *net, struct listener *listener)
{
    evutil_make_socket_closeonexec(listener->socket);
    struct evconnlistener *acceptor =
        evconnlistener_new(net->base, on_accept, net, LEV_OPT_CLOSE_ON_EXEC, 0, listener->socket);
    evconnlistener_set_error_cb(acceptor, on_accept_error);
    if (listener->service == SERVICE_WEB)
        evhttp_bind_listener(net->http->server, acceptor);
    else
        listener->acceptor = acceptor;
}

/* Returns 0, or the cause of failure. A `*port` of 0 becomes the one that was picked. */
static int listen_at(struct net *net, enum service service, const struct addrinfo *place, int *port)
{
    if (place->ai_family == AF_INET)
        ((struct sockaddr_in *)place->ai_addr)->sin_port = htons((uint16_t)*port);
    else
        ((struct sockaddr_in6 *)place->ai_addr)->sin6_port = htons((uint16_t)*port);
    int listening = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listening < 0)
        return errno;
    set_option(listening, SOL_SOCKET, SO_REUSEADDR, true);
    if (place->ai_family == AF_INET6)
        set_option(listening, IPPROTO_IPV6, IPV6_V6ONLY, false);
    if (bind(listening, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(listening, BACKLOG) != 0) {
        int cause = errno;
        close(listening);
        return cause;
    }
    address_of_self(listening, port);
    keep(net, service, listening);
    return 0;
}

/* One port at every address, IPv4 first. Addresses that this machine lacks are left out. */
static int listen_everywhere(struct net *net, enum service service, const struct addrinfo *places,
                             int port)
{
    static const int families[] = {AF_INET, AF_INET6};
    size_t first = net->listener_count;
    int cause = EADDRNOTAVAIL;
    for (size_t index = 0; index < COUNT_OF(families); index++) {
        for (const struct addrinfo *place = places; place; place = place->ai_next) {
            if (place->ai_family != families[index])
                continue;
            cause = listen_at(net, service, place, &port);
            if (cause && cause != EADDRNOTAVAIL && cause != EAFNOSUPPORT) {
                while (net->listener_count > first)
                    close(net->listeners[--net->listener_count].socket);
                return cause;
            }
        }
    }
    return net->listener_count > first ? 0 : cause;
}

/* A port that is free for IPv4 may be taken for IPv6. */
static int listen_on_port(struct net *net, enum service service, const struct addrinfo *places,
                          int port)
{
    int cause = listen_everywhere(net, service, places, port);
    for (int tries = 1; !port && cause == EADDRINUSE && tries < FREE_PORT_TRIES; tries++)
        cause = listen_everywhere(net, service, places, port);
    return cause;
}

static int asked_port(const struct net_settings *settings, enum service service)
{
    if (service == SERVICE_TLS)
        return settings->tls_certificate ? settings->tls_port : NET_OFF;
    return service == SERVICE_WEB ? settings->http_port : settings->port;
}

static int chosen_port(const struct net_settings *settings, enum service service)
{
    int port = asked_port(settings, service);
    if (port != NET_BESIDE_PORT)
        return port;
    if (settings->port == 0)
        return 0;
    if (settings->port == NET_OFF)
        return NET_USUAL_PORT + (int)service;
    port = settings->port + (int)service;
    return port > HIGHEST_PORT ? 0 : port;
}

static bool open_service(struct net *net, const struct net_settings *settings, enum service service,
                         struct buffer *fault)
{
    struct addrinfo *places;
    int error =
        getaddrinfo(settings->listen, "0", &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    const char *where = settings->listen ? settings->listen : "127.0.0.1";
    if (error) {
        buffer_format(fault, "cannot listen on \"%s\": %s", where, gai_strerror(error));
        return false;
    }
    int port = chosen_port(settings, service);
    int cause = listen_on_port(net, service, places, port);
    if (cause == EADDRINUSE && asked_port(settings, service) == NET_BESIDE_PORT) {
        log_line("port %d is in use, so a free one stands in; choose another with %s", port,
                 port_options[service]);
        cause = listen_on_port(net, service, places, 0);
    }
    freeaddrinfo(places);
    if (cause)
        buffer_format(fault, "cannot listen on %s port %d: %s; choose another with %s", where, port,
                      strerror(cause), cause == EADDRNOTAVAIL ? "--listen" : port_options[service]);
    return !cause;
}

static void inherit(struct net *net, const struct net_settings *settings, const json_t *inherited)
{
    size_t index;
    const json_t *pair;
    json_array_foreach (inherited, index, pair) {
        enum service service = (enum service)json_integer_value(json_array_get(pair, 0));
        int socket = (int)json_integer_value(json_array_get(pair, 1));
        if (service < SERVICE_COUNT && chosen_port(settings, service) != NET_OFF)
            keep(net, service, socket);
        else
            close(socket);
    }
}

bool listeners_open(struct net *net, const struct net_settings *settings, const json_t *inherited,
                    struct buffer *fault)
{
    inherit(net, settings, inherited);
    for (enum service service = 0; service < SERVICE_COUNT; service++) {
        if (chosen_port(settings, service) == NET_OFF || listeners_find(net, service) ||
            open_service(net, settings, service, fault))
            continue;
        if (!inherited)
            return false;
        /* After a restart, a new port is not worth everyone's connections. */
        log_line("%s", buffer_text(fault));
        buffer_clear(fault);
    }
    for (size_t index = 0; index < net->listener_count; index++)
        start_accepting(net, &net->listeners[index]);
    return true;
}

const struct listener *listeners_find(const struct net *net, enum service service)
{
    for (size_t index = 0; index < net->listener_count; index++)
        if (net->listeners[index].service == service)
            return &net->listeners[index];
    return NULL;
}

bool listeners_are_loopback(const struct net *net)
{
    for (size_t index = 0; index < net->listener_count; index++) {
        struct address address = address_of_self(net->listeners[index].socket, &(int){0});
        if (!address_is_loopback(&address))
            return false;
    }
    return true;
}

void listeners_close(struct net *net)
{
    for (size_t index = 0; index < net->listener_count; index++) {
        if (net->listeners[index].acceptor)
            evconnlistener_free(net->listeners[index].acceptor);
        close(net->listeners[index].socket);
    }
    free(net->listeners);
}
