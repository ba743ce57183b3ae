/* What each key of flags, rules, quests, topics, habits and scenery is read as. */
#include "common/memory.h"
#include "games/adventure/modules/characters.h"
#include "games/adventure/modules/rules/rules.h"
#include "games/adventure/modules/spinner.h"
#include "tests/unit/load/rulebooks.h"
#include "tests/unit/load/worlds.h"

#define STAGE                                                                                      \
    "rooms: {hall: {contents: [lamp], exits: {n: den}}, den: {name: Room in the Roof}}\n"          \
    "flags: {lit: player, done: world, rings: {scope: player, counter: true}}\n"                   \
    "quests: {errand: {steps: [{name: A, done: lit}, {name: B, done: rings}]}}\n"                  \
    "kinds:\n"                                                                                     \
    "  lamp: {like: thing}\n"                                                                      \
    "  gold_coin: {like: thing, noun: doubloon}\n"                                                 \
    "  cloak: {like: thing, wearable: true}\n"                                                     \
    "  butler: {like: character}\n"

static const struct rulebook *rulebook_in(const struct world *world)
{
    return plan_of(world->stages[0])->rulebook;
}

static void assert_rulebook_holds(const char *manifest, const char *const *expected)
{
    struct world *world = good_files(manifest, NULL);
    struct buffer text = {0};
    describe_rulebook(&text, rulebook_in(world));
    for (; *expected; expected++)
        assert_contains(buffer_text(&text), *expected);
    buffer_free(&text);
    world_release(world);
}

#define ASSERT_RULEBOOK(manifest, ...)                                                             \
    assert_rulebook_holds(manifest, (const char *const[]){__VA_ARGS__, NULL})

static void assert_rule(const char *conditions, const char *effects, const char *read_conditions,
                        const char *read_effects)
{
    struct buffer manifest = {0}, expected = {0};
    buffer_format(&manifest, STAGE "rules:\n  - when: hum\n    if: %s\n    then: %s\n", conditions,
                  effects);
    buffer_format(&expected, " if %s then %s else -\n", read_conditions, read_effects);
    ASSERT_RULEBOOK(buffer_text(&manifest), buffer_text(&expected));
    buffer_free(&manifest);
    buffer_free(&expected);
}

static void conditions_are_read_as_builders_type_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"lit", "flag:lit:1-"},
        {"NOT  Lit", "!flag:lit:1-"},
        {"done", "flag:done:1-"},
        {"[lit, not done]", "flag:lit:1- !flag:done:1-"},
        {"lit and not done, and has lamp", "flag:lit:1- !flag:done:1- has:lamp:1-"},
        {"rings", "flag:rings:1-"},
        {"rings >= 3", "flag:rings:3-"},
        {"rings>3", "flag:rings:4-"},
        {"rings <3", "flag:rings:0-2"},
        {"rings<= 3", "flag:rings:0-3"},
        {"rings = 0", "flag:rings:0-0"},
        {"not rings == 3", "!flag:rings:3-3"},
        {"rings != 3", "!flag:rings:3-3"},
        {"has the lamp", "has:lamp:1-"},
        {"has\u00a0lamp", "has:lamp:1-"},
        {"has no lamp", "!has:lamp:1-"},
        {"not has a gold coin", "!has:gold_coin:1-"},
        {"has 3 gold_coin", "has:gold_coin:3-"},
        {"has 3 doubloons", "has:gold_coin:3-"},
        {"[{has: lamp}, {not: lit}]", "has:lamp:1- !flag:lit:1-"},
        {"has companion", "has:companion:1-"},
        {"wearing cloak", "wearing:cloak:1-"},
        {"here the butler", "here:butler:1-"},
        {"done errand", "flag:quest:errand:3-"},
        {"players 2", "players::2-"},
        {"chance 30%", "chance::1-30"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_rule(cases[i][0], "Hm.", cases[i][1], "tell:Hm.");
}

