#include "host/game.h"

#include <unistd.h>
#include <utlist.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/text.h"
#include "db/saves.h"
#include "games/players.h"
#include "host/session.h"
#include "host/worker.h"
#include "load/load.h"

enum { SLOW_COPY_ENTITIES = 20000, START_PATIENCE_MS = 5000, START_RETRY_MS = 20 };

extern const struct embedded_file shipped_world_files[];

static struct world *read_campus(struct buffer *fault)
{
    size_t count = 0;
    while (shipped_world_files[count].name)
        count++;
    struct source *sources = memory_new(count, sizeof *sources);
    for (size_t i = 0; i < count; i++) {
        const struct embedded_file *file = &shipped_world_files[i];
        size_t place = strcmp(file->name, "campus.yaml") ? i : 0;
        sources[i] = sources[place];
        sources[place] = (struct source){file->name, file->bytes, file->length};
    }
    struct world *world = load_world_sources(sources, count, fault);
    free(sources);
    return world;
}

struct world *game_read_world(const struct options *options, struct buffer *fault)
{
    return options->world ? load_world_file(options->world, fault) : read_campus(fault);
}

struct study {
    struct job job;
    struct host *host;
    struct world *world;
};

static void study_world(struct job *job)
{
    world_study(((struct study *)job)->world);
}

static void finish_study(struct job *job)
{
    struct study *study = (struct study *)job;
    /* Boards that are open already can now show their par. */
    for (struct session *session = study->host->playing; session; session = session->next)
        if (session->viewer.board)
            viewer_touch(&session->viewer);
    world_release(study->world);
    free(study);
}

static void adopt(struct host *host, struct sim *sim)
{
    if (!host->sim || host->sim->world != sim->world) {
        struct study *study = memory_new(1, sizeof *study);
        *study = (struct study){
            {.work = study_world, .finish = finish_study}, host, world_retain(sim->world)};
        worker_add(host->workers[WORKER_CHORES], &study->job);
    }
    struct session *session;
    DL_FOREACH (host->playing, session) {
        viewer_attach(&session->viewer, sim_player(sim, session->name));
        viewer_forget(&session->viewer);
    }
    sim_free(host->sim);
    host->sim = sim;
    sim->solo = host->options->solo >= 0;
    host->turn.unsettled = true;
    view_watch(host->view, sim);
    clock_anchor(host);
}

static bool load_live(struct host *host, struct world *known)
{
    struct sim *sim = store_load(host->store, known);
    if (sim)
        adopt(host, sim);
    return sim;
}

bool game_reload(struct host *host)
{
    return load_live(host, host->sim->world);
}

/* Nobody is connected yet, so this may wait out an admin's lock. */
static bool lock_patiently(struct store *store)
{
    for (int waited = 0; waited < START_PATIENCE_MS; waited += START_RETRY_MS) {
        if (store_begin(store) != STORE_UNAVAILABLE)
            return true;
        usleep(START_RETRY_MS * 1000);
    }
    return false;
}

static bool start_new_game(struct host *host, struct world *world, struct buffer *fault)
{
    struct sim *sim = game_start(world, options_seed(host->options));
    struct buffer kept = {0};
    bool started = lock_patiently(host->store) && store_replace_game(host->store, sim, &kept) &&
                   store_commit(host->store, NULL);
    if (!started)
        buffer_format(fault, "%s: %s\n", host->options->db, store_fault(host->store));
    else if (kept.length)
        log_line("the old game is kept as the save \"%s\"", buffer_text(&kept));
    buffer_free(&kept);
    sim_free(sim);
    return started;
}

