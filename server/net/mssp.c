/* MSSP: what the server tells MUD clients and listings about itself. */
#include "common/text.h"
#include "net/internal.h"

enum { MSSP_VARIABLE = 1, MSSP_VALUE = 2 };

static struct buffer *begin_value(struct buffer *out, const char *variable)
{
    buffer_format(out, "%c%s%c", MSSP_VARIABLE, variable, MSSP_VALUE);
    return out;
}

static void add_port(struct buffer *out, const char *variable, const struct listener *listener)
{
    if (!listener)
        return;
    int port;
    address_of_self(listener->socket, &port);
    buffer_add_number(begin_value(out, variable), port);
}

void mssp_send(struct connection *connection)
{
    const struct net *net = connection->net;
    const char *name;
    size_t players;
    int64_t started;
    net->handlers.describe(net->handlers.context, &name, &players, &started);
    struct buffer *out = outbox_open(&connection->outbox);
    telnet_begin_subnegotiation(out, OPTION_MSSP);
    text_clean(begin_value(out, "NAME"), name, strlen(name));
    buffer_add_number(begin_value(out, "PLAYERS"), (int64_t)players);
    buffer_add_number(begin_value(out, "UPTIME"), started);
    buffer_add_text(begin_value(out, "CODEBASE"), "Rookery " ROOKERY_VERSION);
    buffer_add_text(begin_value(out, "ANSI"), "1");
    buffer_add_text(begin_value(out, "UTF-8"), "1");
    buffer_add_text(begin_value(out, "GMCP"), "1");
    add_port(out, "PORT", listeners_find(net, SERVICE_TELNET));
    /* Both names are in use. */
    add_port(out, "SSL", listeners_find(net, SERVICE_TLS));
    add_port(out, "TLS", listeners_find(net, SERVICE_TLS));
    if (net->public_url)
        buffer_add_text(begin_value(out, "WEBSITE"), net->public_url);
    telnet_end_subnegotiation(out);
}
