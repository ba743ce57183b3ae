#include "host/fair_queue.h"
#include "sim/random.h"
#include "tests/unit/unit.h"

enum { FLOOD = 500, GROUPS = 5 };

static void a_flood_delays_neither_another_group_nor_a_latecomer(void **state)
{
    (void)state;
    struct fair_queue queue = {0};
    struct fair_entry flood[FLOOD] = {0};
    struct fair_entry other = {0};
    struct fair_entry latecomer = {0};
    for (size_t i = 0; i < FLOOD; i++)
        fair_queue_add(&queue, "school", &flood[i]);
    fair_queue_add(&queue, "school", &latecomer);
    fair_queue_add(&queue, "home", &other);
    assert_ptr_equal(fair_queue_take(&queue), &flood[0]);
    assert_ptr_equal(fair_queue_take(&queue), &other);
    assert_ptr_equal(fair_queue_take(&queue), &latecomer);
    assert_ptr_equal(fair_queue_take(&queue), &flood[1]);
    for (size_t i = 2; i < FLOOD; i++)
        fair_queue_remove(&flood[i]);
    assert_null(fair_queue_take(&queue));
}

/* Each that is taken is replaced at once, so the queue never runs dry. */
static void nobody_starves_however_many_come_later(void **state)
{
    (void)state;
    struct random random = {1};
    struct fair_queue queue = {0};
    struct fair_entry entries[FLOOD] = {0};
    int added_at[FLOOD] = {0};
    for (size_t i = 0; i < FLOOD; i++)
        fair_queue_add(&queue, "0", &entries[i]);
    for (int step = 1; step <= 100 * FLOOD; step++) {
        struct fair_entry *entry = fair_queue_take(&queue);
        added_at[entry - entries] = step;
        char group[] = {(char)('0' + random_below(&random, GROUPS)), '\0'};
        fair_queue_add(&queue, group, entry);
    }
    for (size_t i = 0; i < FLOOD; i++) {
        assert_true(added_at[i] >= 100 * FLOOD - 2 * GROUPS * FLOOD);
        fair_queue_remove(&entries[i]);
    }
    assert_true(fair_queue_is_empty(&queue));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_delays_neither_another_group_nor_a_latecomer),
        cmocka_unit_test(nobody_starves_however_many_come_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
