#include "store/world_update.h"

#include <stdlib.h>

#include "common/embedded.h"
#include "common/file.h"
#include "common/memory.h"
#include "load/load.h"
#include "sim/carry_over.h"
#include "store/best_scores.h"
#include "store/parts/image.h"
#include "store/saved_game.h"

#define BUILT_IN_WORLD "campus"

extern const struct embedded_file shipped_world_files[];

static struct world *read_built_in(const struct world *previous, struct buffer *faults)
{
    size_t count = 0;
    while (shipped_world_files[count].name)
        count++;
    struct source *sources = memory_new(count, sizeof *sources);
    for (size_t i = 0; i < count; i++) {
        const struct embedded_file *file = &shipped_world_files[i];
        size_t place = strcmp(file->name, BUILT_IN_WORLD ".yaml") ? i : 0;
        sources[i] = sources[place];
        sources[place] = (struct source){file->name, file->bytes, file->length};
    }
    struct world *world = load_world_sources(sources, count, previous, faults);
    free(sources);
    return world;
}

struct world *world_read(const char *path, const struct world *previous, struct buffer *faults)
{
    return path ? load_world_file(path, previous, faults) : read_built_in(previous, faults);
}

bool world_note_files(struct db *db, const struct world *world, const char *path)
{
    struct save live;
    char *absolute = path ? file_absolute_path(path) : NULL;
    bool noted =
        db_save_find(db, LIVE_SAVE, &live) &&
        db_world_source_write(db, world->id,
                              &(struct world_source){absolute, world->file_names, world->file_count,
                                                     world->files_digest, live.world_id});
    free(absolute);
    return noted;
}

bool world_files_are_unchanged(struct db *db, const struct world *current, const char *path)
{
    char digest[WORLD_DIGEST_SIZE];
    struct world_source *source = db_world_source_find(db, current->id);
    bool unchanged = source &&
                     load_files_digest(path, source->file_names, source->file_count, digest) &&
                     !strcmp(digest, source->digest);
    char *absolute = file_absolute_path(path);
    if (unchanged && (!source->path || strcmp(source->path, absolute) != 0)) {
        struct world_source moved = *source;
        moved.path = absolute;
        db_world_source_write(db, current->id, &moved);
    }
    free(absolute);
    world_source_free(source);
    return unchanged;
}

struct world_update *world_update_new(struct db *db, struct world *current, const char *path)
{
    struct world_source *source = *path ? NULL : db_world_source_find(db, current->id);
    if (!*path)
        path = source ? source->path : NULL;
    struct world_update *update = NULL;
    if (path || !strcmp(current->id, BUILT_IN_WORLD)) {
        update = memory_new(1, sizeof *update);
        update->path = path ? file_absolute_path(path) : NULL;
        update->current = world_retain(current);
    } else {
        db_refuse(db, "this world's files have not been loaded here: name them, as in "
                      "\"rookery-admin reload WORLD\"");
    }
    world_source_free(source);
    return update;
}

static void forget_preparation(struct world_update *update)
{
    world_change_free(update->change);
    if (update->image)
        world_image_free(update->image);
    world_release(update->world);
    buffer_free(&update->faults);
    buffer_free(&update->warnings);
    *update = (struct world_update){
        .path = update->path, .current = update->current, .skips_warnings = update->skips_warnings};
}

void world_update_prepare(struct world_update *update)
{
    forget_preparation(update);
    if (update->path && !update->skips_warnings)
        update->world = load_world_file_with_warnings(update->path, update->current,
                                                      &update->faults, &update->warnings);
    else
        update->world = world_read(update->path, update->current, &update->faults);
    if (!update->world || !world_is_same(update->current, update->world))
        return;
    update->image = world_image_new(update->world);
    update->change = world_change_new(update->current, update->world);
}

void world_update_free(struct world_update *update)
{
    if (!update)
        return;
    forget_preparation(update);
    world_release(update->current);
    free(update->path);
    free(update);
}

