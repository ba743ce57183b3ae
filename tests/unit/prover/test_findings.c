/* What the prover tells a builder. */
#include <stdlib.h>
#include <unistd.h>

#include "check/check.h"
#include "games/adventure/prover/prover.h"
#include "load/formats.h"
#include "tests/unit/unit.h"

#define ROOMS(hall, yard)                                                                          \
    "rooms:\n  hall: {name: Hall, " hall "}\n  yard: {name: Yard, " yard "}\n"                     \
    "flags: {open: world, paid: player, gate: {scope: world, lasts: 9}}\n"
#define KINDS                                                                                      \
    "kinds:\n  coin: {like: thing}\n  lamp: {like: thing, light: true}\n"                          \
    "  chest: {like: container, closed: true, fixed: true}\n  guard: {like: character}\n"
#define OPEN_ROOMS(hall) ROOMS("exits: {north: yard}, " hall, "description: Bare.") KINDS
#define BARRED(condition, hall)                                                                    \
    ROOMS("exits: {north: {to: yard, if: " condition "}}, " hall, "description: Bare.") KINDS
#define WIN "  - {when: say done, in: yard, then: [{win: Yes.}]}\n"

#define APPLE "  apple: {like: food}\n"
#define PRAY(condition) "  - {when: pray, if: " condition ", then: [{win: Yes.}]}\n"
#define PAY "  - {when: pay, then: [{take: coin}, {set: paid}]}\n"
#define FEEDING(moves)                                                                             \
    BARRED("paid", "contents: [coin, dog]")                                                        \
    "  dog: {like: character, moves: " moves "}\nrules:\n" WIN PAY                                 \
    "  - {when: give coin to dog, then: [{take: coin}]}\n"
/* The gate is three commands from the button. */
#define RACE(seconds)                                                                              \
    "rooms:\n  a: {exits: {north: b, south: shed}}\n  b: {exits: {north: c}}\n  shed: {contents: " \
    "[coin]}\n"                                                                                    \
    "  c: {exits: {north: {to: yard, if: [gate, has coin]}}}\n  yard: {}\n"                        \
    "flags: {gate: {scope: player, lasts: " seconds "}}\n" KINDS "rules:\n" WIN

struct example {
    const char *manifest;
    enum outcome outcome;
    const char *finding; /* NULL if there must be none */
};

