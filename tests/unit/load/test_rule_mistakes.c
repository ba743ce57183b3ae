#include "common/memory.h"
#include "tests/unit/load/worlds.h"

/* Whatever is added to this starts on line 9, among the kinds. */
static const char stage[] = "rooms: {hall: {exits: {n: library}}, library: {}}\n"
                            "flags: {passage: world, rings: {scope: player, counter: true}}\n"
                            "quests: {errand: {steps: [{name: A, done: passage}]}}\n"
                            "include: [wing.yaml]\n"
                            "kinds:\n"
                            "  lamp: {like: thing}\n"
                            "  statue: {like: thing, fixed: true}\n"
                            "  butler: {like: character}\n";

/* Each mistake is on the last line, in the manifest or the zone, and is the only one. */
static void assert_each_refused(const char *before, const char *after,
                                const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct buffer text = {0}, faults = {0}, where = {0};
        buffer_format(&text, "%s%s%s%s", stage, before, cases[i][0], after);
        const char *zone = strstr(buffer_text(&text), "=== ");
        int line = zone ? 0 : 1;
        for (const char *at = zone ? zone : text.data; (at = strchr(at, '\n')); at++)
            line++;
        buffer_format(&where, "%s.yaml:%d: ", zone ? "wing" : "world", line);
        if (!zone)
            buffer_add_text(&text, "\n=== wing.yaml\n");
        world_release(try_files(buffer_text(&text), NULL, &faults));
        const char *said = buffer_text(&faults);
        if (!strstr(said, buffer_text(&where)) || !strstr(said, cases[i][1]) ||
            strchr(said, '\n')[1])
            fail_msg("%s: expected %s%s, and got: %s", cases[i][0], where.data, cases[i][1], said);
        buffer_free(&text);
        buffer_free(&faults);
        buffer_free(&where);
    }
}

#define ASSERT_EACH_REFUSED(before, after, cases)                                                  \
    assert_each_refused(before, after, cases, COUNT_OF(cases))
#define IN_ZONE "=== wing.yaml\n"

static void mistakes_in_conditions_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"pasage", "\"pasage\" is not a flag; did you mean \"passage\"?"},
        {"not thunder", "\"thunder\" is not a flag; declare it under \"flags\""},
        {"lamp", "it is a kind, which is tested with \"has\""},
        {"errand", "it is a quest"},
        {"done erand", "did you mean \"errand\"?"},
        {"has lamb", "did you mean \"lamp\"?"},
        {"hsa lamp", "did you mean \"has\"?"},
        {"passage is set", "\"passage is set\" is not a condition; write FLAG,"},
        {"has statue", "\"statue\" is fixed, so no player can have it; test it with \"here\""},
        {"has butler", "is a character, so no player can have it"},
        {"has 0 lamp", "from 1 to"},
        {"wearing lamp", "give that kind \"wearable: true\""},
        {"passage or rings", "there is no \"or\""},
        {"passage = 1", "\"passage\" is only set or clear"},
        {"rings => 1", "\"=>\" is not a comparison"},
        {"rings > many", "must be a whole number"},
        {"rings < 0", "from 1 to 1000000000"},
        {"chance 101", "from 1 to 100,"},
        {"players 0", "from 1 to 1000,"},
        {"[]", "there is no condition here"},
        {"''", "a condition is empty"},
        {"[[passage]]", "must be plain text"},
    };
    ASSERT_EACH_REFUSED("rules:\n  - when: hum\n    then: Hm.\n    if: ", "", cases);
}

static void mistakes_in_effects_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{tel: Hm.}", "\"tel\" is not a key of an effect; did you mean \"tell\"?"},
        {"{tell: Well, well.}", "put quotes around text that holds a comma"},
        {"{tell: }", "\"tell\" needs something after its colon"},
        {"{tell: ''}", "is empty"},
        {"{tell: \"{actr} hums.\"}", "{actr}"},
        {"{tell: \"{actor hums.\"}", "a { has no } after it"},
        {"{others: {actor}}", "put quotes around text"},
        {"{actor}", "put quotes around text that starts with {"},
        {"\n      - others: {actor} hums.", "quotes"},
        {"[set passage]", "this effect needs a colon, as in \"set: passage\""},
        {"win", "this effect needs a colon"},
        {"[set:passage]", "put a space after the colon, as in \"set: passage\""},
        {"\n      - tell:Hello there.", "as in \"tell: Hello there.\""},
        {"{tell: Hm., set:passage}", "put a space after the colon, as in \"set: passage\""},
        {"{set: pasage}", "did you mean \"passage\"?"},
        {"{set: errand}", "it is a quest"},
        {"{set: passage 3}", "\"passage\" is only set or clear"},
        {"{add: passage}", "declare it with \"counter: true\""},
        {"{set: rings -1}", "from 0 to 1000000000"},
        {"{clear: rings 3}", "\"clear\" takes a flag's name alone"},
        {"\n      set: passage, rings", "put brackets around a list, as in [passage, rings]"},
        {"{give: statue}", "is fixed, so no player can have it; \"place\" puts one in the room"},
        {"{take: butler}", "\"remove\" takes one out of the room"},
        {"{give: 101 lamp}", "from 1 to 100,"},
        {"{place: lamp in libary}", "did you mean \"library\"?"},
        {"{remove: buttler}", "did you mean \"butler\"?"},
        {"{move: attic}", "\"attic\" is not a room"},
        {"{wait: 2 minutes}", "a whole number of seconds"},
        {"{tell: A., wait: 1}", "it is unclear what comes before this \"wait\""},
        {"{move: hall, others: A.}", "it is unclear what comes before this \"move\""},
        {"{tell: A., tell: B.}", "make each effect an item of a list"},
        {"{tell: A., if: passage}", "\"if\" belongs to the rule"},
        {"[]", "there is no effect here"},
    };
    ASSERT_EACH_REFUSED("rules:\n  - when: hum\n    then: ", "", cases);
}

