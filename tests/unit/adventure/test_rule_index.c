/* The index must give every rule that could apply, in order, and few others. */
#include "games/adventure/modules/rules/rule_index.h"

#include "games/adventure/core/plan.h"
#include "tests/unit/load/worlds.h"

enum { ROOMS = 20, RULES = 400 };

/* Every other rule is for one room. The last two are for any word, and for every room by name. */
static struct world *load_rules(void)
{
    struct buffer text = {0};
    buffer_add_text(&text, "rooms:\n");
    for (int room = 0; room < ROOMS; room++)
        buffer_format(&text, "  r%d: {exits: {east: r%d}}\n", room, (room + 1) % ROOMS);
    buffer_add_text(&text, "rules:\n");
    for (int rule = 0; rule < RULES; rule += 2)
        buffer_format(&text,
                      "  - {when: say word%d, then: Yes.}\n"
                      "  - {when: say word%d, in: r%d, then: Yes.}\n",
                      rule, rule, rule / 2 % ROOMS);
    buffer_add_text(&text, "  - {when: say *, then: Nothing.}\n  - {when: say again, in: [r0");
    for (int room = 1; room < ROOMS; room++)
        buffer_format(&text, ", r%d", room);
    buffer_add_text(&text, "], then: Again.}\n");
    struct world *world = good_files(buffer_text(&text), NULL);
    buffer_free(&text);
    return world;
}

/* `wanted` ends with -1. Returns how many rules the search gave. */
static size_t expect_rules(const struct rulebook *rulebook, const char *word, int32_t room,
                           const int *wanted)
{
    struct rule_search search = {.rulebook = rulebook};
    rule_search_add(&search, (struct rule_key){HEADING_LINE, "say", word, room});
    size_t count = 0;
    ptrdiff_t last = -1;
    for (const struct rule *rule; (rule = rule_search_next(&search)); count++) {
        assert_true(rule - rulebook->rules > last);
        last = rule - rulebook->rules;
        if (*wanted >= 0 && last == *wanted)
            wanted++;
    }
    assert_int_equal(*wanted, -1);
    return count;
}

static void a_search_gives_what_could_apply_and_little_else(void **state)
{
    (void)state;
    struct world *world = load_rules();
    const struct rulebook *rulebook = plan_of(world->stages[0])->rulebook;
    struct buffer word = {0};
    size_t given = 0;
    for (int rule = 0; rule < RULES; rule += 2) {
        int32_t room = rulebook->rules[rule + 1].rooms[0];
        buffer_clear(&word);
        buffer_format(&word, "word%d and more", rule);
        given +=
            expect_rules(rulebook, buffer_text(&word), room, (int[]){rule, rule + 1, RULES, -1});
        expect_rules(rulebook, "again", room, (int[]){RULES, RULES + 1, -1});
    }
    assert_in_range(given / (RULES / 2), 3, 10);
    buffer_free(&word);
    world_release(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_gives_what_could_apply_and_little_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
