/* IP addresses, and lists of networks. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

#include "common/buffer.h"

/* IPv4 is held in its IPv6-mapped form. */
struct address {
    struct in6_addr ip;
};

struct network {
    struct address address;
    int bits;
};

struct networks {
    struct network *list;
    size_t count;
};

/* A socket that is not IP gives the unspecified address. */
struct address address_of(const struct sockaddr *socket_address);
struct address address_of_peer(int socket);
/* This end of a socket. */
struct address address_of_self(int socket, int *port);
/* Takes "1.2.3.4", "::1" or "[::1]", with or without ":PORT" where that is unambiguous. */
bool address_parse(const char *text, struct address *address);
void address_text(const struct address *address, char text[INET6_ADDRSTRLEN]);
/* Adds "1.2.3.4:PORT" or "[::1]:PORT". */
void address_add_with_port(struct buffer *out, const struct address *address, int port);
bool address_is_loopback(const struct address *address);
bool address_is_unspecified(const struct address *address);
/* What counts as one client: an IPv4 address, or the /64 that an IPv6 subscriber is given. */
struct address address_subscriber(const struct address *address);

/* Reads addresses and ADDRESS/BITS, with commas or spaces between. `text` may be NULL. */
bool networks_parse(struct networks *networks, const char *text, struct buffer *fault);
bool networks_contain(const struct networks *networks, const struct address *address);
void networks_free(struct networks *networks);
