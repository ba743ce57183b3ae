/* A stream of bytes to a server, plain or encrypted, that never blocks. */
#pragma once

#include <netdb.h>
#include <openssl/ssl.h>

#include "client/link.h"
#include "common/buffer.h"

enum transport_result {
    TRANSPORT_DONE,
    TRANSPORT_WAITING,
    TRANSPORT_LOST,      /* worth another try */
    TRANSPORT_UNTRUSTED, /* the certificate was refused */
};

struct transport {
    int socket;   /* -1 when closed */
    short wanted; /* what an unfinished connection or TLS record waits for in poll() */
    struct buffer fault;

    const char *host;
    struct addrinfo *addresses; /* looked up once, because a look-up blocks */
    const struct addrinfo *trying;
    SSL_CTX *trust;
    SSL *tls;
};

/* Looks up the host and loads the authorities. */
bool transport_prepare(struct transport *transport, const struct link_target *target);
/* Uses a socket that is connected already. */
void transport_adopt(struct transport *transport, int socket);
/* Starts or continues connecting, to each address in turn. */
enum transport_result transport_connect(struct transport *transport);
/* Gives up on an address that is taking too long, and goes on to the next. */
enum transport_result transport_time_out(struct transport *transport);
/* `*length` is the room in `bytes`, and then how much was read. */
enum transport_result transport_read(struct transport *transport, char *bytes, size_t *length);
/* Sends what it can, and drops that from `pending`. A failure shows in the next read. */
void transport_write(struct transport *transport, struct buffer *pending);
void transport_close(struct transport *transport);
void transport_free(struct transport *transport);
