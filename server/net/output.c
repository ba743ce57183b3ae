/* Releases or drops what a turn wrote. */
#include "common/memory.h"
#include "net/internal.h"

/* Outboxes keep their memory between turns, up to an even share of a budget. */
enum { OUTBOX_BUDGET = 1024 * 1024, SMALLEST_OUTBOX_SHARE = 512 };

static void release(struct connection *connection, size_t share)
{
    struct buffer *bytes = &connection->outbox.bytes;
    if (bytes->length && !connection->broken) {
        if (connection->outbox.unsent && backlog_is_excessive(connection)) {
            backlog_disconnect(connection);
        } else {
            connection->released += bytes->length;
            connection->transport->send(connection, bytes->data, bytes->length);
        }
    }
    connection->outbox.share = connection->net->share;
    if (backlog_has_cleared(connection) && connection->phase == PHASE_SERVING)
        connection_wake(connection, 0);
    buffer_clear(bytes);
    connection->put_off = 0;
    connection->awaits_reply = false;
    if (bytes->capacity > share)
        buffer_free(bytes);
    if (connection->phase == PHASE_FAREWELL)
        connection_settle(connection);
}

/* The list grows at its head, but those who were served first have waited longest. */
static struct outbox *take_oldest_first(struct outbox **list)
{
    struct outbox *oldest = NULL;
    while (*list) {
        struct outbox *outbox = *list;
        *list = outbox->next;
        outbox->next = oldest;
        oldest = outbox;
    }
    return oldest;
}

static void do_nothing(evutil_socket_t socket, short what, void *argument)
{
    (void)socket, (void)what, (void)argument;
}

void output_release(struct net *net, size_t most_listeners)
{
    if (!net->written)
        return;
    size_t share = OUTBOX_BUDGET / net->players.total;
    if (share < SMALLEST_OUTBOX_SHARE)
        share = SMALLEST_OUTBOX_SHARE;
    size_t listeners = 0;
    for (struct outbox *outbox = take_oldest_first(&net->written), *next; outbox; outbox = next) {
        struct connection *connection = CONTAINER_OF(outbox, struct connection, outbox);
        next = outbox->next;
        outbox->queued = false;
        if (connection->awaits_reply || listeners++ < most_listeners)
            release(connection, share);
        else
            connection->put_off = outbox_open(outbox)->length;
    }
    if (net->written)
        event_base_once(net->base, -1, EV_TIMEOUT, do_nothing, NULL, NULL);
}

void net_release(struct net *net)
{
    output_release(net, MOST_LISTENERS_PER_PASS);
}

size_t net_passes_to_reach_all(const struct net *net)
{
    return net->players.total / MOST_LISTENERS_PER_PASS + 1;
}

void net_discard(struct net *net)
{
    for (struct outbox *outbox = net->written; outbox; outbox = outbox->next)
        telnet_keep_negotiation(&outbox->bytes,
                                CONTAINER_OF(outbox, struct connection, outbox)->put_off);
}
