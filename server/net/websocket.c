/* The WebSocket handshake (RFC 6455), and the transport on top of wslay. */
#include <openssl/sha.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>
#include <wslay/wslay.h>

#include "net/http.h"
#include "net/stream.h"

enum { HTTP_UPGRADE_REQUIRED = 426, KEY_LENGTH = 24, PING_SECONDS = 30 };

static const char telnet_protocol[] = "telnet.mudstandards.org";

static ssize_t take_bytes(wslay_event_context_ptr frames, uint8_t *bytes, size_t length, int flags,
                          void *argument)
{
    (void)flags;
    struct connection *connection = argument;
    size_t taken = bufferevent_read(connection->stream.events, bytes, length);
    if (taken)
        return (ssize_t)taken;
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t give_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                          int flags, void *argument)
{
    (void)frames, (void)flags;
    struct connection *connection = argument;
    buffer_add(&connection->net->frames, bytes, length);
    return (ssize_t)length;
}

static void refuse(wslay_event_context_ptr frames, enum wslay_status_code reason)
{
    wslay_event_queue_close(frames, reason, NULL, 0);
    wslay_event_shutdown_read(frames);
}

/* wslay limits a message's bytes, but spends far more than a byte on each fragment. */
static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *argument)
{
    struct connection *connection = argument;
    if (wslay_is_ctrl_frame(frame->opcode))
        return;
    if (frame->fin)
        connection->stream.fragments = 0;
    else if (++connection->stream.fragments >= MOST_WEBSOCKET_FRAGMENTS)
        refuse(frames, WSLAY_CODE_MESSAGE_TOO_BIG);
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *argument)
{
    struct connection *connection = argument;
    if (wslay_is_ctrl_frame(message->opcode))
        return;
    if (!connection->speaks_telnet && message->opcode != WSLAY_TEXT_FRAME) {
        refuse(frames, WSLAY_CODE_UNSUPPORTED_DATA);
        return;
    }
    size_t length = message->msg_length;
    buffer_add(&connection->stream.messages, message->msg, length);
    if (!connection->speaks_telnet && (!length || message->msg[length - 1] != '\n'))
        buffer_add_char(&connection->stream.messages, '\n');
}

static void flush_frames(struct connection *connection)
{
    if (wslay_event_send(connection->stream.frames) != 0)
        connection_break(connection);
    struct buffer *frames = &connection->net->frames;
    size_t length = frames->length;
    /* Emptied first, since sending may complete a farewell, whose finish() calls this again. */
    frames->length = 0;
    stream_send(connection, frames->data, length);
}

static void on_read(struct bufferevent *events, void *argument)
{
    (void)events;
    struct connection *connection = argument;
    struct buffer *messages = &connection->stream.messages;
    /* Pongs take no turn, so a client that pings and never reads must be stopped here. */
    if (wslay_event_recv(connection->stream.frames) != 0 || backlog_is_excessive(connection))
        connection_break(connection);
    flush_frames(connection);
    if (messages->length)
        input_receive(connection, messages->data, messages->length);
    buffer_free(messages);
    if (!wslay_event_want_read(connection->stream.frames))
        input_end(connection);
}

static void send_frame(struct connection *connection, uint8_t opcode, const char *bytes,
                       size_t length)
{
    struct wslay_event_msg message = {opcode, (const uint8_t *)bytes, length};
    wslay_event_queue_msg(connection->stream.frames, &message); /* refused once it is closing */
    flush_frames(connection);
}

/* Proxies cut a link that stays quiet. */
static void on_event(struct bufferevent *events, short what, void *argument)
{
    if (what & BEV_EVENT_TIMEOUT) {
        bufferevent_enable(events, EV_READ);
        send_frame(argument, WSLAY_PING, "", 0);
    } else {
        stream_on_event(events, what, argument);
    }
}

static void send_message(struct connection *connection, const char *bytes, size_t length)
{
    send_frame(connection, connection->speaks_telnet ? WSLAY_BINARY_FRAME : WSLAY_TEXT_FRAME, bytes,
               length);
}

