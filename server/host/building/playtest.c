/* Nothing of a playtest is saved or scored, so a crash loses only the playtest. The real character
 * keeps its viewer but is absent, which keeps it from hunger and harm, and is not made to drop
 * anything as it would be by logging out. */
#include "commands/line.h"
#include "common/memory.h"
#include "games/adventure/core/player.h"
#include "games/players.h"
#include "games/world_change.h"
#include "host/building/building.h"

enum { BEAT_MS = 250, THINKS_PER_BEAT = 200 };

struct playtest {
    struct session *session;
    struct sim *sim;
    struct view *view;
    struct viewer viewer;
    struct command_table *table;
    struct context context;
    struct event *timer;
    double ticks_owed;
};

static void trace(struct entity *player, const struct rule *rule, bool runs)
{
    trace_rule_for(CONTAINER_OF(player->viewer, struct playtest, viewer)->session, player, rule,
                   runs);
}

/* Two viewers write to one connection, and must agree on whether a prompt's line is open. */
static void take_screen(struct playtest *test)
{
    const struct viewer *real = &test->session->viewer;
    test->viewer.at_prompt = real->at_prompt;
    test->viewer.terminal = real->terminal;
    test->viewer.terminal.full_screen = false;
    test->viewer.packages = real->packages;
}

static void give_screen_back(struct playtest *test)
{
    view_finish_turn(test->view, NULL);
    sim_forget_changes(test->sim);
    test->session->viewer.at_prompt = test->viewer.at_prompt;
}

static void on_beat(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    struct playtest *test = context;
    test->ticks_owed += test->session->host->clock.speed * TICKS_PER_SECOND * BEAT_MS / 1000;
    int64_t ticks = (int64_t)test->ticks_owed;
    test->ticks_owed -= (double)ticks;
    take_screen(test);
    sim_advance(test->sim, test->sim->tick + ticks, THINKS_PER_BEAT);
    give_screen_back(test);
    timer_start(test->timer, BEAT_MS);
}

static void watch(struct playtest *test, struct sim *sim, struct entity *player)
{
    viewer_attach(&test->viewer, player);
    sim_free(test->sim);
    test->sim = sim;
    sim->trace = trace;
    sim->script_host = &test->session->host->script_host;
    view_watch(test->view, sim);
    viewer_forget(&test->viewer);
}

void playtest_begin(struct session *session, int32_t room)
{
    struct host *host = session->host;
    entity_stop_thinking(session->viewer.player);
    entity_set_present(session->viewer.player, false);
    struct playtest *test = memory_new(1, sizeof *test);
    playtest_free(workbench_of(session)->playtest);
    workbench_of(session)->playtest = test;
    test->session = session;
    test->view = view_new();
    test->table = command_table_new(NULL);
    test->timer = evtimer_new(host->base, on_beat, test);
    viewer_open(&test->viewer, test->view, session->viewer.outbox);
    take_screen(test);
    /* A seed of its own, so that it tells nothing of where things are hidden in the real game. */
    struct sim *sim = game_start(host->sim->world, (uint64_t)milliseconds_now());
    struct entity *player = entity_spawn_player(sim, session->name, false);
    if (room != NO_ROOM) {
        adventurer_join(player);
        adventurer_put(player, room);
    }
    watch(test, sim, player);
    player_arrive(player, room == NO_ROOM);
    give_screen_back(test);
    timer_start(test->timer, BEAT_MS);
}

void playtest_free(struct playtest *test)
{
    if (!test)
        return;
    viewer_close(&test->viewer);
    sim_free(test->sim);
    view_free(test->view);
    command_table_free(test->table);
    context_free(&test->context);
    event_free(test->timer);
    free(test);
}

void playtest_end(struct session *session)
{
    playtest_free(session->workbench->playtest);
    session->workbench->playtest = NULL;
    viewer_forget(&session->viewer);
    struct entity *player = session->viewer.player;
    if (player && player->area && session_owns(session, player)) {
        entity_set_present(player, true);
        player_catch_up(player);
    } else {
        session->host->turn.unsettled = true; /* a restore has taken the character away */
    }
}

struct entity *playtest_player(const struct session *session)
{
    if (session_is_testing(session))
        return session->workbench->playtest->viewer.player;
    return session->viewer.player;
}

void playtest_type(struct session *session, const char *line)
{
    struct playtest *test = session->workbench->playtest;
    take_screen(test);
    command_type((struct call){.sim = test->sim,
                               .player = test->viewer.player,
                               .role = ROLE_PLAYER,
                               .terminal = &test->viewer.terminal,
                               .table = test->table,
                               .context = &test->context},
                 line);
    viewer_catch_up(&test->viewer);
    viewer_touch(&test->viewer);
    give_screen_back(test);
    trace_line(session, line);
}

void playtest_follow(struct session *session, const struct world_change *change)
{
    struct playtest *test = session->workbench->playtest;
    struct buffer unread = {0};
    struct sim *sim = NULL;
    if (test->sim->world == change->from)
        sim = world_change_apply(change, test->sim, &unread);
    buffer_free(&unread);
    if (!sim)
        return;
    int32_t room = test->viewer.player->cell;
    take_screen(test);
    watch(test, sim, sim_entity(sim, test->viewer.player->id));
    player_catch_up_quietly(test->viewer.player, room);
    give_screen_back(test);
}
