#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "host/talk/recent.h"
#include "sim/random.h"
#include "tests/unit/unit.h"

/* More listeners than buckets, so that some share one. */
enum { LISTENERS = 3 * RECENT_BUCKETS, STEPS = 3000 };

static const char *const channels[] = {"chat", "chess", "tell", "mail"};

static void assert_empties(struct recent *recent)
{
    recent_forget_before(recent, INT64_MAX);
    assert_null(recent_before(recent, NULL));
    assert_int_equal(recent->bytes, 0);
    for (size_t i = 0; i < RECENT_BUCKETS; i++)
        assert_null(recent->buckets[i]);
}

static void assert_bucket_is_as_a_walk_finds_it(const struct recent *recent, const char *channel,
                                                int64_t listener)
{
    const struct recent_line *found = NULL;
    for (const struct recent_line *line = NULL; (line = recent_before(recent, line));) {
        if (line->listener.account != listener || strcmp(line->channel, channel) != 0)
            continue;
        found = recent_before_on(recent, found, channel, listener);
        assert_ptr_equal(found, line);
    }
    assert_null(recent_before_on(recent, found, channel, listener));
}

static void a_history_holds_just_its_own_lines_whatever_is_forgotten(void **state)
{
    (void)state;
    struct random dice = {7};
    struct recent recent = {0};
    for (int64_t step = 1; step <= STEPS; step++) {
        uint32_t choice = random_below(&dice, COUNT_OF(channels));
        struct recent_line line = {
            .turn = (uint64_t)step / 3, .kept_at = step, .is_on_channel = choice < 2};
        if (!line.is_on_channel)
            line.listener.account = 1 + random_below(&dice, LISTENERS);
        snprintf(line.channel, sizeof line.channel, "%s", channels[choice]);
        recent_add(&recent, &line, "words");
        if (!random_below(&dice, 10))
            recent_forget_turn(&recent, line.turn);
        if (!random_below(&dice, 200))
            recent_forget_before(&recent, step - random_below(&dice, 1000));
        assert_bucket_is_as_a_walk_finds_it(&recent, line.channel, line.listener.account);
    }
    assert_empties(&recent);
}

static void a_flood_forgets_the_oldest_and_keeps_to_the_limit(void **state)
{
    (void)state;
    enum { LENGTH = 4000, LINES = 2 * MOST_RECENT_BYTES / LENGTH };
    static char words[LENGTH + 1];
    memset(words, 'x', LENGTH);
    struct recent recent = {0};
    struct hearers *hearers = hearers_new(&recent, (int64_t[]){4, 9}, 2);
    for (int64_t i = 1; i <= LINES; i++) {
        recent_add(&recent, &(struct recent_line){.kept_at = i, .hearers = hearers}, words);
        assert_true(recent.bytes <= MOST_RECENT_BYTES);
    }
    hearers_release(&recent, hearers);
    assert_in_range(recent.lines->kept_at, LINES / 2, LINES * 2 / 3);
    const struct recent_line *newest = recent_before(&recent, NULL);
    assert_int_equal(newest->kept_at, LINES);
    assert_true(recent_line_reached(newest, 9));
    assert_false(recent_line_reached(newest, 5));
    assert_empties(&recent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_history_holds_just_its_own_lines_whatever_is_forgotten),
        cmocka_unit_test(a_flood_forgets_the_oldest_and_keeps_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
