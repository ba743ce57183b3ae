#include "tests/unit/unit.h"

#include "common/memory.h"
#include "common/name_index.h"
#include "sim/random.h"

static void names_are_listed_once_and_folded(void **state)
{
    (void)state;
    struct name_index *index = name_index_new();
    assert_null(name_index_next(index, NULL));
    assert_int_equal(name_index_add(index, "Café", 7), NAME_UNKNOWN);
    assert_int_equal(name_index_add(index, "Hall", 8), NAME_UNKNOWN);
    assert_int_equal(name_index_add(index, "CAFE", 9), 7);
    const char *name = name_index_next(index, NULL);
    assert_string_equal(name, "cafe");
    name = name_index_next(index, name);
    assert_string_equal(name, "hall");
    assert_null(name_index_next(index, name));
    assert_int_equal(name_index_find(index, "cellar"), NAME_UNKNOWN);
    name_index_free(index);
}

static void a_name_keeps_its_numbers_in_order_but_for_repeats(void **state)
{
    (void)state;
    enum { ADDED = 600 };
    static const char *const names[] = {"lamp", "key", "bun"};
    int32_t expected[COUNT_OF(names)][ADDED];
    size_t counts[COUNT_OF(names)] = {0};
    struct name_index *index = name_index_new();
    struct random dice = {1};
    for (int i = 0; i < ADDED; i++) {
        size_t which = (size_t)random_below(&dice, COUNT_OF(names));
        int32_t number = (int32_t)random_below(&dice, 4);
        name_index_add(index, names[which], number);
        if (!counts[which] || expected[which][counts[which] - 1] != number)
            expected[which][counts[which]++] = number;
        struct name_numbers found = name_index_find_all(index, names[which]);
        assert_int_equal(found.count, counts[which]);
        assert_memory_equal(found.all, expected[which], found.count * sizeof number);
    }
    name_index_free(index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_listed_once_and_folded),
        cmocka_unit_test(a_name_keeps_its_numbers_in_order_but_for_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
