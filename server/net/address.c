#include "net/address.h"

#include <arpa/inet.h>
#include <event2/util.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"

enum { IPV4_OFFSET = 12, IPV4_BITS = 32, IPV6_BITS = 128, SUBSCRIBER_BYTES = 8 };

static bool is_ipv4(const struct address *address)
{
    return IN6_IS_ADDR_V4MAPPED(&address->ip);
}

struct address address_of(const struct sockaddr *socket_address)
{
    struct address address = {0};
    if (socket_address->sa_family == AF_INET6) {
        address.ip = ((const struct sockaddr_in6 *)socket_address)->sin6_addr;
    } else if (socket_address->sa_family == AF_INET) {
        memset(address.ip.s6_addr + IPV4_OFFSET - 2, 0xff, 2);
        memcpy(address.ip.s6_addr + IPV4_OFFSET,
               &((const struct sockaddr_in *)socket_address)->sin_addr, sizeof(struct in_addr));
    }
    return address;
}

union socket_address {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
};

struct address address_of_peer(int socket)
{
    union socket_address peer = {.ipv6 = {0}};
    getpeername(socket, &peer.any, &(socklen_t){sizeof peer});
    return address_of(&peer.any);
}

struct address address_of_self(int socket, int *port)
{
    union socket_address self = {.ipv6 = {0}};
    getsockname(socket, &self.any, &(socklen_t){sizeof self});
    *port = ntohs(self.any.sa_family == AF_INET ? self.ipv4.sin_port : self.ipv6.sin6_port);
    return address_of(&self.any);
}

bool address_parse(const char *text, struct address *address)
{
    union socket_address parsed = {.ipv6 = {0}};
    if (evutil_parse_sockaddr_port(text, &parsed.any, &(int){sizeof parsed}) != 0)
        return false;
    *address = address_of(&parsed.any);
    return true;
}

void address_text(const struct address *address, char text[INET6_ADDRSTRLEN])
{
    if (is_ipv4(address))
        inet_ntop(AF_INET, address->ip.s6_addr + IPV4_OFFSET, text, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, &address->ip, text, INET6_ADDRSTRLEN);
}

void address_add_with_port(struct buffer *out, const struct address *address, int port)
{
    char text[INET6_ADDRSTRLEN];
    address_text(address, text);
    buffer_format(out, is_ipv4(address) ? "%s:%d" : "[%s]:%d", text, port);
}

bool address_is_loopback(const struct address *address)
{
    return is_ipv4(address) ? address->ip.s6_addr[IPV4_OFFSET] == IN_LOOPBACKNET
                            : IN6_IS_ADDR_LOOPBACK(&address->ip);
}

bool address_is_unspecified(const struct address *address)
{
    return is_ipv4(address) ? address->ip.s6_addr32[3] == INADDR_ANY
                            : IN6_IS_ADDR_UNSPECIFIED(&address->ip);
}

struct address address_subscriber(const struct address *address)
{
    struct address subscriber = *address;
    if (!is_ipv4(address))
        memset(subscriber.ip.s6_addr + SUBSCRIBER_BYTES, 0, SUBSCRIBER_BYTES);
    return subscriber;
}

static bool network_parse(char *text, struct network *network)
{
    char *slash = strchr(text, '/');
    if (slash)
        *slash = '\0';
    bool good = address_parse(text, &network->address);
    int most = good && is_ipv4(&network->address) ? IPV4_BITS : IPV6_BITS;
    int64_t bits = most;
    if (slash) {
        *slash = '/';
        good = good && text_to_number(slash + 1, 0, most, &bits);
    }
    network->bits = (int)bits + IPV6_BITS - most;
    return good;
}

bool networks_parse(struct networks *networks, const char *text, struct buffer *fault)
{
    char *copy = memory_copy_text(text ? text : "");
    char *rest = copy;
    bool good = true;
    for (char *word; good && (word = strtok_r(rest, ", \t\n", &rest));) {
        networks->list = memory_resize(networks->list, networks->count + 1, sizeof *networks->list);
        good = network_parse(word, &networks->list[networks->count]);
        if (good)
            networks->count++;
        else
            buffer_format(fault, "\"%s\" is not an IP address or a network such as 10.0.0.0/8",
                          word);
    }
    free(copy);
    return good;
}

static bool network_contains(const struct network *network, const struct address *address)
{
    const uint8_t *ours = network->address.ip.s6_addr;
    const uint8_t *theirs = address->ip.s6_addr;
    size_t whole = (size_t)network->bits / 8;
    int spare = network->bits % 8;
    return memcmp(ours, theirs, whole) == 0 &&
           (!spare || !((ours[whole] ^ theirs[whole]) >> (8 - spare)));
}

bool networks_contain(const struct networks *networks, const struct address *address)
{
    for (size_t index = 0; index < networks->count; index++)
        if (network_contains(&networks->list[index], address))
            return true;
    return false;
}

void networks_free(struct networks *networks)
{
    free(networks->list);
    *networks = (struct networks){0};
}
