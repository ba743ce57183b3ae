/* One player cannot use up a puzzle for the next, and nor can a change of world. */
#include <stdio.h>

#include "games/adventure/core/object.h"
#include "games/adventure/core/rulebook.h"
#include "games/players.h"
#include "games/world_change.h"
#include "tests/unit/load/worlds.h"
#include "tests/unit/prover/play.h"

#define HOUSE(vault_condition, hall_things)                                                        \
    "rooms:\n"                                                                                     \
    "  hall: {name: Hall, contents: [" hall_things "], exits: {down: {to: cellar, door: hatch, "   \
    "key: brass, state: open}}}\n"                                                                 \
    "  cellar: {name: Cellar, dark: true, contents: [brass, troll, coin],\n"                       \
    "    exits: {east: {to: vault, if: [" vault_condition "]}}}\n"                                 \
    "  vault: {name: Vault}\n"                                                                     \
    "kinds: {lamp: {like: thing, light: true}, brass: {like: key}, coin: {like: thing},\n"         \
    "  troll: {like: character}}\n"                                                                \
    "flags: {paid: world, noisy: {scope: world, comes_back: false}, swept: world}\n"               \
    "rules:\n"                                                                                     \
    "  - {when: give coin to troll, if: not paid, then: [{take: coin}, {set: paid}, "              \
    "{remove: troll}]}\n"                                                                          \
    "  - {when: ring, then: [{set: noisy}]}\n"                                                     \
    "  - {when: sweep, then: [{set: swept}]}\n"                                                    \
    "  - {when: say done, in: vault, then: [{win: Yes.}]}\n"

static const char house[] = HOUSE("not here troll", "lamp");
static const char walkthrough[] =
    "take lamp\ndown\ntake coin\ngive coin to troll\neast\nsay done\n";

static struct sim *played(const char *manifest, const char *lines)
{
    struct world *world = good_files(manifest, NULL);
    struct sim *sim = game_start(world, 1);
    world_release(world);
    play_join(sim, "Ann");
    play_lines(sim, "Ann", lines, 0);
    return sim;
}

static bool newcomer_wins(struct sim *sim)
{
    play_join(sim, "Bob");
    return play_lines(sim, "Bob", walkthrough, 200);
}

static void only_flags_that_block_come_back(void **unused)
{
    (void)unused;
    struct world *world = good_files(house, NULL);
    const struct flag *flags = plan_of(world->stages[0])->rulebook->flags;
    assert_true(flags[0].comes_back);
    assert_false(flags[1].comes_back);
    assert_false(flags[2].comes_back);
    world_release(world);
}

static void a_newcomer_wins_whatever_was_left(void **unused)
{
    (void)unused;
    static const char *const earlier[] = {
        walkthrough,
        "take lamp\n",
        "take lamp\ndown\ntake coin\ngive coin to troll\n",
        "take lamp\ndown\ntake brass\ntake coin\nup\nlock hatch\n",
    };
    for (size_t i = 0; i < 2 * sizeof earlier / sizeof *earlier; i++) {
        struct sim *sim = played(house, earlier[i / 2]);
        if (i % 2)
            player_depart(sim_player(sim, "Ann"));
        play_pause(sim, 61);
        if (!newcomer_wins(sim))
            fail_msg("not after:\n%s", earlier[i / 2]);
        sim_free(sim);
    }
}

static const char kennel[] = "rooms:\n"
                             "  yard: {contents: [dog], exits: {north: {to: moor, if: here dog}}}\n"
                             "  moor: {}\n"
                             "kinds: {dog: {like: character, moves: follow}}\n"
                             "rules: [{when: dig, in: moor, if: here dog, then: [{win: Yes.}]}]\n";

static void a_follower_goes_home_for_a_newcomer(void **unused)
{
    (void)unused;
    struct sim *sim = played(kennel, "north\n");
    play_join(sim, "Bob");
    assert_false(play_lines(sim, "Bob", "north\ndig\n", 0));
    assert_true(play_lines(sim, "Ann", "dig\n", 0));
    play_join(sim, "Cy");
    play_lines(sim, "Cy", "north\n", 0);
    player_depart(sim_player(sim, "Cy"));
    play_join(sim, "Di");
    assert_true(play_lines(sim, "Di", "north\ndig\n", 0));
    sim_free(sim);
}

static void a_follower_waits_for_a_leader_who_logs_out(void **unused)
{
    (void)unused;
    struct sim *sim = played(kennel, "north\nsouth\nnorth\n");
    player_depart(sim_player(sim, "Ann"));
    play_pause(sim, 200);
    player_arrive(sim_player(sim, "Ann"), false);
    assert_true(play_lines(sim, "Ann", "dig\n", 0));
    sim_free(sim);
}

