/* Hands a connection's input to its session: in order, at the permitted rate, and a little at a
 * time. */
#include <fnmatch.h>
#include <time.h>

#include "common/telnet/gmcp.h"
#include "net/internal.h"

enum { ESCAPE_MICROSECONDS = 50000, BURST_MICROSECONDS = BURST_SECONDS * 1000000 };

/* One connection's share of one pass of the loop. */
struct share {
    struct connection *connection;
    struct typed typed;
    int64_t now;
    int served;
    bool is_fresh; /* its input has only just arrived */
};

static struct share begin_share(struct connection *connection)
{
    struct share share = {
        .connection = connection,
        .typed = {.line = &connection->net->line, .echo = &connection->outbox.bytes},
    };
    if (connection->net->command_microseconds) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC_COARSE, &now); /* never a system call */
        share.now = (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
    }
    return share;
}

static void charge(struct share *share, enum input_kind kind)
{
    struct connection *connection = share->connection;
    int64_t cost = connection->net->command_microseconds;
    if (connection->paid_until < share->now)
        connection->paid_until = share->now;
    connection->paid_until += kind == INPUT_KEY ? cost / KEYS_PER_COMMAND : cost;
    share->served++;
}

static bool call_gmcp_handler(struct connection *connection, const char *payload, size_t length)
{
    struct gmcp_message message;
    if (!gmcp_read(payload, length, &message))
        return true;
    bool taken = connection->net->handlers.gmcp(connection->session, message.package, message.data);
    json_decref(message.data);
    return taken;
}

static bool call_handler(struct connection *connection, enum input_kind kind, int32_t key,
                         struct buffer *text)
{
    if (kind == INPUT_LINE)
        return connection->net->handlers.line(connection->session, buffer_text(text));
    if (kind == INPUT_KEY)
        return connection->net->handlers.key(connection->session, key);
    return call_gmcp_handler(connection, text->data, text->length);
}

static void put_off(struct share *share)
{
    struct connection *connection = share->connection;
    if (connection->yields)
        share->served = MOST_INPUTS_PER_PASS;
    else
        connection->paused = true;
    connection->yields = false;
}

void connection_put_back(struct connection *connection, const char *rest)
{
    buffer_clear(&connection->net->rest_of_line);
    buffer_add_text(&connection->net->rest_of_line, rest);
}

/* It waits as a refused input does, so it keeps its place, and outlasts a restart. */
static void queue_rest(struct share *share)
{
    struct connection *connection = share->connection;
    struct buffer *rest = &connection->net->rest_of_line;
    if (!rest->length)
        return;
    charge(share, INPUT_LINE);
    connection->refused.kind = INPUT_LINE;
    buffer_add(&connection->refused.text, rest->data, rest->length);
    buffer_clear(rest);
}

static void offer(struct share *share, enum input_kind kind, int32_t key, struct buffer *text)
{
    struct connection *connection = share->connection;
    charge(share, kind);
    if (call_handler(connection, kind, key, text)) {
        queue_rest(share);
        return;
    }
    put_off(share);
    connection->refused.kind = kind;
    connection->refused.key = key;
    if (kind != INPUT_KEY)
        buffer_add(&connection->refused.text, text->data, text->length);
}

static void offer_again(struct share *share)
{
    struct connection *connection = share->connection;
    share->served++;
    connection->line_is_typed_ahead = true;
    if (!call_handler(connection, connection->refused.kind, connection->refused.key,
                      &connection->refused.text)) {
        put_off(share);
        return;
    }
    connection->refused.kind = INPUT_NONE;
    buffer_free(&connection->refused.text);
    queue_rest(share);
}

/* Any web page can make a browser post to this port, and the body would be taken for commands. */
static bool turn_away_browser(struct connection *connection, const char *first_line)
{
    if (fnmatch("[A-Z]*[A-Z] /* HTTP/1.[01]", first_line, 0) != 0)
        return false;
    buffer_add_text(outbox_open(&connection->outbox),
                    "\r\nThis port is for telnet and MUD clients, not for browsers.\r\n");
    connection_close(connection);
    return true;
}

static void refuse_length(struct share *share, const char *what, int limit)
{
    charge(share, INPUT_LINE);
    buffer_format(outbox_open(&share->connection->outbox),
                  "That %s is too long, so it was ignored. The limit is %d bytes.\r\n", what,
                  limit);
}

/* Nothing tells which encoding the bytes were in, so only the player can put it right. */
static void advise_on_encoding(struct connection *connection)
{
    if (connection->told_to_use_utf8 || connection->hides_input)
        return;
    connection->told_to_use_utf8 = true;
    buffer_add_text(outbox_open(&connection->outbox),
                    "Some letters were lost. Set your client's character encoding to UTF-8.\r\n");
}

static void take_typed(struct share *share)
{
    struct connection *connection = share->connection;
    struct typed *typed = &share->typed;
    if (typed->kind == TYPED_LINE) {
        bool first = !connection->has_spoken;
        connection->has_spoken = true;
        connection->line_is_typed_ahead = !share->is_fresh && !connection->typing.echo;
        if (connection->typing.met_bad_bytes)
            advise_on_encoding(connection);
        connection->typing.met_bad_bytes = false;
        if (!first || !turn_away_browser(connection, buffer_text(typed->line)))
            offer(share, INPUT_LINE, 0, typed->line);
    } else if (typed->kind == TYPED_KEY) {
        offer(share, INPUT_KEY, typed->key, typed->line);
    } else if (typed->kind == TYPED_TOO_MUCH) {
        refuse_length(share, "line", LONGEST_LINE);
    }
}

