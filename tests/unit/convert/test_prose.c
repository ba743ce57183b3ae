#include "tests/unit/unit.h"

#include "common/memory.h"
#include "convert/prose.h"
#include "sim/random.h"

static void assert_paragraphs(const char *written, const char *expected)
{
    json_t *text = prose_paragraphs(&(struct report){0}, written);
    assert_string_equal(json_string_value(text), expected);
    json_decref(text);
}

static void colour_codes_go_and_their_lookalikes_stay(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"@Ya torch@n", "a torch"},
        {"a {Rred{x cap {{1}", "a red cap {1}"},
        {"{Gthe green man", "the green man"},
        {"&Wa &Rru&rby&n", "a ruby"},
        {"/cwwhite/c0 and \\cbblue", "white and blue"},
        {"\tgmoss\tn", "moss"},
        {"`Rfire`x", "fire"},
        {"\033[1;31mfire\033[0m", "fire"},
        {"ann@nowhere.example and bob@wells.example"},
        {"ann@@wells.example", "ann@wells.example"},
        {"R&D, AD&D and salt & pepper"},
        {"a {blank} form"},
        {"the `red' and/cut rope"},
    };
    struct buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(prose_line(&(struct report){0}, cases[i][0], 80, &out),
                            cases[i][cases[i][1] != NULL]);
    buffer_free(&out);
}

static void full_lines_are_joined_and_others_kept(void **state)
{
    (void)state;
    assert_paragraphs("   The lane winds between two hedges, and goes on doing so for a very long\n"
                      "way.  It is dull.\n   So is this.\n",
                      "The lane winds between two hedges, and goes on doing so for a very long "
                      "way. It is dull.\nSo is this.");
    assert_paragraphs("For sale:\nEggs\nMilk\n\n\nNo credit.\n",
                      "For sale:\nEggs\nMilk\n\nNo credit.");
    assert_paragraphs("A map:\n  +--+\n  |  |\n  +--+\nEggs     2\n",
                      "A map:\n  +--+\n  |  |\n  +--+\nEggs     2");
    assert_null(prose_paragraphs(&(struct report){0}, " \n\n"));
}

static void wrapped_prose_comes_back_as_it_was(void **state)
{
    (void)state;
    static const char *const words[] = {"a",      "heron", "stands.",
                                        "Beyond", "it,",   "uninterruptedly"};
    struct random dice = {7};
    for (int trial = 0; trial < 300; trial++) {
        struct buffer whole = {0};
        struct buffer wrapped = {0};
        size_t width = (size_t)random_between(&dice, 62, 80);
        size_t column = 0;
        for (int i = 0; i < 60; i++) {
            const char *word = words[random_below(&dice, COUNT_OF(words))];
            bool breaks = column + strlen(word) > width;
            column = (breaks ? 0 : column) + strlen(word) + 1;
            buffer_format(&whole, "%s%s", i ? " " : "", word);
            buffer_format(&wrapped, "%s%s", breaks ? "\n" : " ", word);
        }
        assert_paragraphs(buffer_text(&wrapped), buffer_text(&whole));
        buffer_free(&whole);
        buffer_free(&wrapped);
    }
}

static void what_is_too_long_is_cut_between_words_and_counted(void **state)
{
    (void)state;
    struct report report = {0};
    struct buffer out = {0};
    assert_string_equal(prose_line(&report, "one two three", 10, &out), "one two");
    assert_string_equal(prose_line(&report, "ééééé", 5, &out), "éé");
    assert_int_equal(report.losses[LOST_TEXT], 2);
    assert_string_equal(prose_keywords(&report, "The SWORD, 'long' sword old", "old", &out),
                        "sword long");
    buffer_clear(&out);
    prose_slug("Zoë's very long sword!", '_', 16, &out);
    assert_string_equal(buffer_text(&out), "zoes_very_long");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_codes_go_and_their_lookalikes_stay),
        cmocka_unit_test(full_lines_are_joined_and_others_kept),
        cmocka_unit_test(wrapped_prose_comes_back_as_it_was),
        cmocka_unit_test(what_is_too_long_is_cut_between_words_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