static void effects_are_read_as_builders_type_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Nothing happens", "tell:Nothing happens"},
        {"give it a rest.", "tell:give it a rest."},
        {"{set: lit, tell: Click.}", "set:lit:1 tell:Click."},
        {"[{others: \"{actor} {hum|hums}.\"}, {everyone: Hm.}]",
         "others:{actor} {hum|hums}. everyone:Hm."},
        {"{set: [lit, done]}", "set:lit:1 set:done:1"},
        {"[{clear: lit}, {set: lit false}, {clear: rings}]", "set:lit:0 set:lit:0 set:rings:0"},
        {"{set: [rings 3, rings to 4, rings = 5, {rings: 6}]}",
         "set:rings:3 set:rings:4 set:rings:5 set:rings:6"},
        {"{add: [rings, rings -2, rings +3]}", "add:rings:1 add:rings:-2 add:rings:3"},
        {"{give: [the lamp, 3 gold coins]}", "give:lamp:1 give:gold_coin:3"},
        {"{place: [butler, 2 lamp in den, lamp in Room in the Roof]}",
         "place:butler:1 place:lamp:2@1 place:lamp:1@1"},
        {"{remove: butler}", "remove:butler:1"},
        {"[{move: den}, {wait: 3}, {wait: 2 seconds}]", "move:@1 wait::3 wait::2"},
        {"[{win: Hurrah.}, {win: }, {win: true}]", "win:Hurrah. win: win:"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_rule("~", cases[i][0], "", cases[i][1]);
}

static void taking_implies_having(void **state)
{
    (void)state;
    assert_rule("lit", "{take: lamp}", "flag:lit:1- has:lamp:1-", "take:lamp:1");
    assert_rule("has 2 lamp", "{take: lamp}", "has:lamp:2-", "take:lamp:1");
    assert_rule("~", "{take: [lamp, 2 lamp]}", "has:lamp:3-", "take:lamp:1 take:lamp:2");
    assert_rule("~", "[{give: lamp}, {take: lamp}]", "", "give:lamp:1 take:lamp:1");
    assert_rule("~", "[{take: lamp}, {give: lamp}]", "has:lamp:1-", "take:lamp:1 give:lamp:1");
    assert_rule("~", "[{wait: 1}, {take: lamp}]", "", "wait::1 take:lamp:1");
}

static void flags_rules_and_quests_come_from_every_file(void **state)
{
    (void)state;
    ASSERT_RULEBOOK(
        STAGE "include: [wing.yaml]\n"
              "rules:\n"
              "  - {when: [Pull the Lever!, hum], in: [hall, den], if: gate, then: A., else: B.}\n"
              "=== wing.yaml\n"
              "flags:\n"
              "  gate: {scope: world, lasts: 20, comes_back: false}\n"
              "  taken: {scope: world, comes_back: true}\n"
              "rules:\n"
              "  - {after: enter, in: den, then: C.}\n"
              "  - {every: 30, then: D.}\n"
              "quests:\n"
              "  long_way:\n"
              "    if: done errand\n"
              "    steps: {name: Go, done: has lamp, hint: Look.}\n"
              "    reward: {give: cloak}\n",
        "\n0 lit player lasts 0\n", "\n2 rings player counter lasts 0\n",
        "\n3 gate world lasts 20\n", "\n4 taken world lasts 0 comes back\n",
        "\n6 quest:long_way player counter lasts 0\n", " pull /- lever /-)",
        " when 0 @0 @1 if flag:gate:1- then tell:A. else B.\n",
        " after 0 @1 if  then tell:C. else -\n", " every 30 if  then tell:D. else -\n",
        " long_way <Long Way> quest:long_way if flag:quest:errand:3- <Go|Look.> has:lamp:1- reward",
        " has:lamp:1- reward give:cloak:1\n");
}