/* NULL, with the reason in db_fault(). Copying the result once more checks it as loading will, so
 * that no game is committed which the next start would refuse. */
static struct sim *carry(struct db *db, const struct world_change *change, const struct sim *old,
                         struct buffer *report)
{
    struct buffer lines = {0};
    struct buffer fault = {0};
    struct sim *sim = world_change_apply(change, old, &lines);
    struct sim *proof = sim ? carry_over(sim, sim->world, (struct room_mapping){0}, &fault) : NULL;
    if (proof) {
        buffer_add_text(report, buffer_text(&lines));
    } else {
        db_refuse(db, "the game cannot be carried over to that version of its world: %s",
                  buffer_text(sim ? &fault : &lines));
        sim_free(sim);
        sim = NULL;
    }
    sim_free(proof);
    buffer_free(&lines);
    buffer_free(&fault);
    return sim;
}

static bool replace_live(struct db *db, struct world_cache *cache, const struct sim *sim,
                         const char *why, struct buffer *kept)
{
    for (size_t i = 0; i < sim->score_count; i++)
        best_scores_add(db, sim, &sim->scores[i]);
    return db_save_retire_live(db, why, kept) && saved_game_write(db, cache, LIVE_SAVE, sim);
}

static bool is_acceptable(struct world_update *update, struct db *db, unsigned options)
{
    const struct world *current = update->current;
    const struct world *world = update->world;
    if (!world)
        return db_refuse(db, "%s", buffer_text(&update->faults));
    if (!update->change)
        return db_refuse(db,
                         "those files are another world (%s, id \"%s\") than the one being played "
                         "(%s, id \"%s\"). If they are an edit of it, give them its id. Otherwise "
                         "name another database with --db, or start the server with --new-game, "
                         "which first keeps the old game as a save",
                         world->stages[0]->rules->name, world->id, current->stages[0]->rules->name,
                         current->id);
    if (world_change_is_drastic(update->change) && !(options & (UPDATE_FORCE | UPDATE_DRY_RUN)))
        return db_refuse(
            db, "that would remove %d of the world's %d rooms. If you mean it, add --force",
            update->change->rooms_removed, update->change->rooms_before);
    return true;
}

enum update_result world_update_apply(struct world_update *update, struct db *db,
                                      struct world_cache *cache, const struct sim *live,
                                      unsigned options, struct buffer *report)
{
    /* The game may have been replaced while the files were being read. */
    if (update->current != live->world) {
        world_release(update->current);
        update->current = world_retain(live->world);
        world_update_prepare(update);
    }
    struct save save;
    if (!is_acceptable(update, db, options) || !db_save_find(db, LIVE_SAVE, &save))
        return UPDATE_REFUSED;
    buffer_add_text(report, buffer_text(&update->warnings));
    if (db_world_find(db, update->image->digest) == save.world_id) {
        buffer_format(report, "%sThe world is just as its files say, so nothing has changed.\n",
                      options & UPDATE_DRY_RUN ? "" : "Reloaded. ");
        if (!(options & UPDATE_DRY_RUN))
            world_note_files(db, update->world, update->path);
        return UPDATE_CHANGED_NOTHING;
    }
    buffer_add(report, update->change->summary.data, update->change->summary.length);
    struct sim *sim = carry(db, update->change, live, report);
    if (!sim)
        return UPDATE_REFUSED;
    enum update_result result = UPDATE_REFUSED;
    struct buffer kept = {0};
    size_t reported = report->length;
    if (world_change_strands(sim, live, report) && !(options & (UPDATE_DRY_RUN | UPDATE_FORCE))) {
        db_refuse(db, "%sAdd a rule that gives them a way on, or add --force",
                  buffer_text(report) + reported);
    } else if (options & UPDATE_DRY_RUN) {
        if (world_change_is_drastic(update->change))
            buffer_add_text(report, "That is most of the world, so it would need --force.\n");
        buffer_add_text(report, "This was a dry run: nothing has changed.\n");
        result = UPDATE_CHANGED_NOTHING;
    } else if (stored_world_write(db, cache, update->world, update->image) &&
               replace_live(db, cache, sim, "reload", &kept) &&
               world_note_files(db, update->world, update->path)) {
        buffer_format(report, "Reloaded the world. The game as it was is kept as \"%s\".\n",
                      buffer_text(&kept));
        result = UPDATE_REPLACED_GAME;
    }
    buffer_free(&kept);
    sim_free(sim);
    return result;
}

