#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/window/entry.h"
#include "client/window/transcript.h"
#include "common/memory.h"

static void assert_view(struct transcript *transcript, size_t columns, size_t rows, uint64_t since,
                        const char *expected)
{
    struct buffer view = {0};
    transcript_lay_out(transcript, &view, columns, rows, since);
    assert_string_equal(buffer_text(&view), expected);
    buffer_free(&view);
}

static void text_wraps_again_at_each_width_and_keeps_its_colour(void **state)
{
    (void)state;
    struct transcript transcript = {0};
    transcript_add(&transcript, "\033[32mone two three\033[0m", 1);
    transcript_add(&transcript, "", 2);
    assert_view(&transcript, 40, 9, 0, "\033[32mone two three\033[0m\r\n\r\n");
    assert_view(&transcript, 8, 2, 0, "\033[32mthree\033[0m\r\n\r\n");
    assert_view(&transcript, 8, 9, 2, "\r\n");
    assert_int_equal(transcript_first_arrival(&transcript, 2), 2);
    assert_int_equal(transcript_first_arrival(&transcript, 3), 0);
    transcript_free(&transcript);
}

static void a_view_scrolled_back_holds_still_and_stops_at_the_oldest_line(void **state)
{
    (void)state;
    struct transcript transcript = {0};
    struct buffer line = {0};
    for (int i = 0; i < TRANSCRIPT_LINES + 5; i++) {
        buffer_clear(&line);
        buffer_add_number(&line, i);
        transcript_add(&transcript, buffer_text(&line), 1);
    }
    transcript.scroll = 2;
    assert_view(&transcript, 8, 1, 0, "2002\r\n");
    transcript_add(&transcript, "a line of three rows", 1);
    assert_view(&transcript, 8, 1, 0, "2002\r\n");
    transcript.scroll = 1000000;
    assert_view(&transcript, 8, 2, 0, "6\r\n7\r\n");
    buffer_free(&line);
    transcript_free(&transcript);
}

static void the_last_2000_lines_are_kept(void **state)
{
    (void)state;
    struct transcript transcript = {0};
    for (uint64_t arrival = 1; arrival <= 2000; arrival++)
        transcript_add(&transcript, "line", arrival);
    assert_int_equal(transcript_first_arrival(&transcript, 0), 1);
    transcript_add(&transcript, "line", 2001);
    assert_int_equal(transcript_first_arrival(&transcript, 0), 2);
    transcript_free(&transcript);
}

static void a_line_keeps_the_whole_characters_of_its_first_8192_bytes(void **state)
{
    (void)state;
    static const struct {
        const char *sent, *kept;
    } endings[] = {{"ab", "ab"}, {"abc", "ab"}, {"żb", "ż"}, {"aż", "a"}};
    struct transcript transcript = {0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct buffer line = {0};
        buffer_format(&line, "%8190s%s", "", endings[i].sent);
        assert_string_equal(transcript_add(&transcript, buffer_text(&line), 1)->text + 8190,
                            endings[i].kept);
        buffer_free(&line);
    }
    transcript_free(&transcript);
}

static void a_drawing_is_cut_at_the_edge(void **state)
{
    (void)state;
    struct transcript transcript = {0};
    transcript_add(&transcript, "[ ] [ ] [@]", 1)->unwrapped = true;
    assert_view(&transcript, 7, 9, 0, "[ ] [ ]\033[0m\r\n");
    transcript_free(&transcript);
}

static void enter(struct entry *entry, const char *line)
{
    entry_insert(entry, line);
    entry_remember(entry);
    entry_clear(entry);
}

static void history_skips_repeats_and_keeps_the_half_typed_line(void **state)
{
    (void)state;
    struct entry entry = {0};
    enter(&entry, "look");
    enter(&entry, "north");
    enter(&entry, "north");
    entry_insert(&entry, "say hel");
    static const char *const seen[] = {"north", "look", "look", "north", "say hel", "say hel"};
    for (size_t i = 0; i < COUNT_OF(seen); i++) {
        entry_recall(&entry, i < 3);
        assert_string_equal(entry.line, seen[i]);
    }
    entry_free(&entry);
}

static void the_last_200_commands_are_recalled(void **state)
{
    (void)state;
    for (int count = 200; count <= 201; count++) {
        struct entry entry = {0};
        for (int number = 1; number <= count; number++) {
            char line[16];
            snprintf(line, sizeof line, "%d", number);
            enter(&entry, line);
        }
        for (int press = 0; press < count; press++)
            entry_recall(&entry, true);
        assert_string_equal(entry.line, count == 200 ? "1" : "2");
        entry_free(&entry);
    }
}

static void completion_goes_as_far_as_the_words_agree(void **state)
{
    (void)state;
    struct entry entry = {0};
    json_t *words = json_pack("[sss]", "save", "saves", "inventory");
    entry_insert(&entry, "In");
    entry_complete(&entry, words);
    entry_insert(&entry, "s");
    entry_complete(&entry, words);
    assert_string_equal(entry.line, "Inventory save");
    json_decref(words);
}

static void editing_works_on_whole_characters(void **state)
{
    (void)state;
    struct entry entry = {0};
    entry_insert(&entry, "say\nżółty\033[2J");
    entry_move(&entry, TO_PREVIOUS);
    entry_move(&entry, TO_PREVIOUS);
    entry_delete(&entry, TO_PREVIOUS);
    assert_string_equal(entry.line, "say żóty");
    entry_delete(&entry, TO_WORD_BEFORE);
    entry_delete(&entry, TO_NEXT);
    assert_string_equal(entry.line, "say y");
}

static void any_edits_leave_valid_text_within_the_limit(void **state)
{
    (void)state;
    struct entry entry = {0};
    unsigned seed = 1;
    int refusals = 0;
    for (int round = 0; round < 20000; round++) {
        int choice = rand_r(&seed) % 200;
        if (choice < 1)
            entry_delete(&entry, rand_r(&seed) % (TO_END + 1));
        else if (choice < 60)
            entry_move(&entry, rand_r(&seed) % (TO_END + 1));
        else if (choice < 120)
            entry_delete(&entry, choice % 2 ? TO_PREVIOUS : TO_NEXT);
        else
            refusals += !entry_insert(&entry, "a ż鳥🐦");
        json_t *before_cursor = json_stringn(entry.line, entry.cursor);
        assert_non_null(before_cursor);
        json_decref(before_cursor);
        assert_in_range(strlen(entry.line), entry.cursor, ENTRY_LINE_BYTES);
    }
    assert_true(refusals > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_wraps_again_at_each_width_and_keeps_its_colour),
        cmocka_unit_test(a_view_scrolled_back_holds_still_and_stops_at_the_oldest_line),
        cmocka_unit_test(the_last_2000_lines_are_kept),
        cmocka_unit_test(a_line_keeps_the_whole_characters_of_its_first_8192_bytes),
        cmocka_unit_test(a_drawing_is_cut_at_the_edge),
        cmocka_unit_test(history_skips_repeats_and_keeps_the_half_typed_line),
        cmocka_unit_test(the_last_200_commands_are_recalled),
        cmocka_unit_test(completion_goes_as_far_as_the_words_agree),
        cmocka_unit_test(editing_works_on_whole_characters),
        cmocka_unit_test(any_edits_leave_valid_text_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
