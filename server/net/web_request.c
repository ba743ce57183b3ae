#include "net/web_request.h"

#include <event2/buffer.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/memory.h"
#include "net/http.h"

/* A browser must ask before it sends this header to another site, and we never say yes. */
static const char session_header[] = "X-Rookery-Session";

void web_request_begin(struct http *http, struct evhttp_request *pending, const char *name)
{
    const char *token =
        evhttp_find_header(evhttp_request_get_input_headers(pending), session_header);
    if (!token || !http_origin_is_ours(http, pending)) {
        http_reply_text(pending, WEB_FORBIDDEN, "Only the console's own page may ask that.\n");
        return;
    }
    struct web_request *request = memory_new(1, sizeof *request);
    *request = (struct web_request){.name = memory_copy_text(name),
                                    .token = memory_copy_text(token),
                                    .http = http,
                                    .pending = pending};
    struct evbuffer *body = evhttp_request_get_input_buffer(pending);
    size_t length = evbuffer_get_length(body);
    evbuffer_remove(body, buffer_extend(&request->body, length), length);
    struct address address = http_client_address(http, pending);
    struct address network = address_subscriber(&address);
    address_text(&address, request->address);
    address_text(&network, request->network);
    visitor_await(http, http_socket(pending), request);
    http->net->handlers.console(http->net->handlers.context, request);
}

void web_request_abandon(struct web_request *request)
{
    /* When a connection fails, evhttp lets go of a request that is not yet answered. When one is
     * freed, its request goes with it. */
    if (!evhttp_request_get_connection(request->pending))
        evhttp_request_free(request->pending);
    request->pending = NULL;
}

/* The body is in the output buffer already. */
static void finish(struct web_request *request, enum web_status status, const char *type)
{
    if (request->pending) {
        visitor_await(request->http, http_socket(request->pending), NULL);
        http_send(request->pending, (int)status, type, "no-store");
    }
    sodium_memzero(request->body.data, request->body.length);
    buffer_free(&request->body);
    free(request->name);
    free(request->token);
    free(request);
}

void web_reply_json(struct web_request *request, enum web_status status, struct buffer *json)
{
    if (request->pending)
        evbuffer_add(evhttp_request_get_output_buffer(request->pending), json->data, json->length);
    finish(request, status, "application/json");
}

void web_reply_file(struct web_request *request, int descriptor, size_t length)
{
    enum web_status status = WEB_OK;
    if (!request->pending)
        close(descriptor);
    else if (evbuffer_add_file(evhttp_request_get_output_buffer(request->pending), descriptor, 0,
                               (ev_off_t)length))
        status = WEB_UNAVAILABLE;
    finish(request, status, "application/octet-stream");
}
