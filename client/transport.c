#include "client/transport.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>
#include <unistd.h>

/* A link that dies in silence is noticed within about a minute. */
enum { QUIET_SECONDS = 30, PROBE_SECONDS = 10, UNANSWERED_MILLISECONDS = 60000 };

static enum transport_result lose(struct transport *transport, const char *cause)
{
    buffer_clear(&transport->fault);
    buffer_add_text(&transport->fault, cause);
    return TRANSPORT_LOST;
}

static const char *tls_cause(void)
{
    unsigned long error = ERR_peek_error();
    if (ERR_SYSTEM_ERROR(error))
        return strerror(ERR_GET_REASON(error));
    const char *reason = ERR_reason_error_string(error);
    return reason ? reason : "the server closed the connection";
}

static bool load_trust(struct transport *transport, const char *authorities)
{
    SSL_CTX *trust = transport->trust = SSL_CTX_new(TLS_client_method());
    if (!trust || !(authorities ? SSL_CTX_load_verify_file(trust, authorities)
                                : SSL_CTX_set_default_verify_paths(trust))) {
        buffer_format(&transport->fault, "cannot load certificates from %s: %s",
                      authorities ? authorities : "the system", tls_cause());
        return false;
    }
    /* The file may hold just the host's own certificate, without the authority that issued it. */
    if (authorities)
        X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(trust), X509_V_FLAG_PARTIAL_CHAIN);
    SSL_CTX_set_verify(trust, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_min_proto_version(trust, TLS1_2_VERSION);
    SSL_CTX_set_options(trust, SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_CTX_set_mode(trust, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    return true;
}

bool transport_prepare(struct transport *transport, const struct link_target *target)
{
    transport->host = target->host;
    if (target->tls && !load_trust(transport, target->tls_ca))
        return false;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int error = getaddrinfo(target->host, target->port, &hints, &transport->addresses);
    if (error)
        buffer_format(&transport->fault, "no such file, and the host cannot be found: %s",
                      gai_strerror(error));
    return !error;
}

void transport_adopt(struct transport *transport, int socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
    transport->socket = socket;
}

static void set_option(int socket, int level, int option, int value)
{
    setsockopt(socket, level, option, &value, sizeof value);
}

static int open_socket(const struct addrinfo *address)
{
    int opened = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (opened < 0)
        return -1;
    set_option(opened, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(opened, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(opened, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_SECONDS);
    set_option(opened, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_SECONDS);
    set_option(opened, IPPROTO_TCP, TCP_USER_TIMEOUT, UNANSWERED_MILLISECONDS);
    return opened;
}

static bool start_tls(struct transport *transport)
{
    SSL *tls = transport->tls = SSL_new(transport->trust);
    if (!tls || !SSL_set_fd(tls, transport->socket))
        return false;
    /* An address is checked against the certificate's addresses, and is never sent as a name. */
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), transport->host))
        return true;
    SSL_set_hostflags(tls, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return SSL_set1_host(tls, transport->host) && SSL_set_tlsext_host_name(tls, transport->host);
}

static enum transport_result tls_result(struct transport *transport, int result)
{
    int error = SSL_get_error(transport->tls, result);
    transport->wanted = error == SSL_ERROR_WANT_WRITE ? POLLOUT : 0;
    if (error == SSL_ERROR_NONE)
        return TRANSPORT_DONE;
    if (error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE)
        return TRANSPORT_WAITING;
    return lose(transport, tls_cause());
}

static enum transport_result shake_hands(struct transport *transport)
{
    ERR_clear_error();
    enum transport_result result = tls_result(transport, SSL_connect(transport->tls));
    if (result != TRANSPORT_LOST)
        return result;
    long verdict = SSL_get_verify_result(transport->tls);
    if (verdict == X509_V_OK) {
        buffer_add_text(&transport->fault, " (is this the server's TLS port?)");
        return TRANSPORT_LOST;
    }
    lose(transport, "its certificate is not trusted: ");
    buffer_add_text(&transport->fault, X509_verify_cert_error_string(verdict));
    return TRANSPORT_UNTRUSTED;
}

static enum transport_result try_address(struct transport *transport)
{
    if (transport->tls)
        return shake_hands(transport);
    const struct addrinfo *address = transport->trying;
    if (transport->socket < 0 && (transport->socket = open_socket(address)) < 0)
        return lose(transport, strerror(errno));
    /* Asked again, connect() tells how the attempt is going. */
    if (connect(transport->socket, address->ai_addr, address->ai_addrlen) && errno != EISCONN) {
        transport->wanted = POLLOUT;
        return errno == EINPROGRESS || errno == EALREADY ? TRANSPORT_WAITING
                                                         : lose(transport, strerror(errno));
    }
    transport->wanted = 0;
    if (!transport->trust)
        return TRANSPORT_DONE;
    return start_tls(transport) ? shake_hands(transport) : lose(transport, tls_cause());
}

static bool next_address(struct transport *transport)
{
    /* A server that was reached would only fail the same way at its other addresses. */
    const struct addrinfo *next = transport->tls ? NULL : transport->trying->ai_next;
    transport_close(transport);
    transport->trying = next;
    return next;
}

enum transport_result transport_connect(struct transport *transport)
{
    if (!transport->trying)
        transport->trying = transport->addresses;
    enum transport_result result;
    do
        result = try_address(transport);
    while (result == TRANSPORT_LOST && next_address(transport));
    return result;
}

enum transport_result transport_time_out(struct transport *transport)
{
    return next_address(transport) ? transport_connect(transport)
                                   : lose(transport, strerror(ETIMEDOUT));
}

enum transport_result transport_read(struct transport *transport, char *bytes, size_t *length)
{
    if (transport->tls) {
        ERR_clear_error();
        return tls_result(transport, SSL_read_ex(transport->tls, bytes, *length, length));
    }
    ssize_t got = recv(transport->socket, bytes, *length, 0);
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return TRANSPORT_WAITING;
    if (got <= 0)
        return lose(transport, got ? strerror(errno) : "the server closed the connection");
    *length = (size_t)got;
    return TRANSPORT_DONE;
}

void transport_write(struct transport *transport, struct buffer *pending)
{
    if (!pending->length || transport->socket < 0)
        return;
    size_t sent = 0;
    if (transport->tls) {
        ERR_clear_error();
        SSL_write_ex(transport->tls, pending->data, pending->length, &sent);
    } else {
        ssize_t result = send(transport->socket, pending->data, pending->length, MSG_NOSIGNAL);
        sent = result > 0 ? (size_t)result : 0;
    }
    buffer_drop_front(pending, sent);
}

void transport_close(struct transport *transport)
{
    if (transport->tls && SSL_is_init_finished(transport->tls))
        SSL_shutdown(transport->tls);
    SSL_free(transport->tls);
    if (transport->socket >= 0)
        close(transport->socket);
    transport->tls = NULL;
    transport->socket = -1;
    transport->trying = NULL;
    transport->wanted = 0;
}

void transport_free(struct transport *transport)
{
    transport_close(transport);
    SSL_CTX_free(transport->trust);
    if (transport->addresses)
        freeaddrinfo(transport->addresses);
    buffer_free(&transport->fault);
}
