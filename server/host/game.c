#include "host/game.h"

#include <utlist.h>

#include "common/memory.h"
#include "common/text.h"
#include "db/saves.h"
#include "games/players.h"
#include "host/building/building.h"
#include "host/scripts.h"
#include "host/worker.h"
#include "store/world_update.h"

enum { SLOW_COPY_ENTITIES = 20000 };

struct analysis {
    struct job job;
    struct host *host;
    struct world *world;
};

static void analyse_world(struct job *job)
{
    world_analyse(((struct analysis *)job)->world);
}

static void finish_analysis(struct job *job)
{
    struct analysis *analysis = (struct analysis *)job;
    /* Boards that are open already can now show their par. */
    for (struct session *session = analysis->host->playing; session; session = session->next)
        if (session->viewer.board)
            viewer_touch(&session->viewer);
    world_release(analysis->world);
    free(analysis);
}

/* Returns the game that it replaces, for the caller to free. */
static struct sim *adopt(struct host *host, struct sim *sim, bool is_edit)
{
    if (!host->sim || host->sim->world != sim->world) {
        struct analysis *analysis = memory_new(1, sizeof *analysis);
        *analysis = (struct analysis){
            {.work = analyse_world, .finish = finish_analysis}, host, world_retain(sim->world)};
        worker_add(host->workers[WORKER_CHORES], &analysis->job);
        building_note_new_world(host);
    }
    struct session *session;
    DL_FOREACH (host->playing, session) {
        const struct entity *was = session->viewer.player;
        viewer_attach(&session->viewer, sim_player(sim, session->name));
        if (is_edit)
            viewer_follow_edit(&session->viewer, was);
        else
            viewer_forget(&session->viewer);
    }
    struct sim *old = host->sim;
    host->sim = sim;
    scripts_attach(host);
    sim->trace = trace_rule;
    sim->read_only = !host->turn.locked;
    sim->solo = host->options->solo >= 0;
    host->turn.unsettled = true;
    view_watch(host->view, sim);
    clock_anchor(host);
    return old;
}

bool game_reload(struct host *host)
{
    struct sim *sim = store_load(host->store);
    if (sim)
        sim_free(adopt(host, sim, false));
    return sim;
}

bool game_load_edits(struct host *host)
{
    struct sim *sim = host->sim;
    sim->read_only = false;
    bool loaded = store_load_edits(host->store, sim);
    sim->read_only = true;
    if (!loaded)
        return game_reload(host);
    /* Play never does some of what SQL can, such as taking a room off a player's map. */
    for (const struct entity *entity = sim->changed; entity; entity = entity->next_changed)
        if (entity->viewer)
            viewer_forget(entity->viewer);
    return true;
}

bool game_lock_for_copy(struct host *host)
{
    if (HASH_CNT(by_id, host->sim->entities) >= SLOW_COPY_ENTITIES && !host->turn.blocked_since) {
        host_announce(host, TONE_FAINT, "The world stands still for a moment, to be copied.");
        turn_finish(host);
        net_write_deferred(host->net);
    }
    return turn_lock(host);
}

static bool refuse(struct host *host, struct buffer *report)
{
    const char *fault = store_fault(host->store);
    text_clean(report, fault, strlen(fault));
    return false;
}

bool game_save(struct host *host, const char *name, const char *owner, struct buffer *report)
{
    if (!store_flush(host->store, host->sim) || !db_save_copy_live(host->db, name, owner))
        return refuse(host, report);
    buffer_format(report, "The game is saved as \"%s\".", name);
    return true;
}

bool game_take_replacement(struct host *host, const char *announcement, bool after_break)
{
    if (!*announcement)
        return turn_take_new_game(host);
    host_announce(host, TONE_WARNING, "%s", announcement);
    if (!turn_take_new_game(host))
        return false;
    if (!host->turn.locked)
        return true;
    if (after_break)
        game_resume(host->sim);
    struct session *session;
    DL_FOREACH (host->playing, session) {
        /* One who has changed has just been brought in, and shown where they are. */
        struct entity *player = session->viewer.player;
        if (player && !(player->changes & CHANGED_STATE))
            player_catch_up(player);
    }
    return true;
}

bool game_take_edit(struct host *host, struct world_update *update)
{
    store_note_carried(host->store, update->game);
    /* The old game goes with the update, which is freed off the loop. */
    struct clock clock = host->clock;
    struct sim *old = update->game = adopt(host, update->game, true);
    host->clock = clock; /* or every edit would lose a part of a tick */
    for (struct entity *player = NULL; (player = sim_next_present(host->sim, player));)
        if (player->viewer)
            player_catch_up_quietly(player, sim_entity(old, player->id)->cell);
    return turn_lock(host) && turn_finish(host);
}
