/* What players are told of each other: in a crowd, when muted or ignored, and when behind. */
#include <stdio.h>

#include "common/memory.h"
#include "games/players.h"
#include "load/load.h"
#include "tests/unit/unit.h"
#include "view/view.h"

enum { SECOND = 1000000 };

static const struct event_type yawns = {
    .name = "yawns", .audience = TO_ROOM, .wording = "{actor} {yawn|yawns}."};
static const struct event_type creaks = {
    .name = "creaks", .audience = TO_ROOM, .wording = "The floor creaks."};
static const struct event_type pokes = {
    .name = "pokes", .audience = TO_PARTIES, .wording = "{actor} {poke|pokes} {target}."};
static const struct event_type wins = {
    .name = "wins", .audience = TO_EVERYONE, .wording = "{actor} {win|wins}."};

struct seat {
    struct viewer viewer;
    struct outbox outbox;
    bool muted;
};

static struct sim *sim;
static struct view *view;
static struct seat *seats;
static size_t seat_count;
static struct outbox *written;
static int64_t clock_now;

static int64_t read_clock(void)
{
    return clock_now;
}

static bool is_muted(const struct viewer *viewer)
{
    return ((const struct seat *)viewer)->muted;
}

static void pass_time(int64_t microseconds)
{
    clock_now += microseconds;
    view_finish_turn(view, NULL);
    sim_forget_changes(sim);
}

static size_t count_heard(size_t seat, const char *text)
{
    size_t count = 0;
    for (const char *at = buffer_text(&seats[seat].outbox.bytes); (at = strstr(at, text)); at++)
        count++;
    return count;
}

static void gather(size_t count)
{
    static const char rooms[] = "2\n1\nHall\n2\n0\n0\n2\nYard\n1\n0\n0\n";
    struct buffer fault = {0};
    struct world *world =
        load_world_sources(&(struct source){"rooms.txt", rooms, sizeof rooms - 1}, 1, NULL, &fault);
    assert_string_equal(buffer_text(&fault), "");
    buffer_free(&fault);
    sim = game_start(world, 1);
    world_release(world);
    view = view_new();
    view_set_host(view, (struct view_host){read_clock, is_muted, true, NULL});
    view_watch(view, sim);
    seats = memory_new(seat_count = count, sizeof *seats);
    for (size_t i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "P%zu", i);
        seats[i].outbox.queue = &written;
        viewer_open(&seats[i].viewer, view, &seats[i].outbox);
        viewer_attach(&seats[i].viewer, entity_spawn_player(sim, name, false));
        player_arrive(seats[i].viewer.player, true);
    }
    pass_time(100 * SECOND);
    for (size_t i = 0; i < count; i++)
        buffer_clear(&seats[i].outbox.bytes);
}

static int disperse(void **state)
{
    (void)state;
    for (size_t i = 0; i < seat_count; i++) {
        viewer_close(&seats[i].viewer);
        buffer_free(&seats[i].outbox.bytes);
    }
    free(seats);
    sim_free(sim);
    view_free(view);
    written = NULL;
    return 0;
}

static void happen(const struct event_type *type, size_t seat)
{
    event_emit(sim, (struct event){.type = type, .actor = seats[seat].viewer.player});
}

static void what_a_whole_crowd_does_at_once_is_summarised(void **state)
{
    (void)state;
    gather(3000);
    for (size_t i = 0; i < seat_count; i++) {
        happen(&yawns, i);
        happen(&wins, i);
        if (i % 10 == 0)
            pass_time(1000);
    }
    pass_time(SECOND);
    for (size_t i = 0; i < seat_count; i++) {
        assert_int_equal(count_heard(i, "You yawn."), 1);
        assert_in_range(count_heard(i, "\n"), 10, 14);
    }
    assert_int_equal(count_heard(0, "P5 yawns. (And 2994 more like that.)"), 1);
    assert_int_equal(count_heard(0, "P5 wins. (And 2994 more like that.)"), 1);
    happen(&yawns, 77);
    assert_int_equal(count_heard(0, "P77 yawns.\r\n"), 1);
}

static void a_listener_is_told_a_crowds_size_when_it_has_changed_by_a_tenth(void **state)
{
    (void)state;
    gather(100);
    seats[0].viewer.packages = PACKAGE_ROOKERY;
    for (size_t i = 1; i <= 11; i++) {
        happen(&creaks, 99);
        pass_time(SECOND);
        assert_int_equal(count_heard(0, "Rookery.Here"), i <= 10 ? 1 : 2);
        entity_move(seats[i].viewer.player, sim->home, 1);
    }
    assert_int_equal(count_heard(0, "\"more\":89"), 1);
    event_show_room(seats[0].viewer.player);
    assert_int_equal(count_heard(0, "\"more\":88"), 1);
}

