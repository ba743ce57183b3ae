/* Holds the prover against the real game, in random worlds. PROVER_WORLDS says how many, and
 * PROVER_SEED the first. */
#include <stdio.h>
#include <stdlib.h>

#include "check/check.h"
#include "games/adventure/prover/prover.h"
#include "games/players.h"
#include "tests/unit/load/worlds.h"
#include "tests/unit/prover/play.h"
#include "tests/unit/prover/random_world.h"

enum { USUAL_WORLDS = 150, MOST_GAMES = 600, LONG_PAUSE = 200 };

struct tally {
    int won, won_in_time, impossible, open, unsettled, newcomers, shut_out, wrong;
};

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static void report_wrong(struct tally *tally, int seed, struct random_world *world,
                         const char *what, const char *more)
{
    if (tally->wrong++ < 3)
        fputs(buffer_text(&world->manifest), stderr);
    print_error("seed %d: %s: %s\n", seed, what, more);
}

/* The loader refuses a world that cannot be won, so this one has a way out that nobody types. */
static enum brute_verdict brute_force(struct random_world *random)
{
    struct buffer text = {0}, faults = {0};
    buffer_format(&text, "%s  - {when: say uncle, then: [{win: Out.}]}\n",
                  buffer_text(&random->manifest));
    struct world *world = try_files(buffer_text(&text), NULL, &faults);
    if (!world)
        fail_msg("%s%s", buffer_text(&faults), buffer_text(&text));
    struct sim *sim = game_start(world, 1);
    play_join(sim, "Ann");
    enum brute_verdict verdict =
        play_every_way(sim, "Ann", buffer_text(&random->lines), MOST_GAMES);
    sim_free(sim);
    world_release(world);
    buffer_free(&text);
    buffer_free(&faults);
    return verdict;
}

static bool wins_at_pace(struct world *world, const char *walkthrough, int most_seconds)
{
    struct sim *sim = game_start(world, (uint64_t)most_seconds);
    player_arrive(entity_spawn_player(sim, "Ann", false), true);
    bool wins = play_lines(sim, "Ann", walkthrough, most_seconds);
    sim_free(sim);
    return wins;
}

/* Ann wins, or gets part of the way and leaves. */
static bool newcomer_can_win(struct world *world, struct random_world *random,
                             struct buffer *walkthrough, int seed)
{
    struct sim *sim = game_start(world, 1);
    char *lines = buffer_text(walkthrough);
    char *end = seed % 2 ? NULL : strchr(lines + walkthrough->length / 2, '\n');
    if (end)
        end[1] = '\0';
    play_join(sim, "Ann");
    play_lines(sim, "Ann", lines, 0);
    player_depart(sim_player(sim, "Ann"));
    play_pause(sim, LONG_PAUSE);
    play_join(sim, "Bob");
    enum brute_verdict verdict =
        play_every_way(sim, "Bob", buffer_text(&random->lines), MOST_GAMES);
    sim_free(sim);
    return verdict != BRUTE_CANNOT;
}

static void assert_has_text(void *unused, const struct finding *finding)
{
    (void)unused;
    assert_true(*finding->text);
}

/* docs/checker.md says that what a rule places stays, and so may bar a newcomer. */
static bool places_a_blocker(struct random_world *random)
{
    const char *manifest = buffer_text(&random->manifest);
    return strstr(manifest, "{place: troll") && strstr(manifest, "not here troll");
}

static void try_seed(struct tally *tally, int seed, bool is_chancy)
{
    struct random_world random = random_world_new((uint64_t)seed, is_chancy);
    struct buffer faults = {0}, lines = {0};
    struct world *world = try_files(buffer_text(&random.manifest), NULL, &faults);
    enum outcome outcome = PROVED_UNWINNABLE;
    if (world) {
        struct problem problem = problem_of_deal(world->stages[0], 0, PROOF_FULL_EFFORT);
        outcome = prove(&problem, &lines, NULL);
        prover_warn(&problem, true, &(struct listener){assert_has_text, NULL});
        problem_free(&problem);
    }
    if (outcome == PROVED_WINNABLE) {
        tally->won++;
        if (!wins_at_pace(world, buffer_text(&lines), 0) ||
            !wins_at_pace(world, buffer_text(&lines), 8) ||
            !wins_at_pace(world, buffer_text(&lines), LONG_PAUSE)) {
            report_wrong(tally, seed, &random, "the walkthrough does not win", buffer_text(&lines));
        } else if (!is_chancy && lines.length) {
            tally->newcomers++;
            if (!newcomer_can_win(world, &random, &lines, seed)) {
                tally->shut_out++;
                if (!places_a_blocker(&random))
                    report_wrong(tally, seed, &random, "a newcomer cannot win after",
                                 buffer_text(&lines));
            }
        }
    } else if (outcome == PROVED_WINNABLE_IN_TIME) {
        tally->won_in_time++;
        if (!wins_at_pace(world, buffer_text(&lines), 0) ||
            !wins_at_pace(world, buffer_text(&lines), PROOF_PACE_SECONDS) ||
            !check_walkthrough(world, buffer_text(&lines), PROOF_PACE_SECONDS))
            report_wrong(tally, seed, &random, "the walkthrough is too late", buffer_text(&lines));
    } else if (outcome == PROVED_UNWINNABLE) {
        enum brute_verdict verdict = brute_force(&random);
        tally->impossible++;
        tally->unsettled += verdict == BRUTE_TOO_MANY;
        if (verdict == BRUTE_WINS)
            report_wrong(tally, seed, &random, "it can be won", buffer_text(&faults));
    } else {
        tally->open++;
    }
    world_release(world);
    random_world_free(&random);
    buffer_free(&faults);
    buffer_free(&lines);
}

static void try_seeds(int count, bool is_chancy)
{
    struct tally tally = {0};
    int first = setting("PROVER_SEED", 0);
    for (int seed = first; seed < first + count; seed++)
        try_seed(&tally, seed, is_chancy);
    print_message("%d worlds: %d won as printed, and %d against the clock; %d impossible, of which "
                  "brute force ran out of "
                  "room in %d; %d left open; %d of %d newcomers shut out\n",
                  count, tally.won, tally.won_in_time, tally.impossible, tally.unsettled,
                  tally.open, tally.shut_out, tally.newcomers);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.won >= count / 10 && tally.impossible >= count / 10);
    assert_true(!is_chancy || tally.won_in_time);
    assert_true(tally.open <= count / (is_chancy ? 3 : 20));
}

static void the_prover_agrees_with_the_game(void **unused)
{
    (void)unused;
    try_seeds(setting("PROVER_WORLDS", USUAL_WORLDS), false);
}

static void claims_nothing_that_chance_or_the_clock_can_undo(void **unused)
{
    (void)unused;
    try_seeds(setting("PROVER_WORLDS", USUAL_WORLDS) / 3, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prover_agrees_with_the_game),
        cmocka_unit_test(claims_nothing_that_chance_or_the_clock_can_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
