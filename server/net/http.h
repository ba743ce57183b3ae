/* The web port: the browser client's files, its WebSocket, and monitoring. */
#pragma once

#include <event2/http.h>

#include "net/internal.h"

struct http {
    struct net *net;
    struct evhttp *server;
    const struct embedded_file *files;
    struct networks proxies, monitors;
    struct visitor **visitors; /* indexed by socket */
    size_t visitor_capacity;
};

/* http.c */
bool http_open(struct net *net, const struct net_settings *settings, struct buffer *fault);
void http_close(struct net *net);
/* "" if the request has none. */
const char *http_header(struct evhttp_request *request, const char *name);
void http_reply_text(struct evhttp_request *request, int status, const char *text);
/* Sends what is in its output buffer. `caching` is for Cache-Control. */
void http_send(struct evhttp_request *request, int status, const char *type, const char *caching);
int http_socket(struct evhttp_request *request);

/* http_visitors.c: the limits on connections and time that evhttp lacks. */
struct bufferevent *visitor_arrive(struct event_base *base, void *http);
/* A whole request has come, so the visitor's time starts again. */
void visitor_renew(struct http *http, int socket);
/* Its time stands still until it has its answer, and this is called again with NULL. */
void visitor_await(struct http *http, int socket, struct web_request *request);
/* It has become a player's connection, with limits of its own. */
void visitor_forget(struct http *http, int socket);

/* http_access.c */
struct address http_client_address(const struct http *http, struct evhttp_request *request);
bool http_host_is_ours(const struct http *http, struct evhttp_request *request);
bool http_origin_is_ours(const struct http *http, struct evhttp_request *request);
bool http_may_monitor(const struct http *http, struct evhttp_request *request);

/* web_request.c */
void web_request_begin(struct http *http, struct evhttp_request *pending, const char *name);
/* Its connection is closing. */
void web_request_abandon(struct web_request *request);

/* websocket.c */
void websocket_upgrade(struct http *http, struct evhttp_request *request);