static void finish(struct connection *connection)
{
    wslay_event_queue_close(connection->stream.frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    flush_frames(connection);
}

static void free_websocket(struct connection *connection)
{
    wslay_event_context_free(connection->stream.frames);
    evhttp_connection_free(connection->stream.owner);
}

static bool list_holds(const char *list, const char *word)
{
    while (*(list += strspn(list, ", \t"))) {
        size_t length = strcspn(list, ", \t");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return true;
        list += length;
    }
    return false;
}

static bool is_handshake(struct evhttp_request *request)
{
    return evhttp_request_get_command(request) == EVHTTP_REQ_GET &&
           list_holds(http_header(request, "Upgrade"), "websocket") &&
           list_holds(http_header(request, "Connection"), "upgrade") &&
           strcmp(http_header(request, "Sec-WebSocket-Version"), "13") == 0 &&
           strlen(http_header(request, "Sec-WebSocket-Key")) == KEY_LENGTH;
}

static void write_acceptance(struct evbuffer *out, const char *key, bool telnet)
{
    struct buffer challenge = {0};
    buffer_format(&challenge, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    uint8_t digest[SHA_DIGEST_LENGTH];
    SHA1((const uint8_t *)challenge.data, challenge.length, digest);
    buffer_free(&challenge);
    char answer[sodium_base64_ENCODED_LEN(SHA_DIGEST_LENGTH, sodium_base64_VARIANT_ORIGINAL)];
    sodium_bin2base64(answer, sizeof answer, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    evbuffer_add_printf(out,
                        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                        "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n",
                        answer);
    if (telnet)
        evbuffer_add_printf(out, "Sec-WebSocket-Protocol: %s\r\n", telnet_protocol);
    evbuffer_add(out, "\r\n", 2);
}

static void attach(struct connection *connection, struct evhttp_request *request)
{
    static const struct transport transport = {send_message, stream_set_reading, stream_flush,
                                               finish, free_websocket};
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = take_bytes,
        .send_callback = give_bytes,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    if (wslay_event_context_server_init(&connection->stream.frames, &callbacks, connection) != 0)
        abort();
    wslay_event_config_set_max_recv_msg_length(connection->stream.frames,
                                               LONGEST_WEBSOCKET_MESSAGE);
    connection->stream.owner = evhttp_request_get_connection(request);
    struct bufferevent *events = evhttp_connection_get_bufferevent(connection->stream.owner);
    bufferevent_set_timeouts(events, &(struct timeval){.tv_sec = PING_SECONDS}, NULL);
    stream_attach(connection, &transport, events, on_read, on_event);

    bool telnet = list_holds(http_header(request, "Sec-WebSocket-Protocol"), telnet_protocol);
    write_acceptance(bufferevent_get_output(events), http_header(request, "Sec-WebSocket-Key"),
                     telnet);
    connection->terminal.utf8 = true;
    if (telnet)
        negotiation_begin(connection);
    /* The request is kept until the end, and frames may have come along with it. */
    evhttp_clear_headers(evhttp_request_get_input_headers(request));
    on_read(events, connection);
}

void websocket_upgrade(struct http *http, struct evhttp_request *request)
{
    if (!is_handshake(request)) {
        struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
        evhttp_add_header(headers, "Upgrade", "websocket");
        evhttp_add_header(headers, "Sec-WebSocket-Version", "13");
        http_reply_text(request, HTTP_UPGRADE_REQUIRED, "This is a WebSocket, version 13.\n");
        return;
    }
    struct net *net = http->net;
    struct address client = http_client_address(http, request);
    const char *refusal = net_refusal(net, &net->players, &client, net->per_address);
    if (refusal) {
        http_reply_text(request, HTTP_SERVUNAVAIL, refusal);
        return;
    }
    int socket = http_socket(request);
    visitor_forget(http, socket);
    attach(connection_new(net, socket, &client), request);
}
