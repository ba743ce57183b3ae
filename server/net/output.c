/* Releases or drops what a turn wrote.
 *
 * A write costs far more than its bytes do, and most writes are to bystanders. Whoever has typed is
 * answered at once. Bystanders join the `ready` queue, of which each pass writes only a few, so
 * that no reply waits behind a crowd. Under load they first spend a moment in `gathering`, so that
 * one write carries all that happened meanwhile. */
#include "common/memory.h"
#include "common/monotonic.h"
#include "net/internal.h"

/* Outboxes keep their memory between turns, up to an even share of a budget. */
enum { OUTBOX_BUDGET = 2 * 1024 * 1024 };

/* The timer is set for the longer time, and then all who have waited at least the shorter are
 * written. The gap lets one wake-up serve many. */
enum { LEAST_GATHERING_MICROSECONDS = 94000, MOST_GATHERING_MICROSECONDS = 96000 };
enum { MOST_GATHERED_BYTES = 16 * 1024 };

/* Writes to bystanders beyond this rate are what is meant by load. */
static const struct bucket_rate prompt_write_rate = {.burst = 1000, .per_second = 1000};

/* With NULL, it only leaves its queue. */
static void move_to(struct connection *connection, struct write_queue *queue)
{
    if (connection->write_queue) {
        TAILQ_REMOVE(&connection->write_queue->connections, connection, write_link);
        connection->write_queue->count--;
    }
    connection->write_queue = queue;
    if (queue) {
        TAILQ_INSERT_TAIL(&queue->connections, connection, write_link);
        queue->count++;
    }
}

static void release(struct connection *connection, size_t share)
{
    struct buffer *bytes = &connection->outbox.bytes;
    move_to(connection, NULL);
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
    connection->awaits_reply = connection->outbox.is_urgent = false;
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

/* What is gathered must stay well short of the size at which the view starts to skip things. */
static bool may_gather(const struct connection *connection)
{
    size_t length = connection->outbox.bytes.length;
    return connection->phase == PHASE_SERVING && !connection->outbox.is_urgent &&
           length < MOST_GATHERED_BYTES && length < connection->net->share / 4;
}

static void defer(struct connection *connection, int64_t now)
{
    struct net *net = connection->net;
    connection->put_off = connection->outbox.bytes.length;
    if (connection->write_queue == &net->ready)
        return;
    if (!may_gather(connection)) {
        move_to(connection, &net->ready);
    } else if (!connection->write_queue) {
        move_to(connection, &net->gathering);
        connection->queued_at = now;
    }
}

static void end_gathering(struct net *net, int64_t now)
{
    for (struct connection *oldest; (oldest = TAILQ_FIRST(&net->gathering.connections));) {
        if (!bucket_take(&net->prompt_writes, prompt_write_rate, 1, now) &&
            now - oldest->queued_at < LEAST_GATHERING_MICROSECONDS)
            return;
        move_to(oldest, &net->ready);
    }
}

static void wake_for_next_write(struct net *net, int64_t now)
{
    const struct connection *oldest = TAILQ_FIRST(&net->gathering.connections);
    if (net->ready.count)
        evtimer_add(&net->next_write, &(struct timeval){0});
    else if (oldest)
        evtimer_add(
            &net->next_write,
            &(struct timeval){.tv_usec = oldest->queued_at + MOST_GATHERING_MICROSECONDS - now});
}

/* Listeners get as many writes as replies took, so that they keep up however busy the pass. */
void net_release(struct net *net)
{
    if (!net->written && !net->ready.count && !net->gathering.count)
        return;
    size_t share = OUTBOX_BUDGET / net->players.total;
    int64_t now = monotonic_microseconds();
    size_t replies = 0;
    for (struct outbox *outbox = take_oldest_first(&net->written), *next; outbox; outbox = next) {
        struct connection *connection = CONTAINER_OF(outbox, struct connection, outbox);
        next = outbox->next;
        outbox->queued = false;
        if (connection->awaits_reply) {
            release(connection, share);
            replies++;
        } else {
            defer(connection, now);
        }
    }
    end_gathering(net, now);
    size_t listeners = replies > LISTENERS_PER_PASS ? replies : LISTENERS_PER_PASS;
    for (; listeners && net->ready.count; listeners--)
        release(TAILQ_FIRST(&net->ready.connections), share);
    wake_for_next_write(net, now);
}

/* An outbox that the turn in hand has added to must wait for that turn. */
static void write_queued(struct write_queue *queue)
{
    for (struct connection *next = TAILQ_FIRST(&queue->connections), *connection;
         (connection = next);) {
        next = TAILQ_NEXT(connection, write_link);
        if (!connection->outbox.queued)
            release(connection, 0);
    }
}

void net_write_deferred(struct net *net)
{
    write_queued(&net->ready);
    write_queued(&net->gathering);
}

size_t net_passes_to_write_deferred(const struct net *net)
{
    return (net->ready.count + LISTENERS_PER_PASS - 1) / LISTENERS_PER_PASS;
}

void net_discard(struct net *net)
{
    for (struct outbox *outbox = net->written; outbox; outbox = outbox->next)
        telnet_keep_negotiation(&outbox->bytes,
                                CONTAINER_OF(outbox, struct connection, outbox)->put_off);
}

void output_open(struct net *net)
{
    TAILQ_INIT(&net->ready.connections);
    TAILQ_INIT(&net->gathering.connections);
    evtimer_assign(&net->next_write, net->base, do_nothing, NULL);
}

void output_close(struct net *net)
{
    net_discard(net);
    net_release(net);
    net_write_deferred(net);
    evtimer_del(&net->next_write);
}