static void a_kind_inherits_topics_and_habits(void **state)
{
    (void)state;
    ASSERT_RULEBOOK(STAGE "  cook:\n"
                          "    like: character\n"
                          "    description: [{if: lit, text: Red.}, Grey.]\n"
                          "    moves: patrol\n"
                          "    rooms: [hall, den]\n"
                          "    lines: [\"{thing} sighs.\"]\n"
                          "    topics:\n"
                          "      soup, broth: Thin.\n"
                          "      the will: [{if: lit, then: Burnt., secret: true}, What will?]\n"
                          "  maid: {like: cook, moves: stay, topics: {soup: Thick.}}\n"
                          "  boy: {like: cook, description: Small., moves: follow, lines: []}\n"
                          "  cs: {topics: {sums: Hard.}}\n"
                          "  tutor: {like: cs, topics: 2}\n",
                    "\ncook patrols @0 @1 <{thing} sighs.> looks flag:lit:1- <Red.> <Grey.>\n",
                    "\nmaid stays <{thing} sighs.> looks flag:lit:1- <Red.> <Grey.>\n",
                    "\nboy follows @0 @1 looks <Small.>\n", "(ask cook about soup|",
                    "(ask cook about broth|", "(ask maid about will|",
                    " cook on <soup> if  then tell:Thin.",
                    " secret cook on <the will> if flag:lit:1- then tell:Burnt.",
                    " cook on <the will> if  then tell:What will?",
                    " maid on <soup> if  then tell:Thick.", " secret maid on <the will>",
                    " boy on <soup> if  then tell:Thin.", " tutor on <sums> if  then tell:Hard.");
}

