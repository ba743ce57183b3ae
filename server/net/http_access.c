/* Who a request is from, and what it may have. */
#include <event2/keyvalq_struct.h>
#include <fnmatch.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "net/http.h"

static const char forwarded_for[] = "X-Forwarded-For";

static bool is_from_trusted_proxy(const struct http *http, struct evhttp_request *request)
{
    struct address peer = address_of_peer(http_socket(request));
    return networks_contain(&http->proxies, &peer);
}

/* Each proxy adds the address that it saw on the right, so all that lies left of the first
 * untrusted one is the client's own claim. */
struct address http_client_address(const struct http *http, struct evhttp_request *request)
{
    struct buffer hops = {0};
    struct evkeyval *header;
    TAILQ_FOREACH (header, evhttp_request_get_input_headers(request), next)
        if (strcasecmp(header->key, forwarded_for) == 0)
            buffer_format(&hops, ",%s", header->value);
    struct address client = address_of_peer(http_socket(request));
    char *list = buffer_text(&hops);
    for (char *comma; networks_contain(&http->proxies, &client) && (comma = strrchr(list, ','));) {
        struct address hop;
        if (!address_parse(text_trim(comma + 1), &hop) || address_is_unspecified(&hop))
            break;
        client = hop;
        *comma = '\0';
    }
    buffer_free(&hops);
    return client;
}

static bool names_loopback(struct evhttp_request *request)
{
    const char *host = evhttp_request_get_host(request);
    struct address address;
    if (!host)
        return true; /* browsers always send one */
    if (address_parse(host, &address))
        return address_is_loopback(&address);
    return strcasecmp(host, "localhost") == 0 || fnmatch("*.localhost", host, FNM_CASEFOLD) == 0;
}

/* Another site can point its own name at 127.0.0.1, and its pages would then count as ours. */
bool http_host_is_ours(const struct http *http, struct evhttp_request *request)
{
    return !listeners_are_loopback(http->net) || names_loopback(request) ||
           (is_from_trusted_proxy(http, request) && *http_header(request, forwarded_for));
}

bool http_origin_is_ours(const struct http *http, struct evhttp_request *request)
{
    const char *origin = http_header(request, "Origin");
    if (!*origin)
        return true; /* not a browser */
    const char *site = strstr(origin, "://");
    if (!site || !site[3])
        return false;
    return strcasecmp(site + 3, http_header(request, "Host")) == 0 ||
           (is_from_trusted_proxy(http, request) &&
            strcasecmp(site + 3, http_header(request, "X-Forwarded-Host")) == 0);
}

static bool shows_signs_of_proxy(struct evhttp_request *request)
{
    static const char *const signs[] = {forwarded_for, "X-Forwarded-Host", "X-Forwarded-Proto",
                                        "X-Real-IP",   "Forwarded",        "Via"};
    for (size_t index = 0; index < COUNT_OF(signs); index++)
        if (*http_header(request, signs[index]))
            return true;
    return false;
}

/* Loopback earns nothing by itself: through a proxy on this machine that adds no header, the whole
 * world looks like a local client. */
bool http_may_monitor(const struct http *http, struct evhttp_request *request)
{
    if (!is_from_trusted_proxy(http, request) && shows_signs_of_proxy(request))
        return false;
    struct address client = http_client_address(http, request);
    return networks_contain(&http->monitors, &client);
}
