/* Comparing, patching and merging world trees. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/tree/tree.h"
#include "tests/unit/load/worlds.h"

static json_t *tree_of(const char *files)
{
    struct world *world = good_files(files, NULL);
    json_t *tree = world_to_tree(world);
    world_release(world);
    return tree;
}

static void assert_same_in_order(const json_t *one, const json_t *other)
{
    char *texts[] = {json_dumps(one, 0), json_dumps(other, 0)};
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

/* `conflict` is the path of the only one, or "". */
static void assert_merge(const char *base, const char *ours, const char *theirs,
                         const char *expected, const char *conflict)
{
    json_t *trees[] = {tree_of(base), tree_of(ours), tree_of(theirs), tree_of(expected)};
    json_t *conflicts = json_array();
    json_t *merged = tree_merge(trees[0], trees[1], trees[2], conflicts);
    struct buffer paths = {0};
    for (size_t i = 0; i < json_array_size(conflicts); i++)
        tree_describe_path(json_object_get(json_array_get(conflicts, i), "path"), &paths);
    assert_string_equal(buffer_text(&paths), conflict);
    struct world *world = load_world_tree(merged, NULL, conflicts, NULL);
    assert_non_null(world);
    json_t *normal = world_to_tree(world);
    assert_same_in_order(normal, trees[3]);
    world_release(world);
    buffer_free(&paths);
    json_decref(normal);
    json_decref(merged);
    json_decref(conflicts);
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        json_decref(trees[i]);
}

static void rooms_merge_by_field_and_by_exit(void **state)
{
    (void)state;
    assert_merge("rooms: {a: {}}", "rooms: {a: {description: Big, exits: {n: b}}, b: {}}",
                 "rooms: {a: {name: Hall, exits: {e: c}}, c: {}}",
                 "rooms: {a: {name: Hall, description: Big, exits: {n: b, e: c}}, c: {}, b: {}}",
                 "");
    assert_merge("rooms: {a: {}}", "rooms: {a: {name: Mine}}", "rooms: {a: {name: Yours}}",
                 "rooms: {a: {name: Yours}}", "world.yaml: rooms: a: name");
    assert_merge("rooms: {a: {}, b: {}}", "rooms: {a: {}, b: {dark: true}}", "rooms: {a: {}}",
                 "rooms: {a: {}}", "world.yaml: rooms: b");
    assert_merge("rooms: {a: {exits: {rope: a}}}", "rooms: {a: {exits: {rope: {to: a, door: x}}}}",
                 "rooms: {a: {exits: {rope: b}}, b: {}}", "rooms: {a: {exits: {rope: b}}, b: {}}",
                 "world.yaml: rooms: a: exits: rope");
}

static void an_edit_follows_a_room_to_another_file(void **state)
{
    (void)state;
    assert_merge(
        "rooms: {a: {}, b: {}}", "rooms: {a: {}, b: {dark: true}}",
        "include: [z.yaml]\nrooms: {a: {}}\n=== z.yaml\nrooms: {b: {name: Den}}",
        "include: [z.yaml]\nrooms: {a: {}}\n=== z.yaml\nrooms: {b: {name: Den, dark: yes}}", "");
}

#define KINDS "rooms: {a: {}}\nkinds: "

static void a_kind_stays_after_its_model(void **state)
{
    (void)state;
    assert_merge(KINDS "{b: {like: thing}}", KINDS "{a: {like: thing}, b: {like: a}}",
                 KINDS "{b: {like: thing, light: true}, c: {like: b}}",
                 KINDS "{a: {like: thing}, b: {like: a, light: true}, c: {like: b}}", "");
}

#define RULES "rooms: {a: {}}\nflags: {f: player}\nrules: "

