#include <stdlib.h>

#include "common/telnet/gmcp.h"
#include "common/telnet/telnet.h"
#include "tests/unit/unit.h"

#define IAC "\xff"
#define SB IAC "\xfa"
#define SE IAC "\xf0"
#define WILL IAC "\xfb"
#define WONT IAC "\xfc"
#define DO IAC "\xfd"
#define DONT IAC "\xfe"
#define BYTES(literal) (literal), (sizeof(literal) - 1)

/* One end, with a record of what it heard and what it has to send. */
struct end {
    struct telnet telnet;
    struct buffer heard, out;
};

static void hear(struct end *end, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        struct telnet_event event;
        size_t used = telnet_decode(&end->telnet, bytes + at, length - at, &event, &end->out);
        assert_true(used > 0);
        at += used;
        if (event.type > TELNET_DATA)
            buffer_format(&end->heard, "<%c%d>", "  C+-S!"[event.type], event.code);
        buffer_add(&end->heard, event.bytes, event.length);
    }
}

static void take(struct buffer *buffer, const char *bytes, size_t length)
{
    assert_int_equal(buffer->length, length);
    assert_memory_equal(buffer_text(buffer), bytes, length);
    buffer_clear(buffer);
}

static void end_free(struct end *end)
{
    telnet_free(&end->telnet);
    buffer_free(&end->heard);
    buffer_free(&end->out);
}

static void decodes_however_split(const char *input, size_t length, const char *heard,
                                  size_t heard_length)
{
    for (size_t first = 0; first <= length; first++) {
        for (size_t second = first; second <= length; second++) {
            struct end end = {.telnet.limit = 8};
            telnet_allow(&end.telnet, TELNET_THEIRS, OPTION_NAWS);
            hear(&end, input, first);
            hear(&end, input + first, second - first);
            hear(&end, input + second, length - second);
            take(&end.heard, heard, heard_length);
            end_free(&end);
        }
    }
}

static void events_do_not_depend_on_splits(void **state)
{
    (void)state;
    decodes_however_split(BYTES("x" IAC IAC "y" WILL "\x1f" SB "\x18q" IAC IAC SE IAC "\xefz"),
                          BYTES("x\xffy<+31><S24>q\xff<C239>z"));
}

static void a_long_subnegotiation_is_dropped_whole(void **state)
{
    (void)state;
    decodes_however_split(BYTES(SB "\x18stuvwxyz" SE), BYTES("<S24>stuvwxyz"));
    decodes_however_split(BYTES(SB "\x18pqrstuvwxyz" SE "ok"), BYTES("<!24>ok"));
}

static void a_window_size_of_255_survives_undoubled(void **state)
{
    (void)state;
    decodes_however_split(BYTES(SB "\x1f\0\xff\0\x18" SE "x"), BYTES("<S31>\0\xff\0\x18x"));
    decodes_however_split(BYTES(SB "\x1f\0P\0\xff" SE "x"), BYTES("<S31>\0P\0\xffx"));
    decodes_however_split(BYTES(SB "\x1f\0P\0\xf0" SE "x"), BYTES("<S31>\0P\0\xf0x"));
}

static void unknown_options_are_refused_and_timing_marks_answered(void **state)
{
    (void)state;
    struct end end = {0};
    hear(&end, BYTES(DO "V" WILL "V" DONT "V" WONT "V" DO "\1" DO "\6" DO "\6"));
    take(&end.out, BYTES(WONT "V" DONT "V" WONT "\1" WILL "\6" WILL "\6"));
    take(&end.heard, BYTES(""));
    end_free(&end);
}

static void asking_waits_for_the_last_answer(void **state)
{
    (void)state;
    struct end end = {0};
    telnet_ask(&end.telnet, TELNET_OURS, OPTION_ECHO, true, &end.out);
    telnet_ask(&end.telnet, TELNET_OURS, OPTION_ECHO, false, &end.out);
    take(&end.out, BYTES(WILL "\1"));
    hear(&end, BYTES(DO "\1"));
    take(&end.out, BYTES(WONT "\1"));
    end_free(&end);
}

static void insisting_copes_with_a_peer_that_skips_answers(void **state)
{
    (void)state;
    struct end end = {0};
    for (int round = 0; round < 300; round++) {
        telnet_insist(&end.telnet, TELNET_OURS, OPTION_ECHO, true, &end.out);
        hear(&end, BYTES(DO "\1"));
        assert_true(telnet_enabled(&end.telnet, TELNET_OURS, OPTION_ECHO));
        telnet_insist(&end.telnet, TELNET_OURS, OPTION_ECHO, false, &end.out);
        assert_false(telnet_enabled(&end.telnet, TELNET_OURS, OPTION_ECHO));
        take(&end.out, BYTES(WILL "\1" WONT "\1"));
    }
    end_free(&end);
}

