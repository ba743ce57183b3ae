/* The server's side of each telnet option. Nothing ever waits for an answer. */
#include "common/memory.h"
#include "common/text.h"
#include "net/internal.h"

enum { MSSP_VARIABLE = 1, MSSP_VALUE = 2 };
enum { NARROWEST = 20, LOWEST = 5, LARGEST_SIDE = 1000 };

static const struct {
    enum telnet_side side;
    enum telnet_option option;
    bool offered;
} options[] = {
    {TELNET_THEIRS, OPTION_TTYPE, true},
    {TELNET_THEIRS, OPTION_NAWS, true},
    {TELNET_OURS, OPTION_EOR, true},
    {TELNET_OURS, OPTION_GMCP, true},
    {TELNET_OURS, OPTION_MSSP, true},
    /* Offering these would take plain telnet out of line mode. */
    {TELNET_OURS, OPTION_ECHO, false},
    {TELNET_OURS, OPTION_SGA, false},
    {TELNET_THEIRS, OPTION_SGA, false},
};

void negotiation_begin(struct connection *connection)
{
    struct buffer *out = outbox_open(&connection->outbox);
    connection->speaks_telnet = true;
    for (size_t index = 0; index < COUNT_OF(options); index++) {
        telnet_allow(&connection->telnet, options[index].side, options[index].option);
        if (options[index].offered)
            telnet_ask(&connection->telnet, options[index].side, options[index].option, true, out);
    }
}

static void choose_echo(struct connection *connection)
{
    connection->typing.echo =
        !connection->hides_input && telnet_enabled(&connection->telnet, TELNET_OURS, OPTION_ECHO);
}

/* TinTin++ never acknowledges WONT ECHO, so changes are sent without waiting. */
static void announce_mode(struct connection *connection)
{
    if (!connection->speaks_telnet)
        return;
    struct buffer *out = outbox_open(&connection->outbox);
    bool keys = connection->typing.keys;
    telnet_insist(&connection->telnet, TELNET_OURS, OPTION_ECHO,
                  keys || connection->hides_input || connection->asked_for_echo, out);
    telnet_insist(&connection->telnet, TELNET_OURS, OPTION_SGA, keys || connection->asked_for_sga,
                  out);
    choose_echo(connection);
}

void connection_hide_input(struct connection *connection, bool hidden)
{
    if (connection->hides_input == hidden)
        return;
    connection->hides_input = hidden;
    announce_mode(connection);
}

void connection_set_key_mode(struct connection *connection, bool keys)
{
    if (connection->typing.keys == keys)
        return;
    typing_set_keys(&connection->typing, keys);
    announce_mode(connection);
}

void connection_end_prompt(struct connection *connection)
{
    if (connection->terminal.end_of_record)
        telnet_write_command(outbox_open(&connection->outbox), TELNET_EOR);
}

static void ask_terminal_type(struct connection *connection)
{
    telnet_write_subnegotiation(outbox_open(&connection->outbox), OPTION_TTYPE,
                                &(uint8_t){TTYPE_SEND}, 1);
}

static struct buffer *begin_status_value(struct buffer *out, const char *variable)
{
    buffer_format(out, "%c%s%c", MSSP_VARIABLE, variable, MSSP_VALUE);
    return out;
}

static void send_status(struct connection *connection)
{
    const struct net_handlers *handlers = &connection->net->handlers;
    const char *name;
    size_t players;
    int64_t started;
    handlers->describe(handlers->context, &name, &players, &started);
    struct buffer *out = outbox_open(&connection->outbox);
    telnet_begin_subnegotiation(out, OPTION_MSSP);
    text_clean(begin_status_value(out, "NAME"), name, strlen(name));
    buffer_add_number(begin_status_value(out, "PLAYERS"), (int64_t)players);
    buffer_add_number(begin_status_value(out, "UPTIME"), started);
    buffer_add_text(begin_status_value(out, "CODEBASE"), "Rookery " ROOKERY_VERSION);
    buffer_add_text(begin_status_value(out, "ANSI"), "1");
    buffer_add_text(begin_status_value(out, "UTF-8"), "1");
    buffer_add_text(begin_status_value(out, "GMCP"), "1");
    telnet_end_subnegotiation(out);
}

static void note_our_option(struct connection *connection, const struct telnet_event *event)
{
    bool on = event->type == TELNET_ENABLED;
    switch (event->code) {
    case OPTION_ECHO:
        connection->asked_for_echo = on && !event->asked;
        choose_echo(connection);
        /* It cannot send single keys after all: busybox refuses a second WILL ECHO. */
        if (!on && connection->typing.keys)
            connection->terminal.full_screen = false;
        break;
    case OPTION_SGA:
        connection->asked_for_sga = on && !event->asked;
        break;
    case OPTION_EOR:
        connection->terminal.end_of_record = on;
        break;
    case OPTION_GMCP:
        connection->terminal.gmcp = on;
        break;
    case OPTION_MSSP:
        if (on)
            send_status(connection);
        break;
    default:
        break;
    }
}

/* 0 stays 0, which means unknown. */
static uint16_t sane_side(const char *bytes, uint16_t least)
{
    uint16_t side = (uint16_t)((uint8_t)bytes[0] << 8 | (uint8_t)bytes[1]);
    if (side && side < least)
        return least;
    return side > LARGEST_SIDE ? LARGEST_SIDE : side;
}

static void note_subnegotiation(struct connection *connection, const struct telnet_event *event)
{
    if (event->code == OPTION_NAWS && event->length == 4) {
        connection->terminal.width = sane_side(event->bytes, NARROWEST);
        connection->terminal.height = sane_side(event->bytes + 2, LOWEST);
    } else if (event->code == OPTION_TTYPE && event->length && event->bytes[0] == TTYPE_IS) {
        if (identity_learn(&connection->identity, event->bytes + 1, &connection->terminal))
            ask_terminal_type(connection);
        else
            connection->terminal.settled = true;
    }
}

static bool same_terminal(const struct terminal *one, const struct terminal *other)
{
    return one->width == other->width && one->height == other->height &&
           one->named == other->named && one->settled == other->settled &&
           one->colour == other->colour && one->full_screen == other->full_screen &&
           one->utf8 == other->utf8 && one->screen_reader == other->screen_reader &&
           one->end_of_record == other->end_of_record && one->gmcp == other->gmcp;
}

bool negotiation_handle(struct connection *connection, const struct telnet_event *event)
{
    struct terminal before = connection->terminal;
    if (event->type == TELNET_SUBNEGOTIATION)
        note_subnegotiation(connection, event);
    else if (event->side == TELNET_OURS)
        note_our_option(connection, event);
    else if (event->type == TELNET_ENABLED && event->code == OPTION_TTYPE)
        ask_terminal_type(connection);
    return !same_terminal(&before, &connection->terminal);
}