/* Frees `old`. */
static struct sim *change(struct sim *old, const char *manifest, struct buffer *report)
{
    struct world *world = good_files(manifest, NULL);
    struct world_change *edit = world_change_new(old->world, world);
    struct sim *sim = world_change_apply(edit, old, report);
    assert_non_null(sim);
    world_change_strands(sim, old, report);
    world_change_free(edit);
    world_release(world);
    sim_free(old);
    return sim;
}

static void a_change_clears_the_flags_in_the_way(void **unused)
{
    (void)unused;
    struct buffer report = {0};
    struct sim *sim =
        change(played(house, "ring\nsweep\n"), HOUSE("not here troll, not noisy", "lamp"), &report);
    assert_contains(buffer_text(&report), "could not have won: noisy.");
    assert_true(newcomer_wins(sim));
    sim_free(sim);
    buffer_free(&report);
}

#define QUIET(condition)                                                                           \
    "rooms: {hall: {name: Hall}}\nflags: {loud: player}\nrules:\n"                                 \
    "  - {when: ring, then: [{set: loud}]}\n"                                                      \
    "  - {when: say done, " condition "then: [{win: Yes.}]}\n"

static void a_change_names_whom_it_strands(void **unused)
{
    (void)unused;
    struct buffer report = {0};
    sim_free(change(played(QUIET(""), "ring\n"), QUIET("if: not loud, "), &report));
    assert_contains(buffer_text(&report), "could no longer win: Ann.");
    buffer_free(&report);
}

#define GUARDED(condition)                                                                         \
    "rooms: {hall: {name: Hall}}\nkinds: {troll: {like: character}}\nrules:\n"                     \
    "  - {when: ring, then: [{place: troll}]}\n"                                                   \
    "  - {when: say done, " condition "then: [{win: Yes.}]}\n"

static void a_change_that_cannot_be_mended_says_so(void **unused)
{
    (void)unused;
    struct buffer report = {0};
    sim_free(change(played(GUARDED(""), "ring\n"), GUARDED("if: not here troll, "), &report));
    assert_contains(buffer_text(&report), "any newcomer");
    buffer_free(&report);
}

#define TRAYS(model)                                                                               \
    "rooms: {hall: {name: Hall, contents: [tray, plank]}}\n"                                       \
    "kinds: {tray: {like: " model "}, plank: {like: " model "}}\n"                                 \
    "rules: [{when: say done, then: [{win: Yes.}]}]\n"

static void held_surfaces_cannot_be_put_on_each_other(void **unused)
{
    (void)unused;
    struct buffer report = {0};
    struct sim *sim =
        change(played(TRAYS("thing"), "take tray\ntake plank\n"), TRAYS("surface"), &report);
    const struct entity *ann = sim_player(sim, "Ann");
    const struct entity *tray = object_find(ann->contents, world_kind(sim->world, "tray"));
    const struct entity *plank = object_find(ann->contents, world_kind(sim->world, "plank"));
    assert_non_null(tray);
    assert_non_null(plank);
    char line[64];
    snprintf(line, sizeof line, "put #%d on #%d\n", (int)tray->id, (int)plank->id);
    play_lines(sim, "Ann", line, 0);
    assert_ptr_equal(tray->holder, ann);
    sim_free(sim);
    buffer_free(&report);
}

/* Only an edit in SQL can put it there. */
static void a_change_copes_with_a_thing_inside_a_fixture(void **unused)
{
    (void)unused;
    struct buffer report = {0};
    struct sim *sim = played(house, "take lamp\ndown\nup\nclose hatch\n");
    struct entity *ann = sim_player(sim, "Ann");
    entity_spawn(sim, world_kind(sim->world, "coin"), sim->home, ann->cell);
    struct entity *fixture = object_find(objects_beside(ann), world_kind(sim->world, "door state"));
    assert_non_null(fixture);
    entity_move(fixture, sim->home, ann->cell);
    entity_spawn_held(world_kind(sim->world, "coin"), fixture);
    sim = change(sim, house, &report);
    assert_null(strstr(buffer_text(&report), "could no longer win"));
    sim_free(sim);
    buffer_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_flags_that_block_come_back),
        cmocka_unit_test(a_newcomer_wins_whatever_was_left),
        cmocka_unit_test(a_follower_goes_home_for_a_newcomer),
        cmocka_unit_test(a_follower_waits_for_a_leader_who_logs_out),
        cmocka_unit_test(a_change_clears_the_flags_in_the_way),
        cmocka_unit_test(a_change_names_whom_it_strands),
        cmocka_unit_test(a_change_that_cannot_be_mended_says_so),
        cmocka_unit_test(held_surfaces_cannot_be_put_on_each_other),
        cmocka_unit_test(a_change_copes_with_a_thing_inside_a_fixture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