static const struct example examples[] = {
    {BARRED("open", "") "rules:\n" WIN, PROVED_UNWINNABLE,
     ":2: nothing sets the flag \"open\", which the exit \"north\" from room \"hall\" (Hall) "
     "needs"},
    {BARRED("open", "") "rules:\n" WIN "  - {when: jump, in: yard, then: [{set: open}]}\n",
     PROVED_UNWINNABLE, "goes round in a circle"},
    {BARRED("has coin", "") "rules:\n" WIN, PROVED_UNWINNABLE, "is nowhere in the world"},
    {BARRED("has 2 coin", "contents: [coin]") "rules:\n" WIN, PROVED_UNWINNABLE,
     "needs 2 of \"coin\", and only 1 can be had"},
    {BARRED("has coin",
            "dark: true, contents: [coin, chest]") "place: [{kind: lamp, inside: chest}]\n"
                                                   "rules:\n" WIN,
     PROVED_UNWINNABLE, "needs \"lamp\", which is in the dark in room \"hall\""},
    {BARRED("has coin", "dark: true, contents: [coin]") "rules:\n" WIN, PROVED_UNWINNABLE,
     "nothing that a player can carry has \"light: true\""},
    {BARRED("[open, paid]",
            "contents: [coin]") "rules:\n" WIN
                                "  - {when: pay, then: [{take: coin}, {set: paid}]}\n"
                                "  - {when: tip, then: [{take: coin}, {set: open}]}\n",
     PROVED_UNWINNABLE, "there is no \"coin\" left for"},
    {OPEN_ROOMS("") "rules:\n" WIN "  - {when: north, then: No.}\n", PROVED_UNWINNABLE,
     "the rule for \"north\" may be the cause"},

    {BARRED("paid",
            "contents: [coin, guard]") "rules:\n" WIN
                                       "  - {when: pay, then: [{take: coin}, {set: paid}]}\n"
                                       "  - {when: give coin to guard, then: [{take: coin}]}\n",
     PROVED_WINNABLE,
     ":13: warning: a dead end: after \"take coin; give coin to guard\", there is no \"coin\" left "
     "for the rule for \"pay\""},
    {ROOMS("contents: [coin], exits: {chute: {to: yard, one_way: true}}", "") KINDS
     "rules:\n  - {when: pay, in: yard, if: has coin, then: [{win: Yes.}]}\n",
     PROVED_WINNABLE, "a dead end: after \"chute\""},
    {ROOMS("dark: true, exits: {chute: {to: yard, one_way: true}}", ""), NOTHING_TO_WIN,
     "is a trap"},
    {ROOMS("dark: true", ""), NOTHING_TO_WIN, "(Yard) is unreachable"},
    {OPEN_ROOMS("") "rules:\n" WIN
                    "  - {when: jump, then: Up.}\n  - {when: jump, in: hall, then: Ow.}\n",
     PROVED_WINNABLE, ":13: warning: this rule can never run: the one on line 12 always"},
    {OPEN_ROOMS("") "rules:\n" WIN "  - {when: jump, if: paid, then: Up.}\n", PROVED_WINNABLE,
     "this rule can never run: nothing sets the flag \"paid\""},
    {OPEN_ROOMS("contents: [guard]") "rules:\n" WIN "  - {when: poke guard, in: yard, then: Ow.}\n",
     PROVED_WINNABLE, "\"guard\" is never in the room"},
    {OPEN_ROOMS("") "rules:\n" WIN
                    "quests: {toll: {title: Toll, steps: [{name: Pay, done: paid}]}}\n",
     PROVED_WINNABLE, "this quest cannot be finished"},

    {BARRED("open", "") "rules:\n" WIN "  - {when: jump, if: chance 50, then: [{set: open}]}\n",
     NOT_PROVED,
     ":12: warning: whether this world can be won is not proved, since that depends on chance, in "
     "the rule for \"jump\""},
    {BARRED("open", "") "rules:\n" WIN "  - {every: 5, then: [{set: open}]}\n", NOT_PROVED,
     "depends on the timing of the rule for every 5 seconds"},
    {BARRED("players 2", "") "rules:\n" WIN, NOT_PROVED,
     "more than one player, for the exit \"north\""},
    {BARRED("open", "") "rules:\n" WIN "  - {when: jump, if: chance 50, then: [{set: open}]}\n"
                        "  - {when: knock, then: [{wait: 30}, {set: open}]}\n",
     PROVED_WINNABLE, NULL},
    {BARRED("not has lamp",
            "") "rules:\n  - {when: jump, if: not paid, then: [{give: lamp}, {set: paid}]}\n"
                "  - {when: pay, in: yard, if: paid, then: [{win: Yes.}]}\n",
     PROVED_WINNABLE, NULL},

    {OPEN_ROOMS("contents: [apple]") APPLE "rules:\n" PRAY("[has apple, has coin]"),
     PROVED_UNWINNABLE, "\"coin\", which the rule for \"pray\" needs, is nowhere"},
    {OPEN_ROOMS("") APPLE "rules:\n" PRAY("has apple"), PROVED_UNWINNABLE, "is nowhere"},
    {OPEN_ROOMS("contents: [apple]") APPLE "rules:\n" PRAY("has apple"), PROVED_WINNABLE,
     "a dead end: after \"eat apple\", there is no \"apple\" left"},
    {OPEN_ROOMS("contents: [apple]") APPLE
     "rules:\n  - {after: eat apple, in: yard, then: [{win: Full.}]}\n",
     PROVED_WINNABLE, "after \"eat apple\""},
    {OPEN_ROOMS("contents: [apple]") APPLE
     "rules:\n  - {after: eat apple, then: [{set: paid}]}\n" PRAY("[paid, has apple]"),
     PROVED_UNWINNABLE, "nobody can win"},
    {OPEN_ROOMS("contents: [shop]") APPLE
     "  shop: {like: stall, ware: apple}\nrules:\n" PRAY("[has apple, has coin]"),
     PROVED_UNWINNABLE, "\"coin\", which"},
    {OPEN_ROOMS("contents: [shop, coin]") APPLE
     "  shop: {like: stall, ware: apple}\nrules:\n" PAY PRAY("[has apple, paid, has coin]"),
     PROVED_UNWINNABLE, "nobody can win"},
    {OPEN_ROOMS("contents: [shop]") APPLE
     "  shop: {like: stall, ware: apple}\nrules:\n" PRAY("has apple"),
     NOT_PROVED, "depends on \"apple\" being sold"},
    {ROOMS("contents: [apple], exits: {chute: {to: yard, one_way: true}}", "") KINDS APPLE
     "rules:\n  - {when: pray, in: hall, if: has apple, then: [{win: Yes.}]}\n",
     PROVED_WINNABLE, "is a trap"},

    {FEEDING("follow"), PROVED_WINNABLE, "a dead end: after \"take coin; give coin to dog\""},
    {FEEDING("wander"), PROVED_WINNABLE, "a dead end: after \"take coin; give coin to dog\""},
    {FEEDING("patrol, rooms: [hall, yard]"), PROVED_WINNABLE, "give coin to dog\""},
    {"rooms: {a: {}}\nflags: {n: {scope: player, counter: true}}\nrules:\n  - {when: ring, then: "
     "[{add: n}]}\n" PRAY("n = 100"),
     PROVED_WINNABLE, "after \"ring (101 times)\""},

    {RACE("10") "  - {when: push, in: a, then: [{set: gate}]}\n", PROVED_WINNABLE_IN_TIME, NULL},
    {RACE("9") "  - {when: push, in: a, then: [{set: gate}]}\n", NOT_PROVED,
     ":7: warning: whether this world can be won is not proved, since that depends on the timing "
     "of the flag \"gate\", which lasts 9 seconds"},
    {RACE("13") "  - {when: push, in: a, then: [{wait: 1}, {set: gate}]}\n",
     PROVED_WINNABLE_IN_TIME, NULL},
    {RACE("10") "  - {when: push, in: a, then: [{wait: 1}, {set: gate}]}\n", NOT_PROVED,
     "the flag \"gate\""},

    {OPEN_ROOMS("contents: [dog]") "  dog: {like: character, moves: wander}\nrules:\n  - {when: "
                                   "pat dog, then: [{win: Yes.}]}\n",
     NOT_PROVED, "depends on where \"dog\", who moves, happens to be"},
    {BARRED("open", "") "rules:\n  - {when: jump, if: chance 50, then: [{set: open}]}\n  - {when: "
                        "say done, then: No.}\n" WIN,
     PROVED_UNWINNABLE,
     ":13: nobody can win: the rule for \"say done\" can never run: the one on line 12 always"},
    {OPEN_ROOMS("") "rules:\n  - {every: 5, then: [{set: paid}]}\n" PRAY("[paid, not paid]"),
     PROVED_UNWINNABLE, "never hold together"},
    {OPEN_ROOMS("contents: [coin, guard]") "rules:\n  - {after: give coin to guard, then: [{win: "
                                           "Yes.}]}\n",
     PROVED_UNWINNABLE, "write \"when\" for \"after\""},
    {OPEN_ROOMS("") "rules:\n  - {when: take coin, then: [{give: coin}]}\n" PRAY("has coin"),
     PROVED_UNWINNABLE, "give the room scenery called \"coin\""},
    {OPEN_ROOMS("") "rules:\n  - {when: [take coin, dig], then: [{give: coin}]}\n" PRAY("has coin"),
     PROVED_WINNABLE, "warning: \"take coin\" works only with \"coin\" within reach"},
    {OPEN_ROOMS("scenery: {coin: Shiny.}") "rules:\n  - {when: take coin, then: [{give: "
                                           "coin}]}\n" PRAY("has coin"),
     PROVED_WINNABLE, NULL},
    {ROOMS("exits: {north: {to: yard, door: gate, key: key, state: open}}",
           "contents: [key]") "rules:\n  - {after: lock the gate, then: [{win: Yes.}]}\n",
     PROVED_WINNABLE, NULL},
    {OPEN_ROOMS("") "rules:\n  - {when: jump, then: [{set: open}]}\n" PRAY(
         "open") "quests: {up: {title: Up, steps: [{name: Jump, done: open}]}}\n",
     PROVED_WINNABLE, "every newcomer starts with the step \"Jump\" done"},
    {"rooms:\n  a: {contents: [coin], exits: {east: b}}\n  b: {exits: {east: c}}\n  c: {dark: "
     "true}\n" KINDS "rules:\n  - {when: flip, then: [{take: coin}]}\n" PRAY("has coin"),
     PROVED_WINNABLE, "after \"take coin; flip\""},
};

