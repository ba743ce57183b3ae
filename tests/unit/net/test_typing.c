#include <stdlib.h>

#include "common/terminal.h"
#include "common/text.h"
#include "net/bounds.h"
#include "net/typing.h"
#include "tests/unit/unit.h"

#define BYTES(literal) (literal), (sizeof(literal) - 1)
#define BAD "\xef\xbf\xbd"

static void record(const struct typed *typed, struct buffer *out)
{
    static const char *const names[] = {"enter", "escape", "backspace", "interrupt",
                                        "up",    "right",  "down",      "left"};
    if (typed->kind == TYPED_LINE)
        buffer_format(out, "[%s]", buffer_text(typed->line));
    else if (typed->kind == TYPED_KEY && typed->key >= KEY_ENTER)
        buffer_format(out, "<%s>", names[typed->key - KEY_ENTER]);
    else if (typed->kind == TYPED_KEY)
        buffer_format(out, "<%x>", typed->key);
    else if (typed->kind == TYPED_TOO_MUCH)
        buffer_add_char(out, '!');
}

/* Types `first` bytes, then the rest `piece` at a time. Echo goes into the record too. */
static struct buffer type(struct typing typing, const char *bytes, size_t length, size_t first,
                          size_t piece)
{
    struct buffer out = {0};
    struct buffer line = {0};
    struct typed typed = {.line = &line, .echo = &out};
    for (size_t at = 0, end = first; at < length; end += piece) {
        for (size_t stop = end < length ? end : length; at < stop; record(&typed, &out))
            at += typing_read(&typing, bytes + at, stop - at, &typed);
    }
    typing_flush(&typing, &typed);
    record(&typed, &out);
    typing_free(&typing);
    buffer_free(&line);
    return out;
}

static void check(struct typing mode, const char *bytes, size_t length, const char *expected)
{
    for (size_t first = 0; first <= length + 1; first++) {
        struct buffer out = first > length ? type(mode, bytes, length, 1, 1)
                                           : type(mode, bytes, length, first, length);
        assert_string_equal(buffer_text(&out), expected);
        buffer_free(&out);
    }
}

static const struct typing lines = {0};
static const struct typing keys = {.keys = true};

static void every_line_end_ends_one_line(void **state)
{
    (void)state;
    check(lines, BYTES("n\ns\r\ne\r\0w\rlook\r\n\r\n\nlast"), "[n][s][e][w][look][][][last]");
}

static void backspace_removes_a_whole_character(void **state)
{
    (void)state;
    check(lines, BYTES("\b\177lx\book\n"), "[look]");
    check(lines, BYTES("lż\177e\u0301\b漢\033[A\book\n"), "[look]");
    check(lines, BYTES("oops\025no\003look\n"), "[look]");
}

static void bad_bytes_are_replaced_and_the_rest_survives(void **state)
{
    (void)state;
    check(lines, BYTES("it’s żółty\n"), "[it’s żółty]");
    check(lines, BYTES("x\xc5y\xff\xed\xa0\x80z\xe2\x80\n"), "[x" BAD "y" BAD BAD "z" BAD "]");
    check(lines, BYTES("\xef\xbb\xbflook\tat\u200b\a\n"), "[look at]");
}

static void escape_sequences_are_dropped_from_lines(void **state)
{
    (void)state;
    check(lines, BYTES("l\033[1;31mo\033OMo\033]0;title\ak\033(B\033c\n"), "[look]");
    check(lines, BYTES("n\033\ns\033[\ne\033]open\nw\033Pq\033\\\n"), "[n][s][e][w]");
}

static void echo_shows_each_letter_once(void **state)
{
    (void)state;
    check((struct typing){.echo = true}, BYTES("\bn漢\b\033[A\r\0half"),
          "n漢\b \b\b \b\r\n[n]half");
}

static void keys_are_told_apart(void **state)
{
    (void)state;
    check(keys, BYTES("\033[A\033OB\033[1;5C\033OD\033[15~"), "<up><down><right><left>");
    check(keys, BYTES("wż\r\0\r\n\177\003\033Ox"),
          "<77><17c><enter><enter><backspace><interrupt><38>");
    check(keys, BYTES("\033\033[A\033q\033"), "<escape><up><escape><71><escape>");
}

static void a_long_line_is_refused_once(void **state)
{
    (void)state;
    struct buffer input = {0};
    struct buffer expected = {0};
    buffer_format(&input, "%0*d\n%0*d\r\nok\n", LONGEST_LINE, 0, 3 * LONGEST_LINE, 0);
    buffer_format(&expected, "[%0*d]![ok]", LONGEST_LINE, 0);
    for (size_t piece = 1; piece < 100000; piece *= 10) {
        struct buffer out = type(lines, input.data, input.length, piece, piece);
        assert_string_equal(buffer_text(&out), buffer_text(&expected));
        buffer_free(&out);
    }
    buffer_free(&input);
    buffer_free(&expected);
}

static void noise_gives_clean_lines_however_it_is_split(void **state)
{
    (void)state;
    static const char alphabet[] = "ab \r\n\n\0\b\033[]O1\xc5\xbc\xae\xe2\x80\xc2\x9b\xff";
    unsigned random = 11;
    for (int round = 0; round < 1000; round++) {
        char noise[24];
        for (size_t index = 0; index < sizeof noise; index++)
            noise[index] = alphabet[(size_t)rand_r(&random) % (sizeof alphabet - 1)];
        struct typing mode = round % 4 ? lines : keys;
        struct buffer whole = type(mode, noise, sizeof noise, sizeof noise, 1);
        struct buffer clean = {0};
        text_clean(&clean, whole.data, whole.length);
        check(mode, noise, sizeof noise, buffer_text(&clean));
        buffer_free(&whole);
        buffer_free(&clean);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_ends_one_line),
        cmocka_unit_test(backspace_removes_a_whole_character),
        cmocka_unit_test(bad_bytes_are_replaced_and_the_rest_survives),
        cmocka_unit_test(escape_sequences_are_dropped_from_lines),
        cmocka_unit_test(echo_shows_each_letter_once),
        cmocka_unit_test(keys_are_told_apart),
        cmocka_unit_test(a_long_line_is_refused_once),
        cmocka_unit_test(noise_gives_clean_lines_however_it_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