static void take_command(struct share *share, uint8_t command)
{
    struct connection *connection = share->connection;
    if (command == TELNET_ARE_YOU_THERE) {
        charge(share, INPUT_KEY);
        buffer_add_text(outbox_open(&connection->outbox), "\r\n[Yes]\r\n");
    } else if (command == TELNET_INTERRUPT || command == TELNET_ERASE_CHARACTER ||
               (command == TELNET_ERASE_LINE && !connection->typing.keys)) {
        int32_t key = command == TELNET_ERASE_CHARACTER ? KEY_BACKSPACE : KEY_INTERRUPT;
        typing_press(&connection->typing, key, &share->typed);
        take_typed(share);
    }
}

/* Takes one line, key or telnet event from the front of `bytes`, and returns its length. */
static size_t take_next(struct share *share, const char *bytes, size_t length)
{
    struct connection *connection = share->connection;
    struct telnet_event event;
    size_t used =
        telnet_decode(&connection->telnet, bytes, length, &event, &connection->outbox.bytes);
    if (event.type == TELNET_DATA) {
        size_t typed = typing_read(&connection->typing, event.bytes, event.length, &share->typed);
        take_typed(share);
        /* Text may be left for later, but the codec cannot take back a doubled IAC. */
        if ((uint8_t)event.bytes[0] != TELNET_IAC)
            used = typed;
    } else if (event.type == TELNET_COMMAND) {
        take_command(share, event.code);
    } else if (event.type == TELNET_TOO_LONG) {
        refuse_length(share, "telnet subnegotiation", LONGEST_SUBNEGOTIATION);
    } else if (event.type == TELNET_SUBNEGOTIATION && event.code == OPTION_GMCP) {
        offer(share, INPUT_GMCP, 0, &connection->telnet.payload);
    } else if (event.type != TELNET_NOTHING && negotiation_handle(connection, &event)) {
        charge(share, INPUT_KEY); /* a new window size may cost a whole screen */
        connection->net->handlers.terminal_changed(connection->session);
    }
    return used;
}

static bool is_listening(const struct connection *connection)
{
    return connection->phase == PHASE_SERVING && !connection->paused;
}

/* When the answer is no, something is sure to wake the connection later. */
static bool may_take_more(const struct share *share)
{
    struct connection *connection = share->connection;
    if (!is_listening(connection))
        return false;
    if (backlog_holds_input(connection, connection->outbox.unsent)) {
        connection->awaits_reader = true;
        return false;
    }
    int64_t early = connection->paid_until - share->now - BURST_MICROSECONDS;
    if (early > 0) {
        connection_wake(connection, early);
        return false;
    }
    /* A session may choose between lines and keys as late as the end of the turn. */
    int most = connection->terminal.full_screen ? 1 : MOST_INPUTS_PER_PASS;
    if (share->served >= most ||
        (share->served && backlog_holds_input(connection, connection->outbox.bytes.length))) {
        connection_wake(connection, 0);
        return false;
    }
    return true;
}

static size_t serve(struct share *share, const char *bytes, size_t length)
{
    struct connection *connection = share->connection;
    size_t at = 0;
    while ((at < length || connection->refused.kind) && may_take_more(share)) {
        if (connection->refused.kind)
            offer_again(share);
        else
            at += take_next(share, bytes + at, length - at);
    }
    return at;
}

static void serve_waiting(struct share *share)
{
    struct buffer *input = &share->connection->input;
    buffer_drop_front(input, serve(share, input->data, input->length));
    if (!input->length)
        buffer_free(input);
}

static bool is_caught_up(const struct connection *connection)
{
    return !connection->input.length && !connection->refused.kind && is_listening(connection);
}

static void end_share(struct connection *connection)
{
    connection->awaits_reply = true;
    if (connection->outbox.bytes.length)
        outbox_open(&connection->outbox);
    connection_set_reading(connection, connection->input.length < MOST_WAITING_INPUT);
    if (!is_caught_up(connection))
        return;
    if (connection->input_ended)
        connection_wake(connection, 0);
    else if (typing_is_after_escape(&connection->typing))
        connection_wake(connection, ESCAPE_MICROSECONDS);
}

void input_receive(struct connection *connection, const char *bytes, size_t length)
{
    if (connection->phase > PHASE_SERVING)
        return;
    struct share share = begin_share(connection);
    share.is_fresh = true;
    size_t used = connection->input.length ? 0 : serve(&share, bytes, length);
    buffer_add(&connection->input, bytes + used, length - used);
    end_share(connection);
}

void input_continue(struct connection *connection)
{
    struct share share = begin_share(connection);
    if (!is_caught_up(connection)) {
        serve_waiting(&share);
    } else if (connection->input_ended || typing_is_after_escape(&connection->typing)) {
        typing_flush(&connection->typing, &share.typed);
        take_typed(&share);
        serve_waiting(&share);
        if (connection->input_ended && share.typed.kind == TYPED_NOTHING)
            connection_close(connection);
    }
    end_share(connection);
}

void input_end(struct connection *connection)
{
    connection->input_ended = true;
    connection_set_reading(connection, false);
    if (connection->phase == PHASE_SERVING)
        connection_wake(connection, 0);
    connection_settle(connection);
}

bool connection_line_was_cleaned(const struct connection *connection)
{
    return connection->typing.dropped;
}

bool connection_line_was_typed_ahead(const struct connection *connection)
{
    return connection->line_is_typed_ahead;
}
