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
int http_socket(struct evhttp_request *request);

/* http_visitors.c: the limits on connections and time that evhttp lacks. */
struct bufferevent *visitor_arrive(struct event_base *base, void *http);
/* A whole request has come, so the visitor's time starts again. */
void visitor_renew(struct http *http, int socket);
/* It has become a player's connection, with limits of its own. */
void visitor_forget(struct http *http, int socket);

/* http_access.c */
struct address http_client_address(const struct http *http, struct evhttp_request *request);
bool http_host_is_ours(const struct http *http, struct evhttp_request *request);
bool http_origin_is_ours(const struct http *http, struct evhttp_request *request);
bool http_may_monitor(const struct http *http, struct evhttp_request *request);

/* websocket.c */
void websocket_upgrade(struct http *http, struct evhttp_request *request);
