#include "tests/unit/unit.h"

#include <stdlib.h>

#include "client/dialogue.h"
#include "common/memory.h"

#define WILL(option) "\377\373" option
#define WONT(option) "\377\374" option
#define DO(option) "\377\375" option
#define SUB(option, payload) "\377\372" option payload "\377\360"
#define EOR "\377\357"
#define ECHO "\001"
#define SGA "\003"
#define TTYPE "\030"
#define NAWS "\037"
#define GMCP "\311"

struct fixture {
    struct link_front front;
    struct dialogue dialogue;
    struct buffer heard;
};

static void hear_text(void *heard, const char *line)
{
    buffer_format(heard, "text(%s)", line);
}

static void hear_prompt(void *heard, const char *prompt)
{
    buffer_format(heard, "prompt(%s)", prompt);
}

static void hear_hidden(void *heard, bool on)
{
    buffer_format(heard, "hidden(%d)", on);
}

static void hear_key_mode(void *heard, bool on)
{
    buffer_format(heard, "keys(%d)", on);
}

static void hear_screen(void *heard, const char *bytes, size_t length)
{
    buffer_add(heard, bytes, length);
}

static int set_up(void **state)
{
    static const char *const packages[] = {"Char 1", NULL};
    struct fixture *fixture = *state = memory_new(1, sizeof *fixture);
    fixture->front = (struct link_front){.context = &fixture->heard,
                                         .packages = packages,
                                         .terminal_type = "xterm",
                                         .text = hear_text,
                                         .prompt = hear_prompt,
                                         .hidden = hear_hidden,
                                         .key_mode = hear_key_mode,
                                         .screen = hear_screen};
    fixture->dialogue.front = &fixture->front;
    dialogue_start(&fixture->dialogue);
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *fixture = *state;
    dialogue_free(&fixture->dialogue);
    buffer_free(&fixture->heard);
    free(fixture);
    return 0;
}

/* A byte at a time: the hardest way for it to arrive. */
static void receive(struct fixture *fixture, const char *bytes, const char *expected)
{
    for (; *bytes; bytes++)
        dialogue_receive(&fixture->dialogue, bytes, 1);
    dialogue_pause(&fixture->dialogue);
    assert_string_equal(buffer_text(&fixture->heard), expected);
    buffer_clear(&fixture->heard);
}

static bool sent(const struct fixture *fixture, const char *bytes)
{
    return memmem(fixture->dialogue.out.data, fixture->dialogue.out.length, bytes, strlen(bytes));
}

static void text_and_prompts_are_told_apart(void **state)
{
    receive(*state, "Caf\303\251\r\n\r\nName: ", "text(Café)text()prompt(Name: )");
    receive(*state, "Password: " EOR, "prompt(Password: )");
    receive(*state, "\r\nExits: ", "");
    receive(*state, "north\r\n", "text(Exits: north)");
}

static void echo_hides_and_with_sga_means_keys(void **state)
{
    struct fixture *fixture = *state;
    receive(fixture, WILL(ECHO) WONT(ECHO), "hidden(1)hidden(0)");
    receive(fixture, WILL(SGA) WILL(ECHO) "\033[H\033[31m@\033[6n", "keys(1)\033[H@");
    dialogue_stop(&fixture->dialogue);
    assert_string_equal(buffer_text(&fixture->heard), "keys(0)");
}

static void a_front_end_with_no_terminal_refuses_key_mode(void **state)
{
    struct fixture *fixture = *state;
    fixture->front.terminal_type = NULL;
    dialogue_stop(&fixture->dialogue);
    dialogue_start(&fixture->dialogue);
    receive(fixture, WILL(SGA), "");
    assert_true(sent(fixture, "\377\376" SGA));
}

static void the_client_describes_itself(void **state)
{
    struct fixture *fixture = *state;
    fixture->dialogue.columns = 0x1ff;
    fixture->dialogue.rows = 0x102;
    receive(fixture, WILL(GMCP) DO(NAWS) DO(TTYPE) SUB(TTYPE, "\001") SUB(TTYPE, "\001"), "");
    assert_false(dialogue_settled(&fixture->dialogue));
    receive(fixture, SUB(TTYPE, "\001"), "");
    assert_true(dialogue_settled(&fixture->dialogue));
    assert_true(sent(fixture, "ROOKERY") && sent(fixture, "xterm") && sent(fixture, "MTTS 6"));
    assert_true(sent(fixture, SUB(NAWS, "\001\377\377\001\002")));
    assert_true(sent(fixture, "[\"Char 1\",\"Rookery 1\"]"));
}

static void a_session_outlasts_its_connection_and_is_one_line(void **state)
{
    struct fixture *fixture = *state;
    receive(fixture,
            WILL(GMCP) SUB(GMCP, "Rookery.Session {\"name\":\"Ann\",\"token\":\"a\\r\\nb\"}"), "");
    assert_true(fixture->dialogue.logged_in);
    buffer_add_text(&fixture->dialogue.out, "give rodney t");
    dialogue_stop(&fixture->dialogue);
    assert_false(fixture->dialogue.logged_in);
    assert_int_equal(fixture->dialogue.out.length, 0);
    assert_string_equal(buffer_text(&fixture->dialogue.resume), "resume Ann a b");
}

static void an_endless_line_is_not_hoarded(void **state)
{
    struct fixture *fixture = *state;
    for (int count = 0; count < 100000; count++)
        dialogue_receive(&fixture->dialogue, "0123456789", 10);
    assert_in_range(fixture->dialogue.pending.length, 0, 64 * 1024);
    assert_true(fixture->heard.length + fixture->dialogue.pending.length >= 1000000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(text_and_prompts_are_told_apart),
        TEST(echo_hides_and_with_sga_means_keys),
        TEST(a_front_end_with_no_terminal_refuses_key_mode),
        TEST(the_client_describes_itself),
        TEST(a_session_outlasts_its_connection_and_is_one_line),
        TEST(an_endless_line_is_not_hoarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