/* Sees that the database holds the game asked for. May set `*world`. */
static bool choose_game(struct host *host, struct world **world, struct buffer *fault)
{
    const struct options *options = host->options;
    bool has_game = store_has_game(host->store);
    bool differs = has_game && *world && !store_holds_world(host->store, *world);
    if (differs && !options->new_game && options->solo < 0) {
        buffer_format(fault,
                      "%s holds a game of a world that differs from %s. Either name another "
                      "database with --db, or add --new-game, which first keeps the old game as a "
                      "save.\n",
                      options->db, options->world);
        return false;
    }
    if (has_game && !differs && !options->new_game)
        return true;
    struct sim *old = has_game && !*world ? store_load(host->store, NULL) : NULL;
    if (!*world)
        *world = old ? world_retain(old->world) : read_campus(fault);
    sim_free(old);
    return *world && start_new_game(host, *world, fault);
}

bool game_open(struct host *host, bool restarting, struct buffer *fault)
{
    const struct options *options = host->options;
    struct world *world = NULL;
    if (options->world && !restarting && !(world = load_world_file(options->world, fault)))
        return false;
    host->store = store_open(options->trial ? options->trial : options->db, fault);
    host->db = host->store ? store_db(host->store) : NULL;
    bool opened = host->store && (restarting || choose_game(host, &world, fault));
    if (opened && !load_live(host, world)) {
        buffer_format(
            fault,
            "%s: the game cannot be loaded: %s. It is kept as it is: repair it, restore a "
            "save with rookery-admin, or add --new-game.\n",
            options->db, store_fault(host->store));
        opened = false;
    }
    world_release(world);
    return opened;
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

/* A game in progress can take new words, but not new walls or fewer kinds. */
static bool fits_game(const struct world *old, const struct world *new, struct buffer *report)
{
    for (size_t i = 0; i < old->stage_count; i++) {
        const struct stage *was = old->stages[i];
        const struct stage *is = i ? world_stage(new, was->name) : new->stages[0];
        if (!is || is->rules != was->rules || strcmp(is->name, was->name) != 0 ||
            is->grid.rows != was->grid.rows || is->grid.columns != was->grid.columns ||
            memcmp(is->grid.exits, was->grid.exits, (size_t)grid_size(&was->grid)) != 0) {
            buffer_format(report, "The layout of %s has changed", was->title);
            return false;
        }
    }
    for (size_t i = 0; i < old->kind_count; i++) {
        const struct kind *kind = world_kind(new, old->kinds[i]->name);
        if (!kind || kind->behaviour != old->kinds[i]->behaviour) {
            buffer_format(report, "The kind \"%s\" is gone or has changed", old->kinds[i]->name);
            return false;
        }
    }
    return true;
}

static bool store_under_world(struct host *host, struct world *world, struct buffer *report)
{
    struct sim reworded = *host->sim;
    reworded.world = world;
    struct buffer kept = {0};
    bool stored =
        store_flush(host->store, host->sim) && store_replace_game(host->store, &reworded, &kept);
    struct sim *proof = stored ? store_load(host->store, world) : NULL;
    if (proof)
        buffer_format(report, "Reloaded the world's text. The game as it was is kept as \"%s\".",
                      buffer_text(&kept));
    else
        refuse(host, report);
    buffer_free(&kept);
    sim_free(proof);
    return proof;
}

bool game_reread_text(struct host *host, struct buffer *report)
{
    struct world *world = game_read_world(host->options, report);
    bool fits = world && fits_game(host->sim->world, world, report);
    if (world && !fits)
        buffer_add_text(report, host->options->world
                                    ? ", so it needs a start with --new-game."
                                    : ", or this server was started without naming its world.");
    bool stored = fits && store_under_world(host, world, report);
    if (fits && !stored) {
        turn_abandon(host);
        game_reload(host);
    }
    world_release(world);
    return stored;
}

bool game_take_replacement(struct host *host, const char *announcement)
{
    host_announce(host, TONE_WARNING, "%s", announcement);
    if (!turn_take_new_game(host))
        return false;
    struct session *session;
    DL_FOREACH (host->playing, session) {
        struct entity *player = session->viewer.player;
        if (player && !player_is_at_board(player) && !(player->changes & CHANGED_STATE))
            event_show_room(player);
    }
    return true;
}
