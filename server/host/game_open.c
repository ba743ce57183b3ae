/* At start-up: sees that the database holds the game that was asked for. */
#include <unistd.h>

#include "common/log.h"
#include "db/moderation.h"
#include "games/players.h"
#include "host/game.h"
#include "load/load.h"
#include "store/world_update.h"

#define EMPTY_WORLD "world"

enum { START_PATIENCE_MS = 5000, START_RETRY_MS = 20 };

/* Nobody is connected yet, so this may wait out an admin's lock. */
static enum store_lock lock_patiently(struct store *store)
{
    for (int waited = 0; waited < START_PATIENCE_MS; waited += START_RETRY_MS) {
        enum store_lock lock = store_begin(store);
        if (lock != STORE_UNAVAILABLE)
            return lock;
        usleep(START_RETRY_MS * 1000);
    }
    return STORE_UNAVAILABLE;
}

static bool refuse(struct host *host, struct buffer *fault)
{
    buffer_format(fault, "%s: %s\n", host->options->db, store_fault(host->store));
    return false;
}

static unsigned update_options(const struct options *options)
{
    unsigned chosen = options->force || options->solo >= 0 ? UPDATE_FORCE : 0;
    if (options->prefer_files)
        chosen |= UPDATE_PREFER_FILES;
    if (options->only_files)
        chosen |= UPDATE_ONLY_FILES;
    return chosen;
}

/* `update` is NULL for a world that has not just been read from files. */
static bool start_new_game(struct host *host, struct world *world,
                           const struct world_update *update, struct buffer *fault)
{
    struct sim *sim = game_start(world, options_seed(host->options));
    struct buffer kept = {0};
    bool started =
        lock_patiently(host->store) != STORE_UNAVAILABLE &&
        store_replace_game(host->store, sim, &kept) &&
        (!update || world_update_note(update, host->db, update_options(host->options))) &&
        store_commit(host->store, NULL);
    if (started && kept.length)
        log_line("the old game is kept as the save \"%s\"", buffer_text(&kept));
    if (started && update && update->merge)
        log_line("the new game has what was built in the old one; --only-files leaves that out");
    buffer_free(&kept);
    sim_free(sim);
    return started || refuse(host, fault);
}

static bool start_on_files(struct host *host, struct world *files, struct buffer *fault)
{
    struct world_update *update =
        world_update_for_new_game(host->db, store_worlds(host->store), files, host->options->world,
                                  update_options(host->options));
    bool started =
        update ? start_new_game(host, update->world, update, fault) : refuse(host, fault);
    world_update_free(update);
    return started;
}

static bool start_empty(struct host *host, struct buffer *fault)
{
    static const char text[] = "{id: " EMPTY_WORLD ", title: New World, rooms: {start: {}}}";
    struct world *world =
        load_world_sources(&(struct source){"world.yaml", text, sizeof text - 1}, 1, NULL, fault);
    bool started = world && start_new_game(host, world, NULL, fault);
    world_release(world);
    return started;
}

/* Of the world that was named, which may have been read already; else of the one that was being
 * played; else of the one that is built in. */
static bool start_afresh(struct host *host, struct world *named, struct buffer *fault)
{
    if (host->options->empty)
        return start_empty(host, fault);
    const char *path = host->options->world;
    struct sim *old = !path && store_has_game(host->store) ? store_load(host->store) : NULL;
    struct world *world = old ? old->world : named;
    bool is_stored = old;
    world = world ? world_retain(world) : world_read(path, NULL, fault);
    sim_free(old);
    if (!world)
        return false;
    bool started =
        is_stored ? start_new_game(host, world, NULL, fault) : start_on_files(host, world, fault);
    world_release(world);
    return started;
}

static bool load_live(struct host *host, struct buffer *fault)
{
    if (game_reload(host))
        return true;
    buffer_format(fault,
                  "%s: the game cannot be loaded: %s. It is kept as it is: repair it, restore a "
                  "save with rookery-admin, or add --new-game.\n",
                  host->options->db, store_fault(host->store));
    return false;
}

static bool apply_update(struct host *host, struct world_update *update, struct buffer *fault)
{
    const struct options *options = host->options;
    struct buffer report = {0};
    enum store_lock lock = lock_patiently(host->store);
    enum update_result result = UPDATE_REFUSED;
    if (lock != STORE_UNAVAILABLE && (lock != STORE_LOCKED_GAME_EDITED || game_reload(host)))
        result = world_update_apply(update, host->db, store_worlds(host->store), host->sim,
                                    update_options(options), &report);
    if (result == UPDATE_REPLACED_GAME) {
        db_audit(host->db, "server", "reload", "%s", update->path);
        store_note_replaced(host->store);
    }
    bool applied = result != UPDATE_REFUSED && store_commit(host->store, NULL);
    char *lines = buffer_text(&report);
    while (applied && result == UPDATE_REPLACED_GAME && *lines)
        log_line("%s", strsep(&lines, "\n"));
    buffer_free(&report);
    if (!applied)
        return refuse(host, fault);
    return result != UPDATE_REPLACED_GAME || load_live(host, fault);
}

/* Carries the game that has been loaded over to the files that were named, if they have changed. */
static bool follow_files(struct host *host, struct buffer *fault)
{
    const struct options *options = host->options;
    if (!options->only_files &&
        world_files_are_unchanged(host->db, host->sim->world, options->world))
        return true;
    struct world_update *update = world_update_new(host->db, host->sim->world, options->world);
    update->skips_warnings = true;
    world_update_prepare(update);
    bool followed = false;
    if (!update->files)
        world_release(world_read(options->world, NULL, fault)); /* to name the files as typed */
    else if (!world_is_same(update->current, update->files) && options->solo >= 0)
        followed = start_afresh(host, update->files, fault) && load_live(host, fault);
    else
        followed = apply_update(host, update, fault);
    if (!followed && !fault->length)
        buffer_add_text(fault, buffer_text(&update->faults));
    world_update_free(update);
    return followed;
}

bool game_open(struct host *host, bool restarting, struct buffer *fault)
{
    const struct options *options = host->options;
    const char *path = options->trial ? options->trial : options->db;
    /* A bad world must not leave a new database behind. */
    struct world *named = NULL;
    if (options->world && !restarting && access(path, F_OK) != 0 &&
        !(named = world_read(options->world, NULL, fault)))
        return false;
    host->store = store_open(path, fault);
    host->db = host->store ? store_db(host->store) : NULL;
    bool is_fresh =
        host->store && !restarting && (options->new_game || !store_has_game(host->store));
    bool opened =
        host->store && (!is_fresh || start_afresh(host, named, fault)) && load_live(host, fault);
    world_release(named);
    if (opened && options->empty && !restarting && strcmp(host->sim->world->id, EMPTY_WORLD) != 0) {
        buffer_format(
            fault,
            "%s has a game of another world (%s). Name another database with --db, or add "
            "--new-game, which first keeps that game as a save.\n",
            options->db, host->sim->world->id);
        return false;
    }
    return opened && (is_fresh || restarting || !options->world || follow_files(host, fault));
}
