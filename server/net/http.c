#include "net/http.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"

enum { HTTP_FORBIDDEN = 403 };

static const char plain_text[] = "text/plain; charset=utf-8";

static const char *const content_types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".bmp", "image/bmp"},
    {".wav", "audio/wav"},
    {".txt", plain_text},
};

static const char *const standing_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
     "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

const char *http_header(struct evhttp_request *request, const char *name)
{
    const char *value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value ? value : "";
}

int http_socket(struct evhttp_request *request)
{
    return bufferevent_getfd(
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
}

void http_send(struct evhttp_request *request, int status, const char *type, const char *caching)
{
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    size_t length = evbuffer_get_length(body);
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    for (size_t index = 0; index < COUNT_OF(standing_headers); index++)
        evhttp_add_header(headers, standing_headers[index][0], standing_headers[index][1]);
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", length);
    evhttp_add_header(headers, "Content-Length", digits);
    evhttp_add_header(headers, "Content-Type", type);
    evhttp_add_header(headers, "Cache-Control", caching);
    /* evhttp would send a body even in answer to HEAD. */
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        evbuffer_drain(body, length);
    evhttp_send_reply(request, status, NULL, NULL);
}

static void reply(struct evhttp_request *request, int status, const char *type, const char *body,
                  size_t length)
{
    evbuffer_add(evhttp_request_get_output_buffer(request), body, length);
    http_send(request, status, type, "no-cache"); /* a restart may bring a new page */
}

void http_reply_text(struct evhttp_request *request, int status, const char *text)
{
    reply(request, status, plain_text, text, strlen(text));
}

static const char *content_type(const char *name)
{
    const char *extension = strrchr(name, '.');
    for (size_t index = 0; extension && index < COUNT_OF(content_types); index++)
        if (strcmp(extension, content_types[index][0]) == 0)
            return content_types[index][1];
    return "application/octet-stream";
}

static void serve_file(const struct http *http, struct evhttp_request *request, const char *name)
{
    for (const struct embedded_file *file = http->files; file && file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            reply(request, HTTP_OK, content_type(name), file->bytes, file->length);
            return;
        }
    }
    http_reply_text(request, HTTP_NOTFOUND, "There is no such page. The game is at /.\n");
}

static void serve_health(const struct net_handlers *handlers, struct evhttp_request *request)
{
    if (handlers->healthy(handlers->context))
        http_reply_text(request, HTTP_OK, "ok\n");
    else
        http_reply_text(request, HTTP_SERVUNAVAIL, "saving is blocked\n");
}

static void serve_metrics(const struct http *http, struct evhttp_request *request)
{
    if (!http_may_monitor(http, request)) {
        http_reply_text(request, HTTP_FORBIDDEN, "Metrics are for those in --metrics-from.\n");
        return;
    }
    struct buffer body = {0};
    http->net->handlers.metrics(http->net->handlers.context, &body);
    net_add_metrics(http->net, &body);
    reply(request, HTTP_OK, "text/plain; version=0.0.4; charset=utf-8", body.data, body.length);
    buffer_free(&body);
}

static void serve_post(struct http *http, struct evhttp_request *request, const char *name)
{
    static const char prefix[] = "admin/api/";
    if (http->net->handlers.console && strncmp(name, prefix, strlen(prefix)) == 0)
        web_request_begin(http, request, name + strlen(prefix));
    else
        http_reply_text(request, HTTP_NOTFOUND, "There is nothing to post to here.\n");
}

/* Links are relative to /admin or /build, so that a proxy may put the site in a folder. */
static void redirect(struct evhttp_request *request, const char *location)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), "Location", location);
    http_reply_text(request, HTTP_MOVETEMP, "That page's address has no final slash.\n");
}

static void on_request(struct evhttp_request *request, void *argument)
{
    struct http *http = argument;
    visitor_renew(http, http_socket(request));
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    const char *name = path && *path == '/' && path[1] ? path + 1 : "index.html";
    if (!http_host_is_ours(http, request))
        http_reply_text(request, HTTP_FORBIDDEN,
                        "This server answers only to localhost. Its host can change that with "
                        "--listen or --trusted-proxy.\n");
    else if (evhttp_request_get_command(request) == EVHTTP_REQ_POST)
        serve_post(http, request, name);
    else if (strcmp(name, "admin") == 0)
        serve_file(http, request, "admin/index.html");
    else if (strcmp(name, "admin/") == 0 || strcmp(name, "admin/index.html") == 0)
        redirect(request, "../admin");
    else if (strcmp(name, "build") == 0)
        serve_file(http, request, "index.html"); /* which loads the editor, by its address */
    else if (strcmp(name, "build/") == 0)
        redirect(request, "../build");
    else if (strcmp(name, "healthz") == 0)
        serve_health(&http->net->handlers, request);
    else if (strcmp(name, "metrics") == 0)
        serve_metrics(http, request);
    else if (strcmp(name, "ws") != 0)
        serve_file(http, request, name);
    else if (http_origin_is_ours(http, request))
        websocket_upgrade(http, request);
    else
        http_reply_text(request, HTTP_FORBIDDEN, "Pages from other sites may not connect.\n");
}

bool http_open(struct net *net, const struct net_settings *settings, struct buffer *fault)
{
    struct http *http = net->http = memory_new(1, sizeof *http);
    http->net = net;
    http->files = settings->web_files;
    http->server = evhttp_new(net->base);
    evhttp_set_allowed_methods(http->server, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(http->server, LONGEST_HTTP_HEAD);
    evhttp_set_max_body_size(http->server, LONGEST_HTTP_BODY);
    evhttp_set_timeout(http->server, 2 * HTTP_SECONDS); /* the visitor's own limit comes first */
    evhttp_set_bevcb(http->server, visitor_arrive, http);
    evhttp_set_gencb(http->server, on_request, http);
    return networks_parse(&http->proxies, settings->trusted_proxies, fault) &&
           networks_parse(&http->monitors, settings->metrics_from, fault);
}

void http_close(struct net *net)
{
    struct http *http = net->http;
    evhttp_free(http->server);
    networks_free(&http->proxies);
    networks_free(&http->monitors);
    free(http->visitors);
    free(http);
}
