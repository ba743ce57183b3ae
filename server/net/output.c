/* Releases or drops what a turn wrote. */
#include "common/memory.h"
#include "net/internal.h"

/* Outboxes keep their memory between turns, up to an even share of a budget. */
enum { OUTBOX_BUDGET = 1024 * 1024, SMALLEST_OUTBOX_SHARE = 512 };

static void release(struct connection *connection, size_t share)
{
    struct buffer *bytes = &connection->outbox.bytes;
    if (connection->is_deferred) {
        TAILQ_REMOVE(&connection->net->deferred, connection, deferred_link);
        connection->net->deferred_count--;
        connection->is_deferred = false;
    }
    if (bytes->length && !connection->broken) {
        if (connection->outbox.unsent && backlog_is_excessive(connection)) {
            backlog_disconnect(connection);
        } else {
            backlog_note_release(connection, bytes->length);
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

static void defer(struct connection *connection)
{
    connection->put_off = connection->outbox.bytes.length;
    if (connection->is_deferred)
        return;
    TAILQ_INSERT_TAIL(&connection->net->deferred, connection, deferred_link);
    connection->net->deferred_count++;
    connection->is_deferred = true;
}

/* Listeners get as many writes as replies took, so that they keep up however busy the pass. */
void output_release(struct net *net, size_t least_listeners)
{
    if (!net->written && TAILQ_EMPTY(&net->deferred))
        return;
    size_t share = OUTBOX_BUDGET / net->players.total;
    if (share < SMALLEST_OUTBOX_SHARE)
        share = SMALLEST_OUTBOX_SHARE;
    size_t replies = 0;
    for (struct outbox *outbox = take_oldest_first(&net->written), *next; outbox; outbox = next) {
        struct connection *connection = CONTAINER_OF(outbox, struct connection, outbox);
        next = outbox->next;
        outbox->queued = false;
        if (connection->awaits_reply) {
            release(connection, share);
            replies++;
        } else {
            defer(connection);
        }
    }
    size_t listeners = replies > least_listeners ? replies : least_listeners;
    for (; listeners && !TAILQ_EMPTY(&net->deferred); listeners--)
        release(TAILQ_FIRST(&net->deferred), share);
    if (!TAILQ_EMPTY(&net->deferred))
        event_base_once(net->base, -1, EV_TIMEOUT, do_nothing, NULL, NULL);
}

void net_release(struct net *net)
{
    output_release(net, LISTENERS_PER_PASS);
}

void net_write_deferred(struct net *net)
{
    for (struct connection *next = TAILQ_FIRST(&net->deferred), *connection; (connection = next);) {
        next = TAILQ_NEXT(connection, deferred_link);
        if (!connection->outbox.queued)
            release(connection, SMALLEST_OUTBOX_SHARE);
    }
}

size_t net_passes_to_write_deferred(const struct net *net)
{
    return (net->deferred_count + LISTENERS_PER_PASS - 1) / LISTENERS_PER_PASS;
}

void net_discard(struct net *net)
{
    for (struct outbox *outbox = net->written; outbox; outbox = outbox->next)
        telnet_keep_negotiation(&outbox->bytes,
                                CONTAINER_OF(outbox, struct connection, outbox)->put_off);
}
