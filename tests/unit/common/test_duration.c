#include "tests/unit/unit.h"

#include "common/duration.h"
#include "common/memory.h"
#include "sim/random.h"

static void lengths_of_time_are_read_as_people_write_them(void **state)
{
    (void)state;
    static const struct {
        const char *typed;
        int64_t seconds;
        const char *rest;
    } cases[] = {
        {"1d bullying", 86400, "bullying"},
        {"for 2 Weeks: spam", 1209600, "spam"},
        {"1h30m", 5400, ""},
        {"1 hour 30 mins, 2 warnings ignored", 5400, "2 warnings ignored"},
        {"1.5h", 5400, ""},
        {"45", 2700, ""},
        {"for being rude", NO_DURATION, "for being rude"},
        {"days of spam", NO_DURATION, "days of spam"},
        {"", NO_DURATION, ""},
        {"30 spam", BAD_DURATION, NULL},
        {"for 30 spam", BAD_DURATION, NULL},
        {"for a week: spam", 604800, "spam"},
        {"for two days spam", 172800, "spam"},
        {"a week", 604800, ""},
        {"half an hour", 1800, ""},
        {"for Half a day spam", 43200, "spam"},
        {"half a story", NO_DURATION, "half a story"},
        {"Twelve hours: spam", 43200, "spam"},
        {"two days ago he swore", NO_DURATION, "two days ago he swore"},
        {"one more time", NO_DURATION, "one more time"},
        {"for a week.", 604800, ""},
        {"for two days. Spam", 172800, "Spam"},
        {".5h spam", 1800, "spam"},
        {"-5m spam", BAD_DURATION, NULL},
        {"For An hour", 3600, ""},
        {"for a second offence", NO_DURATION, "for a second offence"},
        {"for a rude name", NO_DURATION, "for a rude name"},
        {"1dd spam", BAD_DURATION, NULL},
        {"1h30", BAD_DURATION, NULL},
        {"0d", BAD_DURATION, NULL},
        {"-5m", BAD_DURATION, NULL},
        {"99999999999999999999999999999999999d", BAD_DURATION, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = cases[i].typed;
        assert_int_equal(duration_take(&text), cases[i].seconds);
        if (cases[i].rest)
            assert_string_equal(text, cases[i].rest);
    }
}

static void what_is_described_reads_back_as_nearly_the_same(void **state)
{
    (void)state;
    assert_string_equal(duration_describe(86399).text, "1 day");
    assert_string_equal(duration_describe(9000).text, "2 hours 30 minutes");
    struct random dice = {1};
    for (int i = 0; i < 5000; i++) {
        int64_t seconds = 1 + (int64_t)random_below(&dice, 2 << (i % 29));
        struct duration_text words = duration_describe(seconds);
        const char *text = words.text;
        assert_in_range(duration_take(&text), seconds - seconds / 40, seconds + seconds / 40);
        assert_string_equal(text, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_of_time_are_read_as_people_write_them),
        cmocka_unit_test(what_is_described_reads_back_as_nearly_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
