#include "common/memory.h"
#include "net/identity.h"
#include "tests/unit/unit.h"

static void clients_are_recognised(void **state)
{
    (void)state;
    static const struct {
        const char *answers[4];
        bool colour, full_screen, screen_reader;
    } clients[] = {
        {{"XTERM-256COLOR", "XTERM-256COLOR", "XTERM-256COLOR"}, true, true, false},
        {{"tmux", "tmux", "tmux"}, true, true, false},
        {{"VT100", "VT100", "VT100"}, false, true, false},
        {{"DUMB", "DUMB", "DUMB"}, false, false, false},
        {{"ANSI", "VT100"}, true, true, false},
        {{"TINTIN++", "xterm-256color", "MTTS 271"}, true, false, false},
        {{"MUDLET", "ANSI-TRUECOLOR", "MTTS 2349"}, true, false, false},
        {{"TINYFUGUE", "ANSI-ATTR", "ANSI"}, true, false, false},
        {{"TINTIN++", "XTERM", "MTTS 4"}, false, false, false},
        {{"XTERM", "XTERM", "MTTS 65"}, true, false, true},
        {{"ROOKERY", "XTERM", "MTTS 7"}, true, true, false},
        {{"ROOKERY", "XTERM", "MTTS 6"}, false, true, false},
        {{"ROOKERY", "DUMB", "MTTS 4"}, false, false, false},
    };
    for (size_t index = 0; index < COUNT_OF(clients); index++) {
        struct identity identity = {0};
        struct terminal terminal = {0};
        for (const char *const *answer = clients[index].answers; *answer; answer++)
            assert_int_equal(identity_learn(&identity, *answer, &terminal), answer[1] != NULL);
        assert_true(terminal.named);
        assert_int_equal(terminal.colour, clients[index].colour);
        assert_int_equal(terminal.full_screen, clients[index].full_screen);
        assert_int_equal(terminal.screen_reader, clients[index].screen_reader);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(clients_are_recognised)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