static void mistakes_in_rules_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{then: A.}", "needs one of \"when\", \"after\" and \"every\""},
        {"{when: hum, every: 3, then: A.}", "needs just one of"},
        {"{when: hum}", "\"then\" is missing"},
        {"{when: hum, if: passage, else: A.}", "turns its \"if\" round with \"not\""},
        {"{when: hum, than: A.}", "did you mean \"then\"?"},
        {"{when: hum, then: A., else: B.}", "this rule has no \"if\""},
        {"{when: hum, if: passage, then: A., else: [{set: passage}]}", "\"else\" is only a text"},
        {"{when: hum, in: libary, then: A.}", "did you mean \"library\"?"},
        {"{when: hum, in: 'hall, library', then: A.}", "put brackets around a list"},
        {"{when: [], then: A.}", "list at least one phrase"},
        {"{when: '', then: A.}", "a phrase must be from 1 to 200 bytes"},
        {"{when: enter, then: A.}", "write \"after: enter\""},
        {"{every: 0, then: A.}", "\"every\" must be a whole number of seconds from 1"},
        {"hum", "a rule must be lines of the form"},
    };
    ASSERT_EACH_REFUSED(IN_ZONE "rules:\n  - ", "", cases);
}

static void mistakes_in_flags_and_quests_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"flags: {Passage: player}", "given twice, here and on line 2 of world.yaml"},
        {"flags: {lit: wrld}", "did you mean \"world\"?"},
        {"flags: {lit: false}", "say whose flag \"lit\" is"},
        {"flags: {lit: }", "say whose flag \"lit\" is"},
        {"flags: {lit: counter}", "{scope: player, counter: true}"},
        {"flags: {lit: {counter: true}}", "\"scope\" is missing"},
        {"flags: {lit: {scope: world, lasts: 0}}", "\"lasts\" must be a whole number of seconds"},
        {"flags: {lit: {scope: player, comes_back: true}}", "only a world's flag comes back"},
        {"flags: {fire lit: world}", "must be one word"},
        {"flags: {not: world}", "needs another name"},
        {"flags: [lit]", "\"flags\" must be lines of the form"},
        {"quests: {errand: {}}", "the quest \"errand\" is given twice"},
        {"quests: {q: {title: Q}}", "needs at least one of \"steps\""},
        {"quests: {q: {steps: [Go]}}", "a step is written as in"},
        {"quests: {q: {steps: [{name: Go}]}}", "\"done\" is missing"},
        {"quests: {q: {steps: [{name: '', done: passage}]}}", "a step's name must be from 1"},
        {"quests: {q: {steps: [{name: Go, done: chance 5}]}}", "only a rule or a topic"},
        {"quests: {q: {rewards: A., steps: []}}", "did you mean \"reward\"?"},
    };
    ASSERT_EACH_REFUSED(IN_ZONE, "", cases);
}

static void mistakes_in_rooms_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"exits: {w: {to: hall, hidden: true}}", "hidden until its \"if\" holds"},
        {"exits: {w: {to: hall, else: No.}}", "this exit has no \"if\""},
        {"exits: {w: {to: hall, if: chance 50}}", "only a rule or a topic can go by chance"},
        {"exits: {w: {to: hall, if: passage, else: '{x}'}}", "{x}"},
        {"dark: very", "dark must be true or false"},
        {"description: [A., {if: passage, text: B.}]", "only the last entry may go without"},
        {"description: [{if: passage}]", "\"text\" is missing"},
        {"description: [{if: passage, txt: A.}]", "did you mean \"text\"?"},
        {"description: {Note: this}", "put quotes around text that holds a colon"},
        {"scenery: {rug: Red, and worn.}", "put quotes around text that holds a comma"},
        {"scenery: {rug: Red., The Rug: Blue.}", "has the scenery \"Rug\" twice"},
        {"scenery: {'': Red.}", "must be from 1 to 200 bytes"},
        {"scenery: A rug.", "\"scenery\" must be lines of the form"},
    };
    ASSERT_EACH_REFUSED(IN_ZONE "rooms:\n  den:\n    ", "", cases);
}