static void a_listener_is_told_when_a_few_have_become_a_crowd(void **state)
{
    (void)state;
    gather(22);
    seats[0].viewer.packages = PACKAGE_ROOKERY;
    entity_move(seats[1].viewer.player, sim->home, 1);
    entity_move(seats[2].viewer.player, sim->home, 1);
    pass_time(SECOND);
    assert_int_equal(count_heard(0, "\"more\":0"), 1);
    entity_move(seats[1].viewer.player, sim->home, 0);
    entity_move(seats[2].viewer.player, sim->home, 0);
    happen(&creaks, 21);
    pass_time(SECOND);
    assert_int_equal(count_heard(0, "\"more\":21"), 1);
}

static void a_summary_is_forgotten_with_its_game(void **state)
{
    (void)state;
    gather(30);
    for (size_t i = 0; i < seat_count; i++)
        happen(&yawns, i);
    view_watch(view, sim);
    pass_time(SECOND);
    assert_int_equal(count_heard(0, "more like that"), 0);
}

static void one_players_deeds_use_up_only_their_own_budget(void **state)
{
    (void)state;
    gather(3);
    for (int i = 0; i < 1000; i++) {
        happen(&yawns, 1);
        pass_time(SECOND / 20);
    }
    happen(&yawns, 2);
    assert_int_equal(count_heard(1, "You yawn."), 1000);
    assert_in_range(count_heard(0, "P1 yawns."), 190, 200);
    assert_int_equal(count_heard(0, "P2 yawns."), 1);
}

static void misbehave(void)
{
    struct entity *player = seats[1].viewer.player;
    view_set_cause(view, &seats[1].viewer);
    for (int i = 0; i < 5; i++) {
        happen(&yawns, 1);
        happen(&creaks, 2);
        happen(&wins, 1);
        event_emit(
            sim, (struct event){.type = &pokes, .actor = player, .target = seats[0].viewer.player});
    }
    view_set_cause(view, NULL);
    viewer_attach(&seats[1].viewer, NULL);
    player_depart(player);
    viewer_attach(&seats[1].viewer, player);
    player_arrive(player, false);
    pass_time(SECOND);
}

static void only_fresh_news_of_a_muted_player_is_told(void **state)
{
    (void)state;
    gather(3);
    seats[1].muted = true;
    misbehave();
    assert_string_equal(buffer_text(&seats[0].outbox.bytes), "P1 wins.\r\n");
}

static void only_fresh_news_of_an_ignored_player_is_told(void **state)
{
    (void)state;
    gather(3);
    viewer_set_ignored(&seats[0].viewer, "P1", true);
    misbehave();
    assert_string_equal(buffer_text(&seats[0].outbox.bytes), "P1 wins.\r\n");
    assert_int_equal(count_heard(2, "P1 yawns."), 5);
}

static void a_listener_who_is_behind_misses_only_what_others_do(void **state)
{
    (void)state;
    gather(2);
    seats[0].outbox.share = seats[0].outbox.unsent = 1000;
    happen(&yawns, 1);
    happen(&yawns, 1);
    happen(&yawns, 0);
    assert_string_equal(buffer_text(&seats[0].outbox.bytes), "You yawn.\r\n");
    assert_true(seats[0].outbox.skipped);
    viewer_report_skipped(&seats[0].viewer);
    assert_int_equal(count_heard(0, "you missed 2 "), 1);
}

static void a_flood_of_long_lines_leaves_room_for_short_ones(void **state)
{
    (void)state;
    static const struct event_type says = {
        .name = "say", .audience = TO_ROOM, .wording = "{text}", .channel = "say"};
    char flood[1000] = {0};
    memset(flood, 'x', sizeof flood - 1);
    gather(2);
    seats[0].outbox.share = 10000;
    struct event event = {.type = &says, .actor = seats[1].viewer.player, .text = flood};
    for (int i = 0; i < 100; i++)
        event_emit(sim, event);
    event.text = "hello";
    event_emit(sim, event);
    assert_int_equal(count_heard(0, flood), 5);
    assert_int_equal(count_heard(0, "hello"), 1);
}

static void shout(size_t seat, const char *text)
{
    static const struct event_type shouts = {
        .name = "shout", .audience = TO_EVERYONE, .wording = "{text}", .channel = "shout"};
    event_emit(sim,
               (struct event){.type = &shouts, .actor = seats[seat].viewer.player, .text = text});
}

