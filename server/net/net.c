#include <event2/http.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "net/http.h"

/* Raises the limit on open files, and returns how many connections that leaves room for. */
static size_t make_room(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    size_t room = files.rlim_cur > 2 * RESERVED_DESCRIPTORS ? files.rlim_cur - RESERVED_DESCRIPTORS
                                                            : files.rlim_cur / 2;
    return room < MOST_CONNECTIONS ? room : MOST_CONNECTIONS;
}

static bool open_tls(struct net *net, const struct net_settings *settings, struct buffer *fault)
{
    if (settings->tls_certificate && settings->tls_key) {
        net->certificate_path = memory_copy_text(settings->tls_certificate);
        net->key_path = memory_copy_text(settings->tls_key);
        return net_reload_certificate(net, fault);
    }
    if (!settings->tls_certificate && !settings->tls_key && settings->tls_port <= 0)
        return true;
    buffer_add_text(fault, "encryption needs both --tls-cert and --tls-key");
    return false;
}

static bool is_page_url(const struct evhttp_uri *uri)
{
    const char *scheme = evhttp_uri_get_scheme(uri);
    const char *host = evhttp_uri_get_host(uri);
    if (!scheme || (strcasecmp(scheme, "http") != 0 && strcasecmp(scheme, "https") != 0))
        return false;
    return host && *host && !evhttp_uri_get_userinfo(uri) && !evhttp_uri_get_query(uri) &&
           !evhttp_uri_get_fragment(uri);
}

static bool set_public_url(struct net *net, const char *url, struct buffer *fault)
{
    if (!url)
        return true;
    struct evhttp_uri *uri = evhttp_uri_parse(url);
    bool good = uri && is_page_url(uri);
    if (uri)
        evhttp_uri_free(uri);
    if (!good) {
        buffer_format(fault,
                      "public-url must be like https://games.example.org/, in ASCII and with no "
                      "user, ? or #, not \"%s\"",
                      url);
        return false;
    }
    struct buffer kept = {0};
    buffer_add_text(&kept, url);
    if (url[strlen(url) - 1] != '/')
        buffer_add_char(&kept, '/');
    net->public_url = buffer_text(&kept);
    return true;
}

/* `socket` is one by which the server was reached, or -1. */
static bool add_own_url(const struct net *net, int socket, struct buffer *out)
{
    const struct listener *listener = listeners_find(net, SERVICE_WEB);
    if (!listener)
        return false;
    int port;
    struct address address = address_of_self(listener->socket, &port);
    if (address_is_unspecified(&address))
        address = address_of_self(socket, &(int){0});
    if (address_is_unspecified(&address))
        address_parse("127.0.0.1", &address);
    buffer_add_text(out, net->tls ? "https://" : "http://");
    address_add_with_port(out, &address, port);
    buffer_add_char(out, '/');
    return true;
}

static bool add_web_url(const struct net *net, int socket, struct buffer *out)
{
    if (!net->public_url)
        return add_own_url(net, socket, out);
    buffer_add_text(out, net->public_url);
    return true;
}

struct net *net_open(struct event_base *base, const struct net_settings *settings,
                     const struct net_handlers *handlers, const json_t *handed_over,
                     struct buffer *fault)
{
    signal(SIGPIPE, SIG_IGN);
    struct net *net = memory_new(1, sizeof *net);
    net->base = base;
    output_open(net);
    net->handlers = *handlers;
    net->most_connections = make_room();
    net->per_address = (size_t)settings->per_address;
    net->command_microseconds = settings->rate > 0 ? 1000000 / settings->rate : 0;
    backlog_open(net, settings->stall_milliseconds);
    if (!http_open(net, settings, fault) || !set_public_url(net, settings->public_url, fault) ||
        !open_tls(net, settings, fault) ||
        !listeners_open(net, settings, json_object_get(handed_over, "listeners"), fault)) {
        net_close(net);
        return NULL;
    }
    hand_over_restore(net, json_object_get(handed_over, "connections"));
    return net;
}

static void add_listener_line(const struct net *net, enum service service, const char *label,
                              struct buffer *out)
{
    const struct listener *listener = listeners_find(net, service);
    if (!listener)
        return;
    int port;
    struct address address = address_of_self(listener->socket, &port);
    buffer_format(out, "%s on ", label);
    address_add_with_port(out, &address, port);
    buffer_add_char(out, '\n');
}

void net_banner(const struct net *net, struct buffer *out)
{
    add_listener_line(net, SERVICE_TELNET, "listening", out);
    if (listeners_find(net, SERVICE_WEB)) {
        buffer_add_text(out, "web on ");
        add_own_url(net, -1, out);
        buffer_add_char(out, '\n');
    }
    add_listener_line(net, SERVICE_TLS, "tls", out);
    if (net->public_url)
        buffer_format(out, "public at %s\n", net->public_url);
}

bool net_web_url(const struct net *net, struct buffer *out)
{
    return add_web_url(net, -1, out);
}

bool connection_web_url(const struct connection *connection, struct buffer *out)
{
    return add_web_url(connection->net, connection->socket, out);
}

void net_adopt(struct net *net, int socket)
{
    evutil_make_socket_nonblocking(socket);
    evutil_make_socket_closeonexec(socket);
    struct address address = address_of_peer(socket);
    struct connection *connection = connection_new(net, socket, &address);
    plain_attach(connection);
    negotiation_begin(connection);
}

const char *net_refusal(struct net *net, const struct census *census, const struct address *address,
                        size_t per_address)
{
    const char *refusal = NULL;
    if (net->players.total + net->visitors.total >= net->most_connections)
        refusal = "The server is full. Please try again later.\r\n";
    else if (per_address && census_count(census, address) >= per_address)
        refusal = "Too many connections from your address. Close one and try again.\r\n";
    net->refused += refusal != NULL;
    return refusal;
}

void net_add_metric(struct buffer *out, const char *name, const char *type, const char *help,
                    uint64_t value)
{
    buffer_format(out, "# HELP rookery_%s %s\n# TYPE rookery_%s %s\nrookery_%s %" PRIu64 "\n", name,
                  help, name, type, name, value);
}

void net_add_metrics(const struct net *net, struct buffer *out)
{
    net_add_metric(out, "net_sockets", "gauge", "Clients' open sockets, HTTP included.",
                   net->players.total + net->visitors.total);
    net_add_metric(out, "net_refused_total", "counter", "Connections refused at a limit.",
                   net->refused);
    net_add_metric(out, "net_stalled_total", "counter", "Clients dropped for not reading.",
                   net->stalled);
}

static void close_connections(struct net *net)
{
    struct connection *connection;
    LIST_FOREACH (connection, &net->connections, link)
        connection_end_session(connection);
    net->written = NULL;
    for (struct connection *next = LIST_FIRST(&net->connections); (connection = next);) {
        next = LIST_NEXT(connection, link);
        if (!connection->broken)
            connection->transport->flush(connection);
        connection_free(connection);
    }
}

void net_close(struct net *net)
{
    output_close(net);
    close_connections(net);
    backlog_close(net);
    http_close(net);
    listeners_close(net);
    tls_free(net);
    buffer_free(&net->frames);
    buffer_free(&net->line);
    buffer_free(&net->rest_of_line);
    free(net->certificate_path);
    free(net->key_path);
    free(net->public_url);
    free(net);
}
