/* The figures are those of docs/limits.md, so they are written out. */
#include "common/memory.h"
#include "net/internal.h"
#include "tests/unit/net/rig.h"
#include "tests/unit/unit.h"

enum { KB = 1024 };

/* The others are only counted, since thousands of sockets might pass the open-file limit. */
static void set_crowd(struct rig *rig, size_t connections)
{
    struct census *players = &rig->net->players;
    while (players->total < connections)
        census_add(players, &rig->connection->address);
    while (players->total > connections)
        census_remove(players, &rig->connection->address);
    backlog_update_share(rig->net);
}

/* The kernel takes the first bytes, and those do not count. */
static void leave_unread(struct rig *rig, size_t bytes)
{
    struct outbox *outbox = connection_outbox(rig->connection);
    while (outbox->unsent < bytes) {
        buffer_format(outbox_open(outbox), "%*s", (int)(bytes - outbox->unsent), "");
        outbox_hurry(outbox);
        rig_settle(rig);
    }
    assert_int_equal(outbox->unsent, bytes);
}

/* Either way, the line must be served once the client has read everything. */
static bool input_waits(struct rig *rig, size_t unread)
{
    leave_unread(rig, unread);
    rig->offers = 0;
    rig_send(rig, "one\n");
    rig_settle(rig);
    bool waits = !rig->offers;
    while (connection_outbox(rig->connection)->unsent) {
        rig_read(rig);
        rig_settle(rig);
    }
    assert_int_equal(rig->offers, 1);
    return waits;
}

static void input_waits_from_32_kb_or_half_a_share(void **state)
{
    static const struct {
        int connections, limit;
    } crowds[] = {{1, 32 * KB}, {1024, 32 * KB}, {2048, 16 * KB}, {32768, KB}};
    struct rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        set_crowd(rig, crowds[i].connections);
        assert_false(input_waits(rig, crowds[i].limit - 1));
        assert_true(input_waits(rig, crowds[i].limit));
    }
    set_crowd(rig, 1);
}

static void assert_skipping_begins_at(struct rig *rig, size_t unread, size_t line_length)
{
    leave_unread(rig, unread - 1);
    assert_false(outbox_is_full(connection_outbox(rig->connection), line_length));
    leave_unread(rig, unread);
    assert_true(outbox_is_full(connection_outbox(rig->connection), line_length));
}

/* The shares grow from one crowd to the next, so the same unread output serves them all. */
static void long_lines_are_skipped_from_half_a_share_and_the_rest_from_a_whole_one(void **state)
{
    static const struct {
        int connections, share;
    } crowds[] = {{4096, 16 * KB}, {1024, 64 * KB}, {64, 512 * KB}};
    struct rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        set_crowd(rig, crowds[i].connections);
        assert_skipping_begins_at(rig, crowds[i].share / 2, 513);
        assert_skipping_begins_at(rig, crowds[i].share, 512);
    }
    set_crowd(rig, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIGGED(input_waits_from_32_kb_or_half_a_share),
        RIGGED(long_lines_are_skipped_from_half_a_share_and_the_rest_from_a_whole_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