/* As the host does: a turn whenever the view asks for one. Returns the time that it took. */
static int64_t hand_out_chat(void)
{
    int64_t began = clock_now;
    for (int64_t wait = 0; wait >= 0; wait = view_microseconds_to_next_visit(view))
        pass_time(wait);
    return clock_now - began;
}

static void a_crowd_of_thousands_hears_every_shout_once_within_a_second(void **state)
{
    (void)state;
    gather(2000);
    shout(0, "one");
    assert_int_equal(count_heard(1999, "one"), 0);
    assert_int_equal(hand_out_chat(), 0);
    shout(1, "two");
    shout(2, "three");
    assert_in_range(hand_out_chat(), SECOND / 2, SECOND);
    for (size_t i = 0; i < seat_count; i++)
        assert_string_equal(buffer_text(&seats[i].outbox.bytes), "one\r\ntwo\r\nthree\r\n");
}

static void gathered_chat_keeps_its_place_among_other_text(void **state)
{
    (void)state;
    gather(1000);
    viewer_set_ignored(&seats[998].viewer, "P0", true);
    shout(0, "one");
    happen(&yawns, 1);
    shout(2, "two");
    viewer_print(&seats[999].viewer, TONE_PLAIN, "mine");
    hand_out_chat();
    assert_string_equal(buffer_text(&seats[999].outbox.bytes),
                        "one\r\nP1 yawns.\r\ntwo\r\nmine\r\n");
    assert_string_equal(buffer_text(&seats[998].outbox.bytes), "P1 yawns.\r\ntwo\r\n");
}

/* A speaker who is renamed is ignored under the new name, but the line was kept under the old. */
static void gathered_chat_goes_by_who_was_ignored_when_it_was_said(void **state)
{
    (void)state;
    gather(1000);
    viewer_set_ignored(&seats[998].viewer, "P0", true);
    shout(0, "one");
    viewer_set_ignored(&seats[998].viewer, "P0", false);
    viewer_set_ignored(&seats[999].viewer, "P0", true);
    hand_out_chat();
    assert_int_equal(count_heard(998, "one"), 0);
    assert_int_equal(count_heard(999, "one"), 1);
}

static void a_lost_turn_takes_only_its_own_chat_with_it(void **state)
{
    (void)state;
    gather(1000);
    shout(0, "kept");
    pass_time(0);
    shout(999, "lost");
    buffer_clear(&seats[999].outbox.bytes);
    view_lose_turn(view);
    hand_out_chat();
    for (size_t i = 0; i < seat_count; i++)
        assert_string_equal(buffer_text(&seats[i].outbox.bytes), "kept\r\n");
}

static void a_flood_of_shouts_is_handed_out_without_waiting(void **state)
{
    (void)state;
    char flood[1000] = {0};
    memset(flood, 'x', sizeof flood - 1);
    gather(1000);
    shout(0, "first");
    hand_out_chat();
    size_t count = 0;
    for (; !view_has_gathered_enough(view); count++)
        shout(0, flood);
    assert_in_range(count, 60, 70);
    assert_int_equal(hand_out_chat(), 0);
    assert_false(view_has_gathered_enough(view));
    assert_int_equal(count_heard(500, flood), count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(what_a_whole_crowd_does_at_once_is_summarised, disperse),
        cmocka_unit_test_teardown(a_listener_is_told_a_crowds_size_when_it_has_changed_by_a_tenth,
                                  disperse),
        cmocka_unit_test_teardown(a_listener_is_told_when_a_few_have_become_a_crowd, disperse),
        cmocka_unit_test_teardown(a_summary_is_forgotten_with_its_game, disperse),
        cmocka_unit_test_teardown(one_players_deeds_use_up_only_their_own_budget, disperse),
        cmocka_unit_test_teardown(only_fresh_news_of_a_muted_player_is_told, disperse),
        cmocka_unit_test_teardown(only_fresh_news_of_an_ignored_player_is_told, disperse),
        cmocka_unit_test_teardown(a_listener_who_is_behind_misses_only_what_others_do, disperse),
        cmocka_unit_test_teardown(a_flood_of_long_lines_leaves_room_for_short_ones, disperse),
        cmocka_unit_test_teardown(a_crowd_of_thousands_hears_every_shout_once_within_a_second,
                                  disperse),
        cmocka_unit_test_teardown(gathered_chat_keeps_its_place_among_other_text, disperse),
        cmocka_unit_test_teardown(gathered_chat_goes_by_who_was_ignored_when_it_was_said, disperse),
        cmocka_unit_test_teardown(a_lost_turn_takes_only_its_own_chat_with_it, disperse),
        cmocka_unit_test_teardown(a_flood_of_shouts_is_handed_out_without_waiting, disperse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
