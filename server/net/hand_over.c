/* Carries plain connections across an exec. Each piece of state travels under its own name, so that
 * the new program may have more of them or fewer. */
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>

#include "common/memory.h"
#include "net/internal.h"

struct field {
    const char *name;
    size_t offset;
    size_t size; /* 0 for a buffer */
};

#define BYTES(member)                                                                              \
    {                                                                                              \
#member, offsetof(struct connection, member), 0                                            \
    }
#define VALUE(member)                                                                              \
    {                                                                                              \
#member, offsetof(struct connection, member), sizeof((struct connection *)NULL)->member    \
    }

static const struct field fields[] = {
    BYTES(input),
    BYTES(outbox.bytes),
    VALUE(paid_until),
    VALUE(has_spoken),
    VALUE(refused.kind),
    VALUE(refused.key),
    BYTES(refused.text),
    VALUE(speaks_telnet),
    VALUE(hides_input),
    VALUE(asked_for_echo),
    VALUE(asked_for_sga),
    VALUE(awaits_charset),
    VALUE(told_to_use_utf8),
    VALUE(telnet.stage),
    VALUE(telnet.verb),
    VALUE(telnet.option),
    VALUE(telnet.overflowed),
    BYTES(telnet.payload),
    BYTES(typing.line),
    VALUE(typing.keys),
    VALUE(typing.echo),
    VALUE(typing.stage),
    VALUE(typing.character),
    VALUE(typing.character_length),
    VALUE(typing.after_return),
    VALUE(typing.skipping),
    VALUE(identity.answers),
    VALUE(identity.is_rookery),
    VALUE(identity.is_windows_telnet),
    VALUE(terminal.width),
    VALUE(terminal.height),
    VALUE(terminal.named),
    VALUE(terminal.colour),
    VALUE(terminal.full_screen),
    VALUE(terminal.utf8),
    VALUE(terminal.screen_reader),
    VALUE(terminal.end_of_record),
    VALUE(terminal.gmcp),
    VALUE(terminal.refuses_echo),
};

static void put_hex(json_t *state, const char *name, const void *bytes, size_t length)
{
    if (!length)
        return;
    char *hex = memory_new(2 * length + 1, 1);
    json_object_set_new(state, name,
                        json_string(sodium_bin2hex(hex, 2 * length + 1, bytes, length)));
    free(hex);
}

static struct buffer get_hex(const json_t *state, const char *name)
{
    struct buffer bytes = {0};
    const json_t *hex = json_object_get(state, name);
    size_t digits = json_string_length(hex);
    if (digits) {
        buffer_reserve(&bytes, digits / 2);
        sodium_hex2bin((uint8_t *)bytes.data, digits / 2, json_string_value(hex), digits, NULL,
                       &bytes.length, NULL);
    }
    return bytes;
}

static json_t *describe(struct connection *connection)
{
    json_t *session = connection->phase == PHASE_OPENING
                          ? json_incref(connection->handed_over)
                          : connection->net->handlers.hand_over(connection->session);
    json_t *state = json_pack("{si so*}", "socket", connection->socket, "session", session);
    put_hex(state, "unsent", connection->plain.queue.data, connection->plain.queue.length);
    put_hex(state, "telnet.agreements", connection->telnet.agreements,
            sizeof connection->telnet.agreements);
    for (size_t index = 0; index < COUNT_OF(fields); index++) {
        const struct field *field = &fields[index];
        const void *value = (const char *)connection + field->offset;
        const struct buffer *buffer = value;
        if (!field->size)
            put_hex(state, field->name, buffer->data, buffer->length);
        else if (!sodium_is_zero(value, field->size))
            put_hex(state, field->name, value, field->size);
    }
    return state;
}

/* There is a row for each side, with a place for each option that the old program knew. */
static void restore_agreements(struct telnet *telnet, const json_t *state)
{
    struct buffer bytes = get_hex(state, "telnet.agreements");
    size_t row = bytes.length / COUNT_OF(telnet->agreements);
    size_t known = row < sizeof telnet->agreements[0] ? row : sizeof telnet->agreements[0];
    for (size_t side = 0; known && side < COUNT_OF(telnet->agreements); side++)
        memcpy(telnet->agreements[side], bytes.data + side * row, known);
    buffer_free(&bytes);
}

static void restore(struct net *net, const json_t *state)
{
    int socket = (int)json_integer_value(json_object_get(state, "socket"));
    evutil_make_socket_closeonexec(socket);
    struct address address = address_of_peer(socket);
    struct connection *connection = connection_new(net, socket, &address);
    connection->handed_over = json_incref(json_object_get(state, "session"));
    for (size_t index = 0; index < COUNT_OF(fields); index++) {
        const struct field *field = &fields[index];
        void *value = (char *)connection + field->offset;
        struct buffer bytes = get_hex(state, field->name);
        if (!field->size) {
            *(struct buffer *)value = bytes;
            continue;
        }
        if (bytes.length == field->size)
            memcpy(value, bytes.data, field->size);
        buffer_free(&bytes);
    }
    restore_agreements(&connection->telnet, state);
    plain_attach(connection);
    outbox_open(&connection->outbox);
    struct buffer unsent = get_hex(state, "unsent");
    if (unsent.length)
        plain_transport.send(connection, unsent.data, unsent.length);
    buffer_free(&unsent);
}

void hand_over_restore(struct net *net, const json_t *connections)
{
    size_t index;
    const json_t *state;
    json_array_foreach (connections, index, state)
        restore(net, state);
}

static bool can_pass(const struct connection *connection)
{
    return connection->transport == &plain_transport && connection->phase <= PHASE_SERVING &&
           !connection->broken;
}

json_t *net_hand_over(struct net *net)
{
    net_write_deferred(net);
    json_t *listeners = json_array();
    for (size_t index = 0; index < net->listener_count; index++) {
        const struct listener *listener = &net->listeners[index];
        fcntl(listener->socket, F_SETFD, 0);
        json_array_append_new(listeners, json_pack("[ii]", listener->service, listener->socket));
    }
    json_t *connections = json_array();
    struct connection *connection;
    LIST_FOREACH (connection, &net->connections, link) {
        if (can_pass(connection)) {
            fcntl(connection->socket, F_SETFD, 0);
            json_array_append_new(connections, describe(connection));
        } else if (!connection->broken) {
            connection->transport->flush(connection);
        }
    }
    return json_pack("{so so}", "listeners", listeners, "connections", connections);
}

void net_keep(struct net *net)
{
    for (size_t index = 0; index < net->listener_count; index++)
        evutil_make_socket_closeonexec(net->listeners[index].socket);
    struct connection *connection;
    LIST_FOREACH (connection, &net->connections, link)
        evutil_make_socket_closeonexec(connection->socket);
}
