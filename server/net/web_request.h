/* A POST to the console, which may be answered in a later pass. */
#pragma once

#include <stddef.h>

#include "net/net.h"

enum web_status {
    WEB_OK = 200,
    WEB_REFUSED = 400,
    WEB_NOT_LOGGED_IN = 401,
    WEB_FORBIDDEN = 403,
    WEB_NOT_FOUND = 404,
    WEB_TOO_MANY = 429,
    WEB_UNAVAILABLE = 503,
};

/* All of it lasts until it is answered, even if the client has gone by then. */
struct web_request {
    char *name;  /* what follows /admin/api/ */
    char *token; /* from X-Rookery-Session, or "" */
    struct buffer body;
    char address[NETWORK_TEXT_SIZE], network[NETWORK_TEXT_SIZE]; /* as for a connection */

    /* Private. */
    struct http *http;
    struct evhttp_request *pending; /* NULL once the client has gone */
};

/* Call one of these exactly once. Each frees the request. */
void web_reply_json(struct web_request *request, enum web_status status, struct buffer *json);
/* Takes over the descriptor. */
void web_reply_file(struct web_request *request, int descriptor, size_t length);
