#include <sys/socket.h>

#include "net/bounds.h"
#include "tests/unit/net/rig.h"
#include "tests/unit/unit.h"

#define WILL_ECHO "\xff\xfb\1"
#define WONT_ECHO "\xff\xfc\1"
#define DO_ECHO "\xff\xfd\1"
#define DONT_ECHO "\xff\xfe\1"
#define KEYS_ON WILL_ECHO "\xff\xfb\3"
#define KEYS_OFF WONT_ECHO "\xff\xfc\3"
#define SE "\xff\xf0"
#define XTERM "\xff\xfa\x18\0XTERM" SE

static void send_many(struct rig *rig, const char *line, int count)
{
    struct buffer script = {0};
    while (count--)
        buffer_add_text(&script, line);
    rig_send(rig, buffer_text(&script));
    buffer_free(&script);
}

static void output_waits_for_the_release(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, "one\n");
    rig_pass(rig);
    assert_int_equal(rig->offers, 1);
    rig_expect(rig, "");
    net_release(rig->net);
    rig_expect(rig, "[one]");
}

static void a_lost_turn_keeps_its_negotiation(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, "one\nhide\ntwo\n");
    rig_pass(rig);
    net_discard(rig->net);
    rig_expect(rig, WILL_ECHO);
}

static void refused_input_waits_in_order_past_the_end_of_input(void **state)
{
    struct rig *rig = *state;
    rig->busy = true;
    rig_send(rig, "\xff\xfa\311Core.Ping" SE "one\ntwo");
    shutdown(rig->client, SHUT_WR);
    rig_settle(rig);
    assert_int_equal(rig->offers, 1);
    assert_int_equal(rig->closings, 0);
    rig->busy = false;
    connection_resume(rig->connection);
    rig_run_until_hung_up(rig);
    rig_expect(rig, "[Core.Ping][one][two]");
}

static void nothing_is_served_after_a_close(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, "quit\nmore\n");
    rig_run_until_hung_up(rig);
    rig_expect(rig, "[quit]");
}

static void input_is_read_in_the_mode_of_its_turn(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, "keys\r\n\033[Aqlook\r\nkeys\n\033");
    rig_expect(rig, "[keys]" KEYS_ON "[up]" KEYS_OFF "[key][look][keys]" KEYS_ON "[escape]");
}

static void refusing_key_mode_is_reported(void **state)
{
    struct rig *rig = *state;
    send(rig->client, XTERM XTERM, 2 * (sizeof XTERM - 1), 0);
    rig_send(rig, "keys\n");
    rig_settle(rig);
    assert_true(connection_terminal(rig->connection)->full_screen);
    assert_int_equal(rig->terminal_changes, 1);
    rig_send(rig, DONT_ECHO);
    rig_settle(rig);
    assert_false(connection_terminal(rig->connection)->full_screen);
    assert_int_equal(rig->terminal_changes, 2);
}

static void a_client_that_asks_for_echo_keeps_it_after_a_password(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, DO_ECHO "hide\rshow\rx");
    rig_expect(rig, WILL_ECHO "hide\r\n[hide][show]x");
}

static void one_pass_serves_only_so_many(void **state)
{
    struct rig *rig = *state;
    send_many(rig, "n\n", 100);
    rig_pass(rig);
    assert_int_equal(rig->offers, MOST_INPUTS_PER_PASS);
    rig_settle(rig);
    assert_int_equal(rig->offers, 100);
}

static void the_excess_over_the_burst_waits(void **state)
{
    struct rig *rig = *state;
    send_many(rig, "n\n", 100);
    rig_settle(rig);
    assert_in_range(rig->offers, BURST_SECONDS, MOST_INPUTS_PER_PASS);
}

static void a_slow_reader_is_slowed_and_loses_nothing(void **state)
{
    struct rig *rig = *state;
    send_many(rig, "big\n", 200);
    shutdown(rig->client, SHUT_WR);
    rig_settle(rig);
    assert_in_range(rig->offers, 1, 20);
    rig_run_until_hung_up(rig);
    assert_int_equal(rig->received.length, 200 * BIG_REPLY);
}

static void a_stalled_reader_is_dropped_between_frames(void **state)
{
    struct rig *rig = *state;
    for (int turn = 0; turn < 1000 && !rig->closings; turn++) {
        buffer_format(outbox_open(connection_outbox(rig->connection)), "%*s", BIG_REPLY, ".");
        rig_settle(rig);
    }
    rig_run_until_hung_up(rig);
    const char *notice = strstr(buffer_text(&rig->received), "\r\nYou fell too far behind");
    assert_non_null(notice);
    assert_int_equal((notice - rig->received.data) % BIG_REPLY, 0);
    assert_in_range(rig->received.length, LARGEST_BACKLOG, 2 * LARGEST_BACKLOG);
}

/* As the view does with what other players say. */
static void fill_and_skip(struct rig *rig)
{
    struct outbox *outbox = connection_outbox(rig->connection);
    while (!outbox_is_full(outbox, 0))
        buffer_format(outbox_open(outbox), "%*s", BIG_REPLY, ".");
    outbox->skipped = true;
    rig_settle(rig);
}

