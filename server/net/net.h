/* Connections of every sort (TCP, TLS, WebSocket) as lines, keys and GMCP in, and an outbox out.
 * Knows nothing of games or accounts. No handler is ever called from inside a call to this layer.
 */
#pragma once

#include <event2/event.h>
#include <jansson.h>

#include "common/embedded.h"
#include "common/outbox.h"
#include "common/terminal.h"

struct net;
struct connection;
struct web_request;

struct net_settings {
    const char *listen; /* NULL: loopback, by IPv4 and IPv6 */
    int port;           /* 0 picks a free one; NET_OFF for none */
    int http_port;
    int tls_port;
    const char *tls_certificate, *tls_key;
    const char *trusted_proxies; /* addresses or networks, with commas between; or NULL */
    const char *metrics_from;    /* who may read /metrics, likewise */
    const char *public_url;      /* at which players reach the web port; or NULL */
    int rate;                    /* inputs a second per connection, with a burst; 0: no limit */
    int per_address;             /* connections; 0: no limit */
    int stall_milliseconds;      /* before a client that reads nothing is dropped; 0: a minute */
    const struct embedded_file *web_files; /* each served at /NAME, and index.html at / */
};

enum { NETWORK_TEXT_SIZE = 46 };
enum {
    NET_OFF = -1,
    NET_BESIDE_PORT = -2 /* the default for `http_port` and `tls_port` */,
    NET_USUAL_PORT = 4000
};

/* `session` is what `opened` returned. `line`, `key` and `gmcp` may return false to say "not now":
 * that input and all after it then wait, in order, until connection_resume(). */
struct net_handlers {
    void *context;
    /* `handed_over` is NULL for a new connection, else what `hand_over` gave the old process. */
    void *(*opened)(void *context, struct connection *connection, const json_t *handed_over);
    bool (*line)(void *session, const char *line); /* already through text_clean() */
    bool (*key)(void *session, int32_t key);
    bool (*gmcp)(void *session, const char *package, const json_t *data); /* data may be NULL */
    void (*terminal_changed)(void *session);
    /* Something set `skipped` in its outbox, and the client has since read all that it was sent. */
    void (*caught_up)(void *session);
    /* Last of all, once, whoever ended it; at the client's end of input, after all its input. */
    void (*closed)(void *session);
    json_t *(*hand_over)(void *session);
    /* For MSSP, /healthz and /metrics. */
    void (*describe)(void *context, const char **name, size_t *players, int64_t *started);
    bool (*healthy)(void *context);
    void (*metrics)(void *context, struct buffer *out);
    void (*console)(void *context, struct web_request *request); /* see web_request.h */
};

/* `handed_over` is NULL, or what net_hand_over() gave the old process. NULL on failure. */
struct net *net_open(struct event_base *base, const struct net_settings *settings,
                     const struct net_handlers *handlers, const json_t *handed_over,
                     struct buffer *fault);
/* Adds "listening on ADDR:PORT\n", then "web on URL\n" and "tls on ADDR:PORT\n" if they are on,
 * and "public at URL\n" if one was given. */
void net_banner(const struct net *net, struct buffer *out);
/* Adds the page's URL, which ends in a slash: the public one, if given. False if the port is off.
 */
bool net_web_url(const struct net *net, struct buffer *out);
/* For the `metrics` handler: adds one in Prometheus' format, with "rookery_" before its name. */
void net_add_metric(struct buffer *out, const char *name, const char *type, const char *help,
                    uint64_t value);
/* Serves a socket that is connected already, as for playing alone. */
void net_adopt(struct net *net, int socket);
/* The turn is saved: one write for each connection that has output. Call it after every pass.
 * Under load, those who only listen may get theirs up to 100 ms later. */
void net_release(struct net *net);
/* Before the loop is held up: writes to all the listeners whose output net_release() put off. */
void net_write_deferred(struct net *net);
/* The most passes that those with much to be written would otherwise wait. */
size_t net_passes_to_write_deferred(const struct net *net);
/* The turn is lost: drops the text and GMCP held since the last release, but no negotiation. */
void net_discard(struct net *net);
/* On failure the old certificate stays in use. */
bool net_reload_certificate(struct net *net, struct buffer *fault);
/* Just before exec: describes the listeners and plain connections, and lets their sockets pass.
 * Encrypted and browser connections end with the exec. If it fails, call net_keep(). */
json_t *net_hand_over(struct net *net);
void net_keep(struct net *net);
/* Sends what it can of the released output, then closes everything, calling `closed`. The loop must
 * not run again. */
void net_close(struct net *net);

struct outbox *connection_outbox(struct connection *connection);
const struct terminal *connection_terminal(const struct connection *connection);
/* The client's own address, even behind a trusted proxy. IPv4 is never shown as IPv6. */
const char *connection_address(const struct connection *connection);
/* The address as limits count it: for IPv6, its /64. */
void connection_network(const struct connection *connection, char text[NETWORK_TEXT_SIZE]);
/* As net_web_url(), but with no public URL it has the address by which this client came. */
bool connection_web_url(const struct connection *connection, struct buffer *out);
/* True if control or invisible characters were dropped from the line in hand. */
bool connection_line_was_cleaned(const struct connection *connection);
/* True if the line in hand had to wait, so that its Enter came before the latest output. */
bool connection_line_was_typed_ahead(const struct connection *connection);
/* Ends a prompt: adds EOR where agreed, and echoes again any half line that we had echoed. */
void connection_end_prompt(struct connection *connection);
/* While it is hidden, not even Enter is echoed. */
void connection_hide_input(struct connection *connection, bool hidden);
void connection_set_key_mode(struct connection *connection, bool keys);
/* Offers again the input that a handler put off. */
void connection_resume(struct connection *connection);
/* For a handler that is about to say "not now": offers the input again in the next pass, unasked.
 */
void connection_yield(struct connection *connection);
/* For the `line` handler, when it has dealt with the start of its line: the rest comes next, as an
 * input of its own that counts against the rate. */
void connection_put_back(struct connection *connection, const char *rest);
/* Takes no more input, and closes when the output so far has been released and sent. */
void connection_close(struct connection *connection);