/* Through a file, as `--check` does. Adds its faults and warnings to `said`. */
static struct world *check_manifest(const char *manifest, struct buffer *said)
{
    char path[] = "/tmp/rookery-findings-XXXXXX.yaml";
    int file = mkstemps(path, (int)strlen(".yaml"));
    assert_int_equal(write(file, manifest, strlen(manifest)), strlen(manifest));
    close(file);
    struct world *world = formats_read_file(path, NULL, said, said);
    unlink(path);
    return world;
}

static void try_example(const struct example *example)
{
    struct buffer said = {0}, lines = {0};
    struct world *world = check_manifest(example->manifest, &said);
    enum outcome outcome = PROVED_UNWINNABLE;
    if (world) {
        struct problem problem = problem_of_deal(world->stages[0], 0, PROOF_FULL_EFFORT);
        outcome = prove(&problem, &lines, NULL);
        problem_free(&problem);
    }
    if (outcome != example->outcome ||
        (example->finding ? !strstr(buffer_text(&said), example->finding) : said.length))
        fail_msg("outcome %d, with:\n%sfor:\n%s", outcome, buffer_text(&said), example->manifest);
    if (outcome == PROVED_WINNABLE || outcome == PROVED_WINNABLE_IN_TIME) {
        assert_true(check_walkthrough(world, buffer_text(&lines), 0));
        assert_true(check_walkthrough(world, buffer_text(&lines), PROOF_PACE_SECONDS));
    }
    world_release(world);
    buffer_free(&said);
    buffer_free(&lines);
}

static void each_finding_names_its_cause(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        try_example(&examples[i]);
}

static void a_trap_is_told_once(void **unused)
{
    (void)unused;
    static const char manifest[] = "rooms: {a: {exits: {down: {to: b, one_way: true}}}, b: "
                                   "{}}\nflags: {fell: player}\nrules:\n"
                                   "  - {after: enter, in: b, then: [{set: fell}]}\n"
                                   "  - {when: pray, in: a, if: not fell, then: [{win: Yes.}]}\n";
    struct buffer said = {0};
    world_release(check_manifest(manifest, &said));
    assert_contains(buffer_text(&said), "is a trap");
    assert_null(strstr(buffer_text(&said), "dead end"));
    buffer_free(&said);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_finding_names_its_cause),
                                       cmocka_unit_test(a_trap_is_told_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