static void assert_details(const struct world *world, const char *key, const char *expected)
{
    const struct room_details *details = room_details(world_rooms(world), room_called(world, key));
    struct buffer text = {0};
    buffer_add_text(&text, details->dark ? "dark " : "");
    describe_variants(&text, &details->variants, details->description);
    for (size_t i = 0; i < details->scenery_count; i++) {
        buffer_format(&text, "; %s: ", details->scenery[i].words);
        describe_variants(&text, &details->scenery[i].variants, details->scenery[i].text);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void rooms_have_variants_scenery_and_darkness(void **state)
{
    (void)state;
    struct world *world = good_files("flags: {lit: world}\n"
                                     "rooms:\n"
                                     "  hall:\n"
                                     "    dark: true\n"
                                     "    description: [{if: lit, text: Warm.}, {text: Cold.}]\n"
                                     "    scenery:\n"
                                     "      the portrait, a painting: An admiral.\n"
                                     "      grate: {if: lit, text: Hot.}\n"
                                     "      rug:\n"
                                     "  den: {scenery: [lever, {mat: Flat.}]}\n"
                                     "scenery: {den: {cat: Fat.}}\n",
                                     NULL);
    assert_details(world, "hall",
                   "dark flag:lit:1- <Warm.> <Cold.>; portrait painting: <An admiral.>; grate: "
                   "flag:lit:1- <Hot.> <->; rug: <->");
    assert_details(world, "den", "<->; lever: <->; mat: <Flat.>; cat: <Fat.>");
    world_release(world);

    world = good_world(rooms_with_doors("2|1"),
                       "descriptions: {R1: [{if: has key, text: Jingling.}, Quiet.]}\n"
                       "scenery: {2: {lions lion: Stone.}}\n"
                       "dark: [R2]");
    assert_details(world, "1", "has:key:1- <Jingling.> <Quiet.>");
    assert_details(world, "2", "dark <->; lions lion: <Stone.>");
    assert_non_null(rulebook_in(world));
    world_release(world);
}

static void an_exits_conditions_hold_on_its_side_of_a_shared_door(void **state)
{
    (void)state;
    struct world *world =
        good_files("flags: {lit: world}\n"
                   "rooms:\n"
                   "  hall:\n"
                   "    exits:\n"
                   "      up: {to: den, door: hatch, if: lit, else: Too dark., hidden: true}\n"
                   "      slide: {to: den, if: not lit}\n"
                   "      west: {to: yard, if: lit}\n"
                   "  den: {exits: {rope: {to: hall, if: players 2}, down: hall}}\n"
                   "  yard:\n",
                   NULL);
    const struct rooms *rooms = world_rooms(world);
    const struct exit *up = room_exit(rooms, 0, UP);
    const struct exit *down = room_exit(rooms, 1, DOWN);
    assert_ptr_equal(exit_back(rooms, up), down);
    assert_ptr_equal(exit_back(rooms, down), up);
    assert_int_equal(exit_shared_door(rooms, up), down->door);
    assert_true(exit_door(rooms, up)->hidden);
    assert_string_equal(exit_door(rooms, up)->refusal, "Too dark.");
    assert_string_equal(exit_door(rooms, up)->noun, "hatch");
    assert_string_equal(exit_door(rooms, down)->noun, "hatch");
    assert_null(exit_door(rooms, down)->conditions);
    assert_ptr_equal(exit_back(rooms, room_exit_called(rooms, 0, "slide")),
                     room_exit_called(rooms, 1, "rope"));
    const struct exit *east = room_exit_called(rooms, 2, "east");
    assert_int_equal(east->door, 0);
    assert_false(east->reversible);
    world_release(world);
}

static bool uses(const char *manifest, const struct module *module)
{
    struct world *world = good_files(manifest, NULL);
    bool on = plan_uses(plan_of(world->stages[0]), module);
    assert_int_equal(plan_uses(plan_of(world->stages[0]), &rules_module), !!rulebook_in(world));
    world_release(world);
    return on;
}

static void only_what_a_world_uses_is_turned_on(void **state)
{
    (void)state;
    assert_false(uses("rooms: {a: {dark: true, scenery: {rug: Red.}}}", &rules_module));
    assert_true(uses("rooms: {a: {}}\nflags: {lit: world}", &rules_module));
    assert_true(uses("rooms: {a: {exits: {n: {to: a, if: players 2}}}}", &rules_module));
    assert_true(uses("rooms: {a: {}}\nkinds: {character: {moves: wander}}", &characters_module));
    assert_false(uses("rooms: {a: {}}\nrules: {when: hum, then: Hm.}", &spinner_module));
    assert_true(uses("rooms: {a: {}}\nrules: {when: hum, then: {give: spinner}}", &spinner_module));
}

static void a_scenes_id_outlasts_other_edits(void **state)
{
    (void)state;
    struct world *old = good_files(STAGE "rules:\n"
                                         "  - {when: hum, if: lit, then: A.}\n"
                                         "  - {when: hum, then: B.}\n",
                                   NULL);
    struct world *new = good_files(STAGE "rules:\n"
                                         "  - {when: hum, in: den, then: C.}\n"
                                         "  - {when: hum, if: not lit, then: D.}\n"
                                         "  - {after: hum, then: E.}\n"
                                         "  - {when: hum, then: F.}\n",
                                   old);
    const struct rule *was = rulebook_in(old)->rules;
    const struct rule *is = rulebook_in(new)->rules;
    assert_int_equal(was[0].effects.id, is[1].effects.id);
    assert_int_equal(was[1].effects.id, is[3].effects.id);
    assert_int_equal(rulebook_in(old)->quests->reward.id, rulebook_in(new)->quests->reward.id);
    for (size_t i = 0; i < 4; i++)
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(is[i].effects.id, is[j].effects.id);
    world_release(old);
    world_release(new);
}

static void the_text_does_not_depend_on_the_layout(void **state)
{
    (void)state;
    struct world *one =
        good_files(STAGE "rules: [{when: [hum], if: [lit, done], then: [{tell: A.}]}]", NULL);
    struct world *other =
        good_files("\n\n" STAGE "rules:\n  then: A.\n  if: lit and done\n  when: hum", NULL);
    assert_string_equal(rulebook_in(one)->text, rulebook_in(other)->text);
    assert_string_equal(rulebook_in(other)->rules->file, "world.yaml");
    assert_int_equal(rulebook_in(other)->rules->line, 12);
    world_release(one);
    world_release(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_are_read_as_builders_type_them),
        cmocka_unit_test(effects_are_read_as_builders_type_them),
        cmocka_unit_test(taking_implies_having),
        cmocka_unit_test(flags_rules_and_quests_come_from_every_file),
        cmocka_unit_test(a_kind_inherits_topics_and_habits),
        cmocka_unit_test(rooms_have_variants_scenery_and_darkness),
        cmocka_unit_test(an_exits_conditions_hold_on_its_side_of_a_shared_door),
        cmocka_unit_test(only_what_a_world_uses_is_turned_on),
        cmocka_unit_test(a_scenes_id_outlasts_other_edits),
        cmocka_unit_test(the_text_does_not_depend_on_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