static void deliver(struct end *from, struct end *to, size_t length)
{
    hear(to, from->out.data, length);
    buffer_drop_front(&from->out, length);
}

/* Both ends change their minds at random while messages are in flight. */
static void two_ends_always_fall_silent_in_agreement(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 2000; seed++) {
        unsigned random = seed;
        bool insists = seed % 2;
        struct end ends[2] = {0};
        telnet_allow(&ends[0].telnet, TELNET_OURS, OPTION_SGA);
        if (seed % 5)
            telnet_allow(&ends[1].telnet, TELNET_THEIRS, OPTION_SGA);
        for (int step = 0; step < 12; step++) {
            int who = rand_r(&random) % 2;
            struct end *end = &ends[who];
            if (rand_r(&random) % 2)
                deliver(end, &ends[!who], (size_t)rand_r(&random) % (end->out.length + 1));
            else if (!insists)
                telnet_ask(&end->telnet, who, OPTION_SGA, rand_r(&random) % 2, &end->out);
            else if (who == 0)
                telnet_insist(&end->telnet, who, OPTION_SGA, rand_r(&random) % 2, &end->out);
        }
        for (int round = 0; round < 8; round++)
            deliver(&ends[round % 2], &ends[!(round % 2)], ends[round % 2].out.length);
        assert_int_equal(ends[0].out.length + ends[1].out.length, 0);
        assert_int_equal(telnet_enabled(&ends[0].telnet, TELNET_OURS, OPTION_SGA),
                         telnet_enabled(&ends[1].telnet, TELNET_THEIRS, OPTION_SGA));
        end_free(&ends[0]);
        end_free(&ends[1]);
    }
}

static void any_bytes_survive_writing_and_reading(void **state)
{
    (void)state;
    unsigned random = 7;
    for (int round = 0; round < 500; round++) {
        char bytes[24];
        for (size_t index = 0; index < sizeof bytes; index++)
            bytes[index] = (char)(236 + rand_r(&random) % 24);
        struct end writer = {0};
        struct end reader = {.telnet.limit = sizeof bytes};
        telnet_write_data(&writer.out, bytes, sizeof bytes);
        deliver(&writer, &reader, writer.out.length);
        take(&reader.heard, bytes, sizeof bytes);
        telnet_write_subnegotiation(&writer.out, OPTION_TTYPE, bytes, sizeof bytes);
        deliver(&writer, &reader, writer.out.length);
        buffer_drop_front(&reader.heard, strlen("<S24>"));
        take(&reader.heard, bytes, sizeof bytes);
        end_free(&writer);
        end_free(&reader);
    }
}

static void only_negotiation_is_kept(void **state)
{
    (void)state;
    struct buffer stream = {0};
    buffer_add(&stream, BYTES("text" WILL "\1" IAC "\xef" SB "\x18\1" SE "more"));
    gmcp_write(&stream, "Room.Info", BYTES("{}"));
    buffer_add(&stream, BYTES(WONT "\1"));
    telnet_keep_negotiation(&stream, 0);
    take(&stream, BYTES(WILL "\1" SB "\x18\1" SE WONT "\1"));
    buffer_free(&stream);
}

static void gmcp_is_framed_and_read(void **state)
{
    (void)state;
    struct buffer out = {0};
    struct gmcp_message message;
    assert_true(gmcp_read(BYTES("Core.Ping "), &message));
    assert_null(message.data);
    gmcp_write_json(&out, message.package, message.data);
    assert_true(gmcp_read(BYTES("Say  \"hi\""), &message));
    gmcp_write_json(&out, message.package, message.data);
    json_decref(message.data);
    take(&out, BYTES(SB "\311Core.Ping" SE SB "\311Say \"hi\"" SE));
    assert_false(gmcp_read(BYTES("Core.Hello {"), &message));
    assert_false(gmcp_read(BYTES(" {}"), &message));
    buffer_format(&out, "%0*d", GMCP_LONGEST_PACKAGE + 1, 0);
    assert_false(gmcp_read(out.data, out.length, &message));
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_do_not_depend_on_splits),
        cmocka_unit_test(a_long_subnegotiation_is_dropped_whole),
        cmocka_unit_test(a_window_size_of_255_survives_undoubled),
        cmocka_unit_test(unknown_options_are_refused_and_timing_marks_answered),
        cmocka_unit_test(asking_waits_for_the_last_answer),
        cmocka_unit_test(insisting_copes_with_a_peer_that_skips_answers),
        cmocka_unit_test(two_ends_always_fall_silent_in_agreement),
        cmocka_unit_test(any_bytes_survive_writing_and_reading),
        cmocka_unit_test(only_negotiation_is_kept),
        cmocka_unit_test(gmcp_is_framed_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
