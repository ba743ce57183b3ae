/* The certificate, and the transport for the encrypted telnet port. */
#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include "net/stream.h"

static bool explain(struct buffer *fault, const char *what, const char *path)
{
    unsigned long error = ERR_get_error();
    const char *reason =
        ERR_SYSTEM_ERROR(error) ? strerror(ERR_GET_REASON(error)) : ERR_reason_error_string(error);
    if (ERR_GET_LIB(error) == ERR_LIB_X509 ||
        ERR_GET_REASON(error) == SSL_R_NO_CERTIFICATE_ASSIGNED)
        reason = "it does not belong to the certificate";
    else if (!ERR_SYSTEM_ERROR(error) && ERR_GET_LIB(error) != ERR_LIB_SSL)
        reason = "it must be in PEM form, with no passphrase";
    buffer_format(fault, "cannot use %s as the TLS %s: %s", path, what, reason);
    ERR_clear_error();
    return false;
}

static bool load_files(SSL_CTX *context, const struct net *net, struct buffer *fault)
{
    /* Without a passphrase to try, OpenSSL would stop the loop to ask for one. */
    SSL_CTX_set_default_passwd_cb_userdata(context, "");
    ERR_clear_error();
    if (SSL_CTX_use_certificate_chain_file(context, net->certificate_path) != 1)
        return explain(fault, "certificate", net->certificate_path);
    if (SSL_CTX_use_PrivateKey_file(context, net->key_path, SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(context) != 1)
        return explain(fault, "key", net->key_path);
    return true;
}

bool net_reload_certificate(struct net *net, struct buffer *fault)
{
    if (!net->certificate_path)
        return true;
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    if (!context)
        return explain(fault, "certificate", net->certificate_path);
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_IGNORE_UNEXPECTED_EOF | SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    if (!load_files(context, net, fault)) {
        SSL_CTX_free(context);
        return false;
    }
    tls_free(net); /* connections that use the old one hold their own references */
    net->tls = context;
    return true;
}

void tls_free(struct net *net)
{
    SSL_CTX_free(net->tls);
}

struct bufferevent *tls_new_stream(struct net *net, int socket)
{
    struct bufferevent *events = bufferevent_openssl_socket_new(
        net->base, socket, SSL_new(net->tls), BUFFEREVENT_SSL_ACCEPTING, BEV_OPT_CLOSE_ON_FREE);
    if (!events)
        abort(); /* out of memory; given NULL, evhttp would go on without encryption */
    return events;
}

static void on_read(struct bufferevent *events, void *argument)
{
    struct evbuffer *input = bufferevent_get_input(events);
    size_t length = evbuffer_get_length(input);
    if (length)
        input_receive(argument, (const char *)evbuffer_pullup(input, -1), length);
    evbuffer_drain(input, length);
}

static void finish(struct connection *connection)
{
    SSL_shutdown(bufferevent_openssl_get_ssl(connection->stream.events));
    ERR_clear_error();
    shutdown(connection->socket, SHUT_WR);
}

static void free_stream(struct connection *connection)
{
    bufferevent_free(connection->stream.events);
}

void tls_attach(struct connection *connection)
{
    static const struct transport transport = {stream_send, stream_set_reading, stream_flush,
                                               finish, free_stream};
    stream_attach(connection, &transport, tls_new_stream(connection->net, connection->socket),
                  on_read, stream_on_event);
}