static void a_client_that_misses_things_is_dropped_if_it_reads_nothing(void **state)
{
    struct rig *rig = *state;
    fill_and_skip(rig);
    while (!rig->closings) {
        event_base_loop(rig->base, EVLOOP_ONCE);
        net_release(rig->net);
    }
    rig_run_until_hung_up(rig);
    assert_contains(buffer_text(&rig->received), "You fell too far behind");
}

/* Each wait ends with a check for stalls at the latest, and there are many times enough. */
static void a_client_that_reads_slowly_is_kept_and_catches_up(void **state)
{
    struct rig *rig = *state;
    for (int check = 0; check < 40; check++) {
        fill_and_skip(rig);
        event_base_loop(rig->base, EVLOOP_ONCE);
        rig_read(rig);
    }
    assert_int_equal(rig->catchings_up, 0);
    while (!rig->catchings_up && !rig->closings) {
        rig_read(rig);
        rig_settle(rig);
    }
    assert_int_equal(rig->closings, 0);
}

static void a_line_that_yields_is_offered_again_in_order(void **state)
{
    struct rig *rig = *state;
    rig->yields = 3;
    rig_send(rig, "one\ntwo\n");
    rig_pass(rig);
    assert_int_equal(rig->yields, 2);
    rig_expect(rig, "[one][two]");
}

static void a_restart_loses_no_byte_wherever_it_falls(void **state)
{
    struct rig *rig = *state;
    rig_send(rig, "\xff\xfd\xc9hide\n" DO_ECHO);
    rig_expect(rig, "[hide]" WILL_ECHO);
    for (const char *byte = "ż\033[1mx\xff\xfa\311Core.Ping" SE "\r\nshow\n"; *byte; byte++) {
        rig_send(rig, (char[]){*byte, '\0'});
        rig_settle(rig);
        rig_restart(rig);
    }
    rig_expect(rig, "[Core.Ping][żx][show]" WONT_ECHO);
    assert_true(connection_terminal(rig->connection)->gmcp);
}

static void a_restart_keeps_both_queues(void **state)
{
    struct rig *rig = *state;
    send_many(rig, "big\n", 3);
    rig_settle(rig);
    rig->busy = true;
    send_many(rig, "big\n", 17);
    rig_settle(rig);
    rig->busy = false;
    rig_restart(rig);
    shutdown(rig->client, SHUT_WR);
    rig_run_until_hung_up(rig);
    assert_int_equal(rig->received.length, 20 * BIG_REPLY);
}

/* Adds to a bystander's output, a turn at a time, until a byte is held back. */
static void load_until_gathered(struct rig *rig)
{
    int turns = 0;
    do {
        buffer_clear(&rig->received);
        buffer_add_char(outbox_open(connection_outbox(rig->connection)), '.');
        net_release(rig->net);
        rig_read(rig);
    } while (rig->received.length && turns++ < 1000000);
    assert_int_equal(rig->received.length, 0);
}

static void under_load_a_bystander_waits_but_a_reply_or_a_frame_does_not(void **state)
{
    struct rig *rig = *state;
    load_until_gathered(rig);
    rig_expect(rig, ".");

    load_until_gathered(rig);
    rig_send(rig, "one\n");
    rig_pass(rig);
    net_release(rig->net);
    rig_read(rig);
    assert_string_equal(buffer_text(&rig->received), ".[one]");

    load_until_gathered(rig);
    buffer_add_text(outbox_open(connection_outbox(rig->connection)), "frame");
    outbox_hurry(connection_outbox(rig->connection));
    net_release(rig->net);
    rig_read(rig);
    assert_string_equal(buffer_text(&rig->received), ".frame");
}

int main(void)
{
    int slowest_rate = 1;
    const struct CMUnitTest tests[] = {
        RIGGED(output_waits_for_the_release),
        RIGGED(a_lost_turn_keeps_its_negotiation),
        RIGGED(refused_input_waits_in_order_past_the_end_of_input),
        RIGGED(nothing_is_served_after_a_close),
        RIGGED(input_is_read_in_the_mode_of_its_turn),
        RIGGED(refusing_key_mode_is_reported),
        RIGGED(a_client_that_asks_for_echo_keeps_it_after_a_password),
        RIGGED(one_pass_serves_only_so_many),
        cmocka_unit_test_prestate_setup_teardown(the_excess_over_the_burst_waits, rig_open,
                                                 rig_close, &slowest_rate),
        RIGGED(a_slow_reader_is_slowed_and_loses_nothing),
        RIGGED(a_stalled_reader_is_dropped_between_frames),
        RIGGED(a_client_that_misses_things_is_dropped_if_it_reads_nothing),
        RIGGED(a_client_that_reads_slowly_is_kept_and_catches_up),
        RIGGED(a_line_that_yields_is_offered_again_in_order),
        RIGGED(a_restart_loses_no_byte_wherever_it_falls),
        RIGGED(a_restart_keeps_both_queues),
        RIGGED(under_load_a_bystander_waits_but_a_reply_or_a_frame_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