static void rules_merge_by_what_they_are_and_not_by_where(void **state)
{
    (void)state;
    assert_merge(RULES "[{when: pray, then: A.}, {when: sing, then: B.}]",
                 RULES "[{when: pray, if: f, then: New.}, {when: pray, then: A.},"
                       " {when: sing, if: f, then: B.}]",
                 RULES
                 "[{when: pray, then: Amen.}, {when: sing, then: La.}, {when: hum, then: M.}]",
                 RULES "[{when: pray, if: f, then: New.}, {when: pray, then: Amen.},"
                       " {when: sing, if: f, then: La.}, {when: hum, then: M.}]",
                 "");
    assert_merge(RULES "[]", RULES "[{when: pray, then: A.}, {when: sing, then: B.}]",
                 RULES "[{when: pray, then: A.}, {when: sing, then: C.}]",
                 RULES "[{when: pray, then: A.}, {when: sing, then: C.}]",
                 "world.yaml: rules: when sing: then");
#define THREE(a, b, c)                                                                             \
    RULES "[{when: " a ", then: X.}, {when: " b ", then: X.}, {when: " c ", then: X.}]"
    assert_merge(THREE("pray", "sing", "hum"), THREE("hum", "pray", "sing"),
                 THREE("pray", "sing", "hop"), THREE("hop", "pray", "sing"), "");
    assert_merge(THREE("pray", "sing", "hum"), THREE("hum", "pray", "sing"),
                 THREE("sing", "pray", "hum"), THREE("sing", "pray", "hum"), "world.yaml: rules");
}

static json_t *random_tree(struct random *random)
{
    struct buffer text = {0};
    buffer_add_text(&text, "rooms:\n  hall:\n");
    for (int i = 0; i < 4; i++)
        if (random_below(random, 3))
            buffer_format(&text, "  r%d: {name: N%d, exits: {way%d: hall}}\n", i,
                          (int)random_below(random, 2), (int)random_below(random, 2));
    buffer_add_text(&text, "rules:\n");
    for (int64_t count = random_below(random, 6); count; count--)
        buffer_format(&text, "- {when: word%d, then: Said %d.}\n", (int)random_below(random, 3),
                      (int)random_below(random, 2));
    json_t *tree = tree_of(buffer_text(&text));
    buffer_free(&text);
    return tree;
}

static void assert_merges_to(json_t *base, json_t *ours, json_t *theirs, json_t *expected)
{
    json_t *conflicts = json_array();
    json_t *merged = tree_merge(base, ours, theirs, conflicts);
    assert_true(json_equal(merged, expected));
    assert_int_equal(json_array_size(conflicts), 0);
    json_decref(merged);
    json_decref(conflicts);
}

static void a_diff_leads_there_and_back(void **state)
{
    (void)state;
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        json_t *before = random_tree(&random);
        json_t *after = random_tree(&random);
        json_t *untouched = json_deep_copy(before);
        json_t *changes = tree_diff(before, after);
        json_t *tree = json_copy(before);
        assert_true(tree_patch(tree, changes, false, NULL));
        assert_same_in_order(tree, after);
        assert_true(tree_patch(tree, changes, true, NULL));
        assert_same_in_order(tree, before);
        assert_merges_to(before, before, after, after);
        assert_merges_to(before, after, before, after);
        assert_merges_to(before, after, after, after);
        assert_same_in_order(before, untouched);
        json_t *const used[] = {before, after, untouched, changes, tree};
        for (size_t i = 0; i < COUNT_OF(used); i++)
            json_decref(used[i]);
    }
}

static void a_change_is_undone_among_later_ones_but_not_under_them(void **state)
{
    (void)state;
    json_t *trees[] = {
        tree_of(RULES "[]"),
        tree_of(RULES "[{when: pray, then: A.}]\ntitle: One"),
        tree_of(RULES "[{when: sing, then: B.}, {when: pray, then: A.}]\ntitle: One"),
        tree_of(RULES "[{when: sing, then: B.}]"),
        tree_of(RULES "[{when: pray, then: A.}]\ntitle: Two"),
        json_array(),
    };
    json_t *changes = tree_diff(trees[0], trees[1]);
    assert_true(tree_patch(trees[2], changes, true, NULL));
    assert_same_in_order(trees[2], trees[3]);
    json_t *untouched = json_deep_copy(trees[4]);
    assert_false(tree_patch(trees[4], changes, true, trees[5]));
    assert_same_in_order(trees[4], untouched);
    assert_string_equal(json_string_value(json_object_get(json_array_get(trees[5], 0), "found")),
                        "Two");
    json_decref(untouched);
    json_decref(changes);
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        json_decref(trees[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_merge_by_field_and_by_exit),
        cmocka_unit_test(an_edit_follows_a_room_to_another_file),
        cmocka_unit_test(a_kind_stays_after_its_model),
        cmocka_unit_test(rules_merge_by_what_they_are_and_not_by_where),
        cmocka_unit_test(a_diff_leads_there_and_back),
        cmocka_unit_test(a_change_is_undone_among_later_ones_but_not_under_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