/* A save of the version last loaded is not taken back to one that the live game has gone back to.
 */
static int64_t version_for(struct db *db, const struct save *save, const struct world *world)
{
    struct world_source *source = db_world_source_find(db, world->id);
    bool is_last_loaded = source && source->world_id == save->world_id;
    world_source_free(source);
    int64_t newest = db_world_newest(db, world->id, world->stages[0]->rules->name);
    return is_last_loaded || !newest ? save->world_id : newest;
}

static bool would_be_lost(const struct world *world, const struct entity *entity)
{
    return entity->holder && entity_outermost(entity)->name &&
           load_has_dropped(world, entity->kind);
}

/* A version retires the kinds of the one before it, but a save may be from a version that was
 * undone, or from another database. Then a copy is made that knows what its players hold. */
static struct world *read_version_for_game(struct db *db, struct world_cache *cache,
                                           int64_t version, const struct sim *old)
{
    struct world *world = stored_world_read(db, cache, version);
    const struct entity *entity = old->entities;
    while (world && entity && !would_be_lost(world, entity))
        entity = entity->by_id.next;
    if (!world || !entity)
        return world;
    world_release(world);
    struct world_cache unshared = {0};
    world = stored_world_read(db, &unshared, version);
    world_cache_free(&unshared);
    for (; world && entity; entity = entity->by_id.next)
        if (would_be_lost(world, entity))
            load_retire_kind(world, entity->kind);
    return world;
}

static bool restore_into_version(struct db *db, struct world_cache *cache, const struct sim *old,
                                 int64_t version, struct buffer *kept, struct buffer *report)
{
    struct world *world = read_version_for_game(db, cache, version, old);
    if (!world)
        return false;
    struct world_change *change = world_change_new(old->world, world);
    buffer_add_text(report,
                    "The world has changed since that save, and stays as it is now. To take "
                    "it back too, add --with-world.\n");
    struct sim *sim = carry(db, change, old, report);
    if (sim)
        world_change_strands(sim, old, report);
    bool restored = sim && replace_live(db, cache, sim, "restore", kept);
    sim_free(sim);
    world_change_free(change);
    world_release(world);
    return restored;
}

bool world_restore_save(struct db *db, struct world_cache *cache, const char *name, bool with_world,
                        struct buffer *report)
{
    struct save save;
    struct sim *old = db_save_find(db, name, &save) ? saved_game_read(db, cache, &save) : NULL;
    if (!old)
        return false;
    struct buffer kept = {0};
    struct buffer details = {0};
    int64_t version = with_world ? save.world_id : version_for(db, &save, old->world);
    bool restored = saved_game_can_go_on(db, old);
    if (restored && version != save.world_id)
        restored = restore_into_version(db, cache, old, version, &kept, &details);
    else if (restored)
        restored = db_save_restore(db, name, &kept) &&
                   stored_world_describe_kinds(db, save.world_id, old->world);
    if (restored) {
        buffer_format(report, "Restored \"%s\".", save.name);
        if (kept.length)
            buffer_format(report, " The game it replaced is kept as \"%s\".", buffer_text(&kept));
        buffer_format(report, "\n%s", buffer_text(&details));
    }
    buffer_free(&kept);
    buffer_free(&details);
    sim_free(old);
    return restored;
}
