/* Output that a client has not taken yet.
 *
 * Each connection has an even share of one budget. While a client is past its share, the view skips
 * what other players say and do, so nobody can fill a listener's queue. A client that is missing
 * things in this way is disconnected only if it then reads nothing at all for a minute. */
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

#include "common/log.h"
#include "net/internal.h"

enum { CHECKS_BEFORE_STALLED = 12, KERNEL_LIMIT_EVERY_BYTES = 16 * 1024 };

void backlog_update_share(struct net *net)
{
    net->share = LARGEST_BACKLOG_SHARE;
    if (net->players.total > BACKLOG_BUDGET / LARGEST_BACKLOG_SHARE)
        net->share = BACKLOG_BUDGET / net->players.total;
}

/* Left alone, the kernel would queue megabytes for every client that does not read. It gets a
 * budget of the same size, shared in the same way, and brought up to date now and then. */
void backlog_note_release(struct connection *connection, size_t length)
{
    size_t before = connection->released;
    connection->released += length;
    if (before / KERNEL_LIMIT_EVERY_BYTES == connection->released / KERNEL_LIMIT_EVERY_BYTES)
        return;
    int share = (int)(BACKLOG_BUDGET / connection->net->players.total);
    setsockopt(connection->socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &share, sizeof share);
}

bool backlog_holds_input(const struct connection *connection, size_t bytes)
{
    return bytes >= SLOW_READER_BYTES || bytes >= connection->net->share / 2;
}

bool backlog_is_excessive(const struct connection *connection)
{
    const struct net *net = connection->net;
    if (net->unsent > 2 * (size_t)BACKLOG_BUDGET)
        return connection->outbox.unsent > 4 * net->share;
    return connection->outbox.unsent > LARGEST_BACKLOG;
}

/* Whole turns are dropped, so no frame is cut. Play cannot go on after such a gap. */
void backlog_disconnect(struct connection *connection)
{
    static const char notice[] = "\r\nYou fell too far behind, so the server is hanging up.\r\n";
    if (connection->phase != PHASE_SERVING)
        return;
    log_line("%s stopped reading and is disconnected", connection_address(connection));
    connection->net->stalled++;
    connection_close(connection);
    connection->transport->send(connection, notice, sizeof notice - 1);
}

/* The kernel asks for more only when a third of its own queue has gone, which takes minutes on a
 * slow link. So its queue is counted too. */
static bool has_read_since_last_check(struct connection *connection)
{
    int in_kernel = 0;
    ioctl(connection->socket, SIOCOUTQ, &in_kernel);
    size_t taken = connection->released - connection->outbox.unsent - (size_t)in_kernel;
    bool has_read = taken != connection->taken_at_last_check;
    connection->taken_at_last_check = taken;
    return has_read;
}

static void schedule_check(struct net *net)
{
    if (net->check_is_due)
        return;
    net->check_is_due = true;
    int64_t wait = net->stall_microseconds / CHECKS_BEFORE_STALLED;
    event_add(&net->stall_check, &(struct timeval){wait / 1000000, wait % 1000000});
}

static void check_for_stalls(evutil_socket_t socket, short what, void *argument)
{
    (void)socket, (void)what;
    struct net *net = argument;
    struct connection *connection;
    net->check_is_due = false;
    LIST_FOREACH (connection, &net->connections, link) {
        if (!connection->outbox.unsent || !connection->outbox.skipped ||
            has_read_since_last_check(connection))
            connection->stalled_checks = 0;
        else if (++connection->stalled_checks >= CHECKS_BEFORE_STALLED)
            backlog_disconnect(connection);
    }
    if (net->unsent)
        schedule_check(net);
}

void backlog_open(struct net *net, int stall_milliseconds)
{
    net->stall_microseconds = STALLED_READER_SECONDS * INT64_C(1000000);
    if (stall_milliseconds)
        net->stall_microseconds = stall_milliseconds * INT64_C(1000);
    evtimer_assign(&net->stall_check, net->base, check_for_stalls, net);
    backlog_update_share(net);
}

void backlog_close(struct net *net)
{
    evtimer_del(&net->stall_check);
}

void backlog_set(struct connection *connection, size_t unsent)
{
    struct net *net = connection->net;
    net->unsent = net->unsent - connection->outbox.unsent + unsent;
    connection->outbox.unsent = unsent;
    if (unsent)
        schedule_check(net);
    if (connection->phase == PHASE_FAREWELL) {
        connection_settle(connection);
        return;
    }
    bool may_go_on = connection->awaits_reader && !backlog_holds_input(connection, unsent);
    if (may_go_on)
        connection->awaits_reader = false;
    if (connection->phase == PHASE_SERVING && (may_go_on || backlog_has_cleared(connection)))
        connection_wake(connection, 0);
}