static void mistakes_in_habits_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"character, moves: wonder", "did you mean \"wander\"?"},
        {"character, moves: patrol", "a patrol needs at least two \"rooms\""},
        {"character, rooms: [hall]", "\"rooms\" is for a character that \"moves\""},
        {"character, lines: [{thing}]", "put quotes around text"},
        {"character, topics: [ghost]", "\"topics\" must be lines of the form"},
        {"character, topics: {ghost: }", "the topic \"ghost\" has no answer"},
        {"character, topics: {ghost: Oh, no.}", "put quotes around text that holds a comma"},
        {"character, topics: {ghost: A., ghost spirit: B.}", "the topic \"ghost\" is given twice"},
        {"character, topics: {ghost: {when: hum, then: A.}}", "\"when\" is not a key of a topic"},
        {"thing, topics: {ghost: A.}", "only a character can have \"topics\""},
        {"physics, moves: wander", "only a kind like \"character\" can have \"moves\""},
    };
    ASSERT_EACH_REFUSED("  cook: {like: ", "}", cases);

    static const char *const inherited[][2] = {{"moves: patrol", "a patrol needs"}};
    ASSERT_EACH_REFUSED("=== wing.yaml\nkinds: {cook: {like: butler, ", "}, maid: {like: cook}}",
                        inherited);
}

static void assert_limit(const char *before, const char *item, int count, const char *after,
                         const char *expected)
{
    struct buffer text = {0};
    buffer_format(&text, "%s=== wing.yaml\n%s", stage, before);
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(item, "#");
        buffer_add(&text, item, length);
        if (item[length])
            buffer_format(&text, "%d%s", i, item + length + 1);
    }
    buffer_add_text(&text, after);
    assert_files_refused(buffer_text(&text), expected);
    buffer_free(&text);
}

static void limits_are_refused_by_name(void **state)
{
    (void)state;
    assert_limit("flags: {", "f#: world, ", 9999, "}", "more flags than the limit of 10000");
    assert_limit("quests: {", "q#: {}, ", 100, "}", "more quests than the limit of 100");
    assert_limit("rules: [", "{}, ", 10001, "]", "more rules than the limit of 10000");
    assert_limit("rules: {then: A., when: [", "a#, ", 51, "]}",
                 "more phrases than the limit of 50");
    assert_limit("rules: {when: hum, then: [", "A., ", 101, "]}",
                 "more effects than the limit of 100");
    assert_limit("rules: {when: hum, then: {take: lamp}, if: [", "passage, ", 32, "]}",
                 "more conditions than the limit of 32");
    assert_limit("quests: {q: {steps: [", "{name: A, done: passage}, ", 33, "]}}",
                 "more steps than the limit of 32");
    assert_limit("descriptions: {hall: [", "{if: passage, text: A.}, ", 51, "]}",
                 "more variants than the limit of 50");
    assert_limit("scenery: {hall: [", "a#, ", 101, "]}", "in this room than the limit of 100");
    assert_limit("kinds: {character: {lines: [", "A., ", 101, "]}}", "more lines than the limit");
    assert_limit("kinds: {cook: {like: butler, topics: {a: [", "A., ", 5001,
                 "]}}, maid: {like: cook}}", "more rules and topics than the limit of 10000");

    struct buffer wordy = {0};
    buffer_format(&wordy, "kinds: {cook: {like: butler, lines: [&a '%8000d'", 0);
    for (char *at = buffer_text(&wordy) + wordy.length - 8001; *at == ' '; at++)
        *at = 'x';
    for (int i = 1; i < 100; i++)
        buffer_add_text(&wordy, ", *a");
    buffer_add_text(&wordy, "]}, ");
    assert_limit(buffer_text(&wordy), "k#: {like: cook}, ", 50, "}", "the limit of 32 MB");
    buffer_free(&wordy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_conditions_are_named),
        cmocka_unit_test(mistakes_in_effects_are_named),
        cmocka_unit_test(mistakes_in_rules_are_named),
        cmocka_unit_test(mistakes_in_flags_and_quests_are_named),
        cmocka_unit_test(mistakes_in_rooms_are_named),
        cmocka_unit_test(mistakes_in_habits_are_named),
        cmocka_unit_test(limits_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
