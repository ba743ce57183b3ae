/* Worlds that can be won, but that are too tangled to go into in full. Each must load before this
 * test is timed out, and a walkthrough that is found with a coarser model must still win. */
#include "games/adventure/prover/prover.h"
#include "games/players.h"
#include "tests/unit/load/worlds.h"
#include "tests/unit/prover/play.h"

enum { FLAGS = 999 };

struct tangle {
    int rooms;
    const char *trigger;
};

/* Each rule needs the flag that the next one sets. */
static void write_tangle(const struct tangle *tangle, struct buffer *out)
{
    buffer_add_text(out, "rooms:\n");
    for (int i = 0; i < tangle->rooms; i++)
        buffer_format(out, "  r%d: {scenery: {wall: Bare.}, exits: {on: r%d}}\n", i,
                      (i + 1) % tangle->rooms);
    buffer_add_text(out, "flags:\n");
    for (int i = 0; i < FLAGS; i++)
        buffer_format(out, "  f%d: world\n", i);
    buffer_add_text(out, "rules:\n  - {when: say done, if: f0, then: [{win: Yes.}]}\n");
    for (int i = 0; i + 1 < FLAGS; i++)
        buffer_format(out, "  - {%s, if: [f%d, not f%d], then: [{set: f%d}]}\n", tangle->trigger,
                      i + 1, i, i);
    buffer_format(out, "  - {when: begin, then: [{set: f%d}]}\n", FLAGS - 1);
}

static void is_never_called_impossible(void **state)
{
    struct buffer manifest = {0}, lines = {0};
    write_tangle(*state, &manifest);
    struct world *world = good_files(buffer_text(&manifest), NULL);
    struct problem problem = problem_of_deal(world->stages[0], 0, PROOF_BRIEF_EFFORT);
    enum outcome outcome = prove(&problem, &lines, NULL);
    assert_int_not_equal(outcome, PROVED_UNWINNABLE);
    if (outcome == PROVED_WINNABLE) {
        struct sim *sim = game_start(world, 1);
        play_join(sim, "Ann");
        assert_true(play_lines(sim, "Ann", buffer_text(&lines), 0));
        sim_free(sim);
    }
    problem_free(&problem);
    world_release(world);
    buffer_free(&manifest);
    buffer_free(&lines);
}

#define TANGLE(name, ...)                                                                          \
    {                                                                                              \
        name, is_never_called_impossible, NULL, NULL, &(struct tangle)                             \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        TANGLE("one phrase for every rule", 2, "when: pray"),
        TANGLE("rules on entering any room", 20000, "after: enter"),
        TANGLE("scenery in every room", 20000, "after: rub wall"),
        TANGLE("timers", 2, "every: 1"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
