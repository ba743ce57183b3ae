/* The server's side of each telnet option. Nothing ever waits for an answer. */
#include "common/memory.h"
#include "net/internal.h"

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
    /* See ask_for_any_alphabet(). */
    {TELNET_THEIRS, OPTION_BINARY, false},
    {TELNET_OURS, OPTION_BINARY, false},
    {TELNET_THEIRS, OPTION_CHARSET, false},
    {TELNET_OURS, OPTION_CHARSET, false},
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

/* Without BINARY, Debian's telnet takes some bytes of UTF-8 for its own special keys. Only a client
 * that has answered in telnet is asked, since BINARY's code is a NUL, which would cut a simple
 * bot's greeting short. Our own BINARY is not offered: that telnet would then echo Enter without
 * going back to the margin. */
static void ask_for_any_alphabet(struct connection *connection)
{
    struct buffer *out = outbox_open(&connection->outbox);
    telnet_ask(&connection->telnet, TELNET_THEIRS, OPTION_BINARY, true, out);
    telnet_ask(&connection->telnet, TELNET_OURS, OPTION_CHARSET, true, out);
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
    if (connection->typing.echo && connection->typing.line.length)
        buffer_add(outbox_open(&connection->outbox), connection->typing.line.data,
                   connection->typing.line.length);
}

static void ask_terminal_type(struct connection *connection)
{
    telnet_write_subnegotiation(outbox_open(&connection->outbox), OPTION_TTYPE,
                                &(uint8_t){TTYPE_SEND}, 1);
}

static void note_our_option(struct connection *connection, const struct telnet_event *event)
{
    bool on = event->type == TELNET_ENABLED;
    switch (event->code) {
    case OPTION_ECHO:
        connection->asked_for_echo = on && !event->asked;
        choose_echo(connection);
        /* It can neither hide a password nor send single keys: busybox takes ECHO only once. */
        connection->terminal.refuses_echo =
            !on && (connection->typing.keys || connection->hides_input);
        if (connection->terminal.refuses_echo)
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
            mssp_send(connection);
        break;
    case OPTION_CHARSET:
        connection->awaits_charset = false;
        if (on)
            charset_request(connection);
        break;
    default:
        break;
    }
}

static void note_their_option(struct connection *connection, const struct telnet_event *event)
{
    if (event->code != OPTION_TTYPE)
        return;
    if (event->asked)
        ask_for_any_alphabet(connection);
    if (event->type == TELNET_ENABLED)
        ask_terminal_type(connection);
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
    } else if (event->code == OPTION_CHARSET) {
        charset_take(connection, event->bytes);
    }
}

static bool same_terminal(const struct terminal *one, const struct terminal *other)
{
    return one->width == other->width && one->height == other->height &&
           one->named == other->named && one->settled == other->settled &&
           one->colour == other->colour && one->full_screen == other->full_screen &&
           one->utf8 == other->utf8 && one->screen_reader == other->screen_reader &&
           one->end_of_record == other->end_of_record && one->gmcp == other->gmcp &&
           one->refuses_echo == other->refuses_echo;
}

bool negotiation_handle(struct connection *connection, const struct telnet_event *event)
{
    struct terminal before = connection->terminal;
    if (event->type == TELNET_SUBNEGOTIATION)
        note_subnegotiation(connection, event);
    else if (event->side == TELNET_OURS)
        note_our_option(connection, event);
    else
        note_their_option(connection, event);
    return !same_terminal(&before, &connection->terminal);
}
