#include "tests/unit/unit.h"

#include <regex.h>
#include <stdlib.h>

#include "client/filter.h"
#include "common/memory.h"

static const struct filter plain = {0};
static const struct filter coloured = {.colour = true};
static const struct filter board = {.colour = true, .screen = true};
static const struct filter grey_board = {.screen = true};

/* Offers `text` in pieces of `step` bytes, as a network might. */
static void filter_in_steps(struct buffer *out, struct filter filter, const char *text, size_t step)
{
    struct buffer pending = {0};
    for (size_t left = strlen(text); left;) {
        size_t part = left < step ? left : step;
        buffer_add(&pending, text, part);
        buffer_drop_front(&pending, filter_add(out, filter, pending.data, pending.length));
        text += part;
        left -= part;
    }
    buffer_free(&pending);
}

static void check(struct filter filter, const char *text, size_t step, const char *expected)
{
    struct buffer out = {0};
    filter_in_steps(&out, filter, text, step);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

static void lines_keep_colour_only_when_it_is_wanted(void **state)
{
    (void)state;
    const char *text = "\033[1;38;5;208mżółty\033[m \033[2Jfox";
    check(coloured, text, SIZE_MAX, "\033[1;38;5;208mżółty\033[m fox");
    check(plain, text, SIZE_MAX, "żółty fox");
}

static void a_board_passes_whole_however_it_is_split(void **state)
{
    (void)state;
    const char *frame = "\033[?25l\033[2J\033[3;14H\033[48;2;1;2;3m██\033[0m\033[K\r\n🍒";
    for (size_t step = 1; step < 9; step++)
        check(board, frame, step, frame);
}

static void a_board_without_colour_keeps_its_emphasis(void **state)
{
    (void)state;
    check(grey_board, "\033[0;31;7;38;2;1;4;7;1mA\033[44mB", SIZE_MAX, "\033[0;7;1mAB");
}

static void what_reaches_beyond_the_screen_is_dropped(void **state)
{
    (void)state;
    static const char *const sequences[] = {
        "\033]0;title\a", "\033]52;c;eA==\033\\", "\033P$q\"p\033\\", "\033[6n",  "\033[21t",
        "\033[?1000h",    "\033[?25;1000h",       "\033[3J",          "\033c",    "\033(0",
        "\033[1;5r",      "\033[>4;2m",           "\033[8m",          "\033[38m", "\005\016\a",
        "\302\233",
    };
    for (size_t index = 0; index < COUNT_OF(sequences); index++) {
        struct buffer text = {0};
        buffer_format(&text, "a%sb", sequences[index]);
        check(board, buffer_text(&text), SIZE_MAX, "ab");
        buffer_free(&text);
    }
}

static void no_jumble_gets_a_control_through(void **state)
{
    (void)state;
    static const char *const pieces[] = {"\033", "\033[", "[", "]",  "?",    "25",
                                         "38",   ";",     "5", "m",  "h",    "H",
                                         "n",    "\a",    "é", "\r", "\302", "\233"};
    regex_t harmless;
    assert_int_equal(0, regcomp(&harmless,
                                "^([^\001-\011\013\014\016-\037]|\033\\[[0-9;]*[mH]|"
                                "\033\\[\\?25h)*$",
                                REG_EXTENDED | REG_NOSUB));
    unsigned seed = 1;
    for (int round = 0; round < 5000; round++) {
        struct buffer text = {0};
        struct buffer out = {0};
        for (int count = 0; count < 16; count++)
            buffer_add_text(&text, pieces[(size_t)rand_r(&seed) % COUNT_OF(pieces)]);
        filter_in_steps(&out, board, buffer_text(&text), 1 + (size_t)rand_r(&seed) % 20);
        assert_int_equal(0, regexec(&harmless, buffer_text(&out), 0, NULL, 0));
        assert_null(strstr(buffer_text(&out), "\302\233"));
        buffer_free(&text);
        buffer_free(&out);
    }
    regfree(&harmless);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_keep_colour_only_when_it_is_wanted),
        cmocka_unit_test(a_board_passes_whole_however_it_is_split),
        cmocka_unit_test(a_board_without_colour_keeps_its_emphasis),
        cmocka_unit_test(what_reaches_beyond_the_screen_is_dropped),
        cmocka_unit_test(no_jumble_gets_a_control_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
