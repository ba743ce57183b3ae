#include "scenario/theatre.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>

#include "common/remove_tree.h"
#include "games/players.h"
#include "load/load.h"

bool theatre_fail(struct theatre *theatre, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&theatre->fault, format, arguments);
    va_end(arguments);
    return false;
}

static bool store_failed(struct theatre *theatre)
{
    return theatre_fail(theatre, "the store failed: %s", store_fault(theatre->store));
}

static void note_report(void *context, const struct script *script, const char *text)
{
    (void)script;
    struct theatre *theatre = context;
    buffer_format(&theatre->reports, "%s\n", text);
    buffer_format(&theatre->transcript, "[log] %s\n", text);
}

bool theatre_check_reports(struct theatre *theatre)
{
    if (theatre->reports.length && !theatre->reports_are_expected)
        return theatre_fail(theatre, "before this line, a script failed:\n%s",
                            buffer_text(&theatre->reports));
    buffer_clear(&theatre->reports);
    theatre->reports_are_expected = false;
    return true;
}

static bool reload(struct theatre *theatre)
{
    struct sim *loaded = store_load(theatre->store);
    if (!loaded)
        return store_failed(theatre);
    for (size_t i = 0; i < theatre->actor_count; i++) {
        struct actor *actor = &theatre->actors[i];
        if (actor->viewer.player)
            viewer_attach(&actor->viewer, sim_player(loaded, actor->name));
    }
    sim_free(theatre->sim);
    theatre->sim = loaded;
    view_watch(theatre->view, loaded);
    return true;
}

static struct world *read_world(struct theatre *theatre)
{
    if (theatre->world_path)
        return load_world_file(theatre->world_path, NULL, &theatre->fault);
    if (!theatre->file_count) {
        theatre_fail(theatre, "a \"file\" or \"world\" must come first");
        return NULL;
    }
    for (size_t i = 0; i < theatre->file_count; i++) {
        theatre->files[i].bytes = buffer_text(&theatre->file_text[i]);
        theatre->files[i].length = theatre->file_text[i].length;
    }
    return load_world_sources(theatre->files, theatre->file_count, NULL, &theatre->fault);
}

static bool open_store(struct theatre *theatre)
{
    snprintf(theatre->directory, sizeof theatre->directory, "/dev/shm/rookery-scenario-XXXXXX");
    if (!mkdtemp(theatre->directory))
        return theatre_fail(theatre, "no temporary folder can be made in /dev/shm: %s",
                            strerror(errno));
    struct buffer text = {0};
    buffer_format(&text, "%s/game.db", theatre->directory);
    theatre->store = store_open(buffer_text(&text), &theatre->fault);
    bool stored = theatre->store && store_begin(theatre->store) != STORE_UNAVAILABLE &&
                  store_replace_game(theatre->store, theatre->sim, &text) &&
                  store_commit(theatre->store, NULL);
    buffer_free(&text);
    return stored || (theatre->store && store_failed(theatre));
}

static bool open_game(struct theatre *theatre)
{
    struct world *world = read_world(theatre);
    if (!world)
        return false;
    world_analyse(world);
    theatre->sim = game_start(world, theatre->seed);
    world_release(world);
    theatre->view = view_new();
    theatre->table = command_table_new(NULL);
    if (!open_store(theatre))
        return false;
    if (theatre->reloading)
        return reload(theatre);
    /* The first run keeps the game that it started, and borrows only the reader of scores. */
    struct sim *loaded = store_load(theatre->store);
    if (!loaded)
        return store_failed(theatre);
    theatre->sim->read_scores = loaded->read_scores;
    theatre->sim->score_source = loaded->score_source;
    sim_free(loaded);
    sim_forget_changes(theatre->sim);
    view_watch(theatre->view, theatre->sim);
    return true;
}

bool theatre_begin_step(struct theatre *theatre)
{
    if (!theatre->sim && !open_game(theatre))
        return false;
    theatre->script_host = (struct script_host){.report = note_report, .context = theatre};
    theatre->sim->script_host = &theatre->script_host;
    return store_begin(theatre->store) != STORE_UNAVAILABLE || store_failed(theatre);
}

bool theatre_end_step(struct theatre *theatre)
{
    if (!store_commit(theatre->store, theatre->sim))
        return store_failed(theatre);
    view_finish_turn(theatre->view, NULL);
    sim_forget_changes(theatre->sim);
    store_maintain(theatre->store, -1);
    for (size_t i = 0; i < theatre->actor_count; i++) {
        struct actor *actor = &theatre->actors[i];
        struct buffer *shown = &actor->outbox.bytes;
        if (shown->length > actor->transcribed)
            buffer_format(&theatre->transcript, "[%s] %s", actor->name,
                          buffer_text(shown) + actor->transcribed);
        actor->transcribed = shown->length;
    }
    return !theatre->reloading || reload(theatre);
}

struct actor *theatre_actor(struct theatre *theatre, const char *name)
{
    for (size_t i = 0; i < theatre->actor_count; i++)
        if (!strcasecmp(theatre->actors[i].name, name))
            return &theatre->actors[i];
    return NULL;
}

void theatre_close(struct theatre *theatre)
{
    for (size_t i = 0; i < theatre->actor_count; i++) {
        viewer_close(&theatre->actors[i].viewer);
        context_free(&theatre->actors[i].context);
        buffer_free(&theatre->actors[i].outbox.bytes);
    }
    for (size_t i = 0; i < theatre->file_count; i++)
        buffer_free(&theatre->file_text[i]);
    free(theatre->world_path);
    sim_free(theatre->sim);
    view_free(theatre->view);
    command_table_free(theatre->table);
    if (theatre->store)
        store_close(theatre->store);
    if (*theatre->directory)
        remove_tree(theatre->directory);
    buffer_free(&theatre->reports);
    buffer_free(&theatre->transcript);
    buffer_free(&theatre->fault);
}
