/* What the files of this layer share. */
#pragma once

#include <event2/event_struct.h>
#include <sys/queue.h>

#include "common/bucket.h"
#include "common/telnet/telnet.h"
#include "net/bounds.h"
#include "net/census.h"
#include "net/identity.h"
#include "net/net.h"
#include "net/typing.h"

enum service { SERVICE_TELNET, SERVICE_WEB, SERVICE_TLS, SERVICE_COUNT };

struct listener {
    enum service service;
    int socket;
    struct evconnlistener *acceptor; /* NULL for the web port, whose acceptors evhttp owns */
};

/* Connections whose output is released, but not yet written. */
struct write_queue {
    TAILQ_HEAD(, connection) connections;
    size_t count;
};

struct net {
    struct event_base *base;
    struct net_handlers handlers;
    struct listener *listeners;
    size_t listener_count;
    struct http *http;
    struct ssl_ctx_st *tls;
    char *certificate_path, *key_path;
    char *public_url; /* ends in a slash; or NULL */

    size_t most_connections, per_address;
    int64_t command_microseconds; /* 0: no limit on the rate */
    struct census players, visitors;
    uint64_t refused, stalled;

    size_t unsent, share; /* of all connections together; and for each */
    struct event stall_check;
    int64_t stall_microseconds;
    bool check_is_due;

    LIST_HEAD(, connection) connections;
    struct outbox *written;
    struct write_queue ready, gathering; /* see output.c */
    struct bucket prompt_writes;
    struct event next_write;
    struct buffer frames;       /* a WebSocket's, on their way to its socket */
    struct buffer line;         /* the one being handed over */
    struct buffer rest_of_line; /* see connection_put_back() */
    char received[MOST_WAITING_INPUT];
};

/* How bytes travel. It reports back through input_receive(), input_end(), backlog_set() and
 * connection_break(); only the first calls handlers, and none frees the connection. */
struct transport {
    /* Takes all of it. */
    void (*send)(struct connection *connection, const char *bytes, size_t length);
    void (*set_reading)(struct connection *connection, bool reading);
    /* Sends what it can of the released output now, as the loop may not run again. */
    void (*flush)(struct connection *connection);
    /* Tells the client that no more is coming. */
    void (*finish)(struct connection *connection);
    void (*free)(struct connection *connection);
};

enum phase {
    PHASE_OPENING, /* `opened` is due */
    PHASE_SERVING,
    PHASE_ENDING,   /* `closed` is due */
    PHASE_FAREWELL, /* the last output is on its way */
    PHASE_DONE,
};

enum input_kind { INPUT_NONE, INPUT_LINE, INPUT_KEY, INPUT_GMCP };

struct connection {
    /* Each line said in a crowd reads these for every listener, so they are kept together. */
    struct outbox outbox;
    struct net *net;
    struct write_queue *write_queue; /* that it is in, or NULL */
    size_t put_off; /* how much of the outbox is released, but left for a later pass */
    enum phase phase;
    bool awaits_reply, broken;

    TAILQ_ENTRY(connection) write_link;
    int64_t queued_at;
    const struct transport *transport;
    void *session;
    int socket;
    size_t released, taken_at_last_check; /* bytes since it opened */
    int stalled_checks;

    /* Input is decoded only when its turn comes, so in the mode that holds by then. */
    struct buffer input;
    struct {
        enum input_kind kind;
        int32_t key;
        struct buffer text;
    } refused;
    int64_t paid_until; /* when the commands so far would have ended, had they kept to the rate */
    bool yields;        /* the input in hand is to be offered again in the next pass */
    bool reading, paused, awaits_reader, input_ended, finished, has_spoken;

    struct telnet telnet;
    struct typing typing;
    struct identity identity;
    struct terminal terminal;
    bool speaks_telnet, hides_input, asked_for_echo, asked_for_sga;
    bool awaits_charset, told_to_use_utf8;
    bool line_is_typed_ahead;

    union {
        struct {
            struct event readable;
            struct event *writable; /* made when first needed */
            struct buffer queue;
        } plain;
        struct {
            struct bufferevent *events;
            struct evhttp_connection *owner;
            struct wslay_event_context *frames;
            struct buffer messages;
            unsigned fragments;
        } stream;
    };
    struct event timer;
    json_t *handed_over; /* until `opened` */
    struct address address;
    char address_text[INET6_ADDRSTRLEN];
    LIST_ENTRY(connection) link;
};

/* net.c */
/* NULL if there is room for one more in `census`, else what to tell the client. */
const char *net_refusal(struct net *net, const struct census *census, const struct address *address,
                        size_t per_address);
void net_add_metrics(const struct net *net, struct buffer *out);

/* listeners.c */
bool listeners_open(struct net *net, const struct net_settings *settings, const json_t *inherited,
                    struct buffer *fault);
const struct listener *listeners_find(const struct net *net, enum service service);
bool listeners_are_loopback(const struct net *net);
void listeners_close(struct net *net);
void socket_tune(int socket);
/* Says why, just before the caller closes it. */
void socket_refuse(int socket, const char *reason);

/* connection.c */
/* The caller then gives it a transport. */
struct connection *connection_new(struct net *net, int socket, const struct address *address);
/* Comes back to the connection in a later pass of the loop. Replaces any earlier such request. */
void connection_wake(struct connection *connection, int64_t microseconds);
void connection_set_reading(struct connection *connection, bool reading);
/* The link has failed, so nothing more can be sent. */
void connection_break(struct connection *connection);
/* Takes a farewell as far as it can go for now. */
void connection_settle(struct connection *connection);
/* Calls `closed` if that is still due. */
void connection_end_session(struct connection *connection);
void connection_free(struct connection *connection);

/* input.c */
void input_receive(struct connection *connection, const char *bytes, size_t length);
void input_end(struct connection *connection);
/* Serves what has been waiting. */
void input_continue(struct connection *connection);

/* output.c */
void output_open(struct net *net);
/* Writes all that has been released, and drops the rest. */
void output_close(struct net *net);

/* backlog.c */
void backlog_open(struct net *net, int stall_milliseconds);
void backlog_close(struct net *net);
/* Call when the number of connections has changed. */
void backlog_update_share(struct net *net);
void backlog_note_release(struct connection *connection, size_t length);
/* For transports: this much has been released, but not yet taken by the kernel. */
void backlog_set(struct connection *connection, size_t unsent);
/* Whether a client's input must wait while it has so many bytes to read. */
bool backlog_holds_input(const struct connection *connection, size_t bytes);
/* Far past its share, by output that could not be skipped. */
bool backlog_is_excessive(const struct connection *connection);
void backlog_disconnect(struct connection *connection);

/* Output was skipped for the client, which has now read all the rest. */
static inline bool backlog_has_cleared(const struct connection *connection)
{
    return connection->outbox.skipped && !connection->outbox.unsent;
}

/* negotiation.c */
void negotiation_begin(struct connection *connection);
/* True if it changed what is known of the terminal. */
bool negotiation_handle(struct connection *connection, const struct telnet_event *event);

/* charset.c */
void charset_request(struct connection *connection);
void charset_take(struct connection *connection, const char *message);

/* mssp.c */
void mssp_send(struct connection *connection);

/* plain.c */
extern const struct transport plain_transport;
void plain_attach(struct connection *connection);

/* tls.c */
struct bufferevent *tls_new_stream(struct net *net, int socket);
void tls_attach(struct connection *connection);
void tls_free(struct net *net);

/* hand_over.c */
void hand_over_restore(struct net *net, const json_t *connections);
