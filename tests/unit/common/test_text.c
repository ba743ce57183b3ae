#include <utf8proc.h>

#include "common/memory.h"
#include "common/nearest.h"
#include "common/text.h"
#include "common/wrap.h"
#include "sim/random.h"
#include "tests/unit/unit.h"

static void cleaning_keeps_text_and_drops_what_a_terminal_would_obey(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"it’s żółty 👩‍🚀", "it’s żółty 👩‍🚀"},
        {"a\x1b[2Jb\x1b[1;31mc\x1bOAd", "abcd"},
        {"a\x1b]0;title\ab\x1b]8;;x\x1b\\c", "abc"},
        {"a\x1b(0b\x1b", "ab"},
        {"a\tb\r\nc\a\x7f", "a b c"},
        {"a\xc2\x9b"
         "b",
         "ab"},
        {"a\xff\xff"
         "b\xc5",
         "a��b�"},
    };
    struct buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer_clear(&out);
        text_clean(&out, cases[i][0], strlen(cases[i][0]));
        assert_string_equal(buffer_text(&out), cases[i][1]);
    }
    buffer_free(&out);
}

static void any_bytes_clean_to_printable_utf8(void **state)
{
    (void)state;
    static const char troublesome[] = "\x1b[]O;m\a\xc2\x9b\xe2\x80\xae\xff\r a";
    struct random random = {1};
    struct buffer out = {0};
    for (int round = 0; round < 5000; round++) {
        char bytes[24];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = troublesome[random_below(&random, sizeof troublesome)];
        buffer_clear(&out);
        text_clean(&out, bytes, sizeof bytes);
        for (size_t at = 0; at < out.length;) {
            int32_t character;
            utf8proc_ssize_t size = utf8proc_iterate(
                (uint8_t *)out.data + at, (utf8proc_ssize_t)(out.length - at), &character);
            assert_true(size > 0);
            assert_int_not_equal(utf8proc_category(character), UTF8PROC_CATEGORY_CC);
            assert_int_not_equal(character, 0x202e);
            at += (size_t)size;
        }
    }
    buffer_free(&out);
}

static void width_counts_columns(void **state)
{
    (void)state;
    const char text[] = "\x1b[1mże\xcc\x81界\x1b[0m";
    assert_int_equal(text_width(text, strlen(text)), 4);
    assert_int_equal(text_fit("a界b", 5, 2), 1);
}

static void wrapping_loses_no_letter_and_overruns_no_line(void **state)
{
    (void)state;
    static const char *const pieces[] = {" ", "a", "word ", "żółty", "界", "\n"};
    struct random random = {2};
    struct buffer text = {0};
    struct buffer out = {0};
    for (int round = 0; round < 2000; round++) {
        size_t width = 2 + random_below(&random, 30);
        buffer_clear(&text);
        buffer_clear(&out);
        for (int i = 0; i < 40; i++)
            buffer_add_text(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        wrap_lines(&out, text.data, text.length, width);
        const char *letter = buffer_text(&text);
        for (const char *line = buffer_text(&out); *line; line += 2) {
            assert_true(text_width(line, strcspn(line, "\r")) <= width);
            for (; *line != '\r'; line++) {
                letter += strspn(letter, " \n");
                if (*line != ' ')
                    assert_int_equal(*line, *letter++);
            }
        }
        assert_string_equal(letter + strspn(letter, " \n"), "");
    }
    buffer_free(&text);
    buffer_free(&out);
}

static void folding_forgives_case_and_accents(void **state)
{
    (void)state;
    struct buffer out = {0};
    text_fold(&out, "CAFÉ’S Straße");
    assert_string_equal(buffer_text(&out), "cafe's strasse");
    buffer_free(&out);
}

static void a_swap_is_one_slip_and_a_short_word_is_never_a_typo(void **state)
{
    (void)state;
    struct nearest nearest = {.typed = "LOKO"};
    assert_true(nearest_offer(&nearest, "take"));
    assert_true(nearest_offer(&nearest, "look"));
    assert_false(nearest_offer(&nearest, "leave"));
    assert_true(nearest_is_typo(&nearest));
    nearest = (struct nearest){.typed = "ga"};
    nearest_offer(&nearest, "go");
    assert_false(nearest_is_typo(&nearest));
}

static void numbers_are_whole_and_in_range(void **state)
{
    (void)state;
    int64_t number = 0;
    assert_true(text_to_number("-7", -9, 9, &number));
    assert_int_equal(number, -7);
    assert_false(text_to_number("10", -9, 9, &number));
    assert_false(text_to_number("1x", -9, 9, &number));
    assert_false(text_to_number("99999999999999999999", INT64_MIN, INT64_MAX, &number));
}

static void a_buffer_takes_the_least_number_and_grows_for_a_long_format(void **state)
{
    (void)state;
    struct buffer out = {0};
    buffer_add_number(&out, INT64_MIN);
    buffer_format(&out, " %100s", "!");
    assert_int_equal(out.length, 121);
    assert_memory_equal(out.data, "-9223372036854775808 ", 21);
    buffer_free(&out);
}

static void a_cut_falls_between_characters(void **state)
{
    (void)state;
    const char *name = "Zo\u00eb!";
    assert_int_equal(text_count_characters(name, strlen(name)), 4);
    assert_int_equal(text_cut(name, 3), 2);
    assert_int_equal(text_cut(name, 4), 4);
    assert_int_equal(text_cut(name, 99), 5);
    assert_int_equal(text_cut("\x80\x80", 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_keeps_text_and_drops_what_a_terminal_would_obey),
        cmocka_unit_test(any_bytes_clean_to_printable_utf8),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(a_cut_falls_between_characters),
        cmocka_unit_test(wrapping_loses_no_letter_and_overruns_no_line),
        cmocka_unit_test(folding_forgives_case_and_accents),
        cmocka_unit_test(a_swap_is_one_slip_and_a_short_word_is_never_a_typo),
        cmocka_unit_test(numbers_are_whole_and_in_range),
        cmocka_unit_test(a_buffer_takes_the_least_number_and_grows_for_a_long_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
