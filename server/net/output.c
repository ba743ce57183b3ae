/* Releases or drops what a turn wrote. */
#include "common/log.h"
#include "common/memory.h"
#include "net/internal.h"

/* Outboxes keep their memory between turns, up to an even share of a budget. */
enum { OUTBOX_BUDGET = 1024 * 1024, SMALLEST_OUTBOX_SHARE = 512 };

void output_progress(struct connection *connection, size_t unsent)
{
    connection->unsent = unsent;
    if (connection->awaits_reader && unsent < SLOW_READER_BYTES) {
        connection->awaits_reader = false;
        if (connection->phase == PHASE_SERVING)
            connection_wake(connection, 0);
    }
    if (connection->phase == PHASE_FAREWELL)
        connection_settle(connection);
}

/* Whole turns are dropped, so no frame is cut. Play cannot go on after such a gap. */
static void give_up_on_reader(struct connection *connection)
{
    static const char notice[] = "\r\nYou fell too far behind, so the server is hanging up.\r\n";
    if (connection->phase != PHASE_SERVING)
        return;
    log_line("%s stopped reading and is disconnected", connection_address(connection));
    connection->net->stalled++;
    connection_close(connection);
    connection->transport->send(connection, notice, sizeof notice - 1);
}

static void release(struct connection *connection, size_t share)
{
    struct buffer *bytes = &connection->outbox.bytes;
    if (bytes->length && !connection->broken) {
        if (connection->unsent > STALLED_READER_BYTES)
            give_up_on_reader(connection);
        else
            connection->transport->send(connection, bytes->data, bytes->length);
    }
    buffer_clear(bytes);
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

void net_release(struct net *net)
{
    if (!net->written)
        return;
    size_t share = OUTBOX_BUDGET / net->players.total;
    if (share < SMALLEST_OUTBOX_SHARE)
        share = SMALLEST_OUTBOX_SHARE;
    for (struct outbox *outbox = take_oldest_first(&net->written); outbox; outbox = outbox->next) {
        outbox->queued = false;
        release(CONTAINER_OF(outbox, struct connection, outbox), share);
    }
}

void net_discard(struct net *net)
{
    for (struct outbox *outbox = net->written; outbox; outbox = outbox->next)
        telnet_keep_negotiation(&outbox->bytes);
}
