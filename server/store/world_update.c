#include "store/world_update.h"

#include <assert.h>
#include <stdlib.h>

#include "common/embedded.h"
#include "common/file.h"
#include "common/memory.h"
#include "load/load.h"
#include "store/best_scores.h"
#include "store/live_game.h"
#include "store/parts/image.h"
#include "store/world_merge.h"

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

bool world_update_note(const struct world_update *update, struct db *db, unsigned options)
{
    const struct world *files = update->files;
    struct save live;
    if (!db_save_find(db, LIVE_SAVE, &live) ||
        !db_world_source_write(db, files->id,
                               &(struct world_source){update->path, files->file_names,
                                                      files->file_count, files->files_digest,
                                                      live.world_id}))
        return false;
    if (update->merge) {
        /* The cache is for the versions in play. */
        struct world_cache unshared = {0};
        int64_t base = stored_world_write(db, &unshared, update->files, update->files_image);
        world_cache_free(&unshared);
        if (!base || !db_world_base_forget(db, update->merge->moved_from) ||
            !db_world_base_write(db, files->id, update->path, base) ||
            !db_built_set_base(db, live.world_id, options & UPDATE_ONLY_FILES ? 0 : base))
            return false;
    } else if (!db_built_set_base(db, live.world_id, 0)) {
        return false;
    }
    return db_built_note_live(db);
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
        db_built_note_live(db);
    }
    free(absolute);
    world_source_free(source);
    return unchanged;
}

static void find_bases(struct world_update *update, struct db *db)
{
    struct save live;
    world_merge_free(update->merge);
    update->merge = NULL;
    if (db_save_find(db, LIVE_SAVE, &live))
        update->merge = world_merge_new(db, live.world_id, update->current->id, update->path);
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
        find_bases(update, db);
    } else {
        db_refuse(db, "this world's files have not been loaded here: name them, as in "
                      "\"rookery-admin reload WORLD\"");
    }
    world_source_free(source);
    return update;
}

/* Takes over `world`, which may be NULL. */
static void set_world(struct world_update *update, struct world *world)
{
    world_change_free(update->change);
    world_image_free(update->image);
    world_release(update->world);
    update->world = world;
    bool is_same = world && update->current && world_is_same(update->current, world);
    update->image = is_same ? world_image_new(world) : NULL;
    update->change = is_same ? world_change_new(update->current, world) : NULL;
}

static void forget_preparation(struct world_update *update)
{
    set_world(update, NULL);
    world_image_free(update->files_image);
    world_release(update->files);
    update->files_image = NULL;
    update->files = NULL;
    buffer_free(&update->faults);
    buffer_free(&update->warnings);
}

void world_update_prepare(struct world_update *update)
{
    struct world *current = update->current;
    forget_preparation(update);
    if (update->path && !update->skips_warnings)
        update->files = load_world_file_with_warnings(update->path, current, &update->faults,
                                                      &update->warnings);
    else
        update->files = world_read(update->path, current, &update->faults);
    if (!update->files)
        return;
    bool is_same = world_is_same(current, update->files);
    if (is_same && update->merge)
        update->files_image = world_image_new(update->files);
    if (is_same && world_is_room_file_written_out(current, update->files))
        set_world(update, world_retain(current));
    else if (is_same && update->merge)
        set_world(update, world_merge_run(update->merge, current, update->files));
    else
        set_world(update, world_retain(update->files));
}

struct world_update *world_update_for_edit(struct world *current, struct world *edited)
{
    struct world_update *update = memory_new(1, sizeof *update);
    update->is_edit = true;
    update->current = world_retain(current);
    set_world(update, world_retain(edited));
    return update;
}

void world_update_free(struct world_update *update)
{
    if (!update)
        return;
    forget_preparation(update);
    world_merge_free(update->merge);
    sim_free(update->game);
    world_release(update->current);
    free(update->path);
    free(update);
}

/* Refuses a merge that the options do not settle. */
static bool settle_merge(struct world_update *update, struct db *db, unsigned options)
{
    struct world_merge *merge = update->merge;
    if (!merge || !update->files || !world_is_same(update->current, update->files))
        return true;
    if (options & UPDATE_ONLY_FILES) {
        set_world(update, world_retain(update->files));
        return true;
    }
    if (!update->world)
        return db_refuse(db,
                         "the files and what was built in the game do not make a world together:\n"
                         "%s%sChange one side to suit the other, or add --only-files to drop all "
                         "that was built",
                         buffer_text(&merge->conflicts), buffer_text(&merge->obstacles));
    if (merge->conflicts.length && !(options & UPDATE_PREFER_FILES))
        return db_refuse(db,
                         "the files conflict with what was built in the game:\n%sMake the two "
                         "agree, or add --prefer-files to take the files' side of each and keep "
                         "the rest",
                         buffer_text(&merge->conflicts));
    return true;
}

struct world_update *world_update_for_new_game(struct db *db, struct world_cache *cache,
                                               struct world *files, const char *path,
                                               unsigned options)
{
    struct world_update *update = memory_new(1, sizeof *update);
    update->path = path ? file_absolute_path(path) : NULL;
    update->skips_warnings = true;
    int64_t built = options & UPDATE_ONLY_FILES ? 0 : db_built_latest(db, files->id);
    update->current = built ? stored_world_read(db, cache, built) : NULL;
    bool is_ready = !built || update->current;
    if (update->current && world_is_same(update->current, files)) {
        update->merge = world_merge_new(db, built, files->id, update->path);
        world_update_prepare(update);
        is_ready = settle_merge(update, db, options) &&
                   (update->world || db_refuse(db, "%s", buffer_text(&update->faults)));
    } else {
        update->files = world_retain(files);
        update->world = world_retain(files);
    }
    if (is_ready)
        return update;
    world_update_free(update);
    return NULL;
}

static bool is_acceptable(struct world_update *update, struct db *db, unsigned options)
{
    if (!settle_merge(update, db, options))
        return false;
    const struct world *current = update->current;
    const struct world *world = update->world;
    if (!world)
        return db_refuse(db, "%s", buffer_text(&update->faults));
    if (!update->change && update->is_edit)
        return db_refuse(db, "a world's id cannot be changed");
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

static void report_merge(const struct world_update *update, unsigned options, struct buffer *report)
{
    if (!update->merge)
        return;
    if (options & UPDATE_ONLY_FILES)
        buffer_add_text(report, "What was built in the game is dropped.\n");
    else if (update->merge->conflicts.length)
        buffer_format(report, "The files win these conflicts:\n%s",
                      buffer_text(&update->merge->conflicts));
}

static enum update_result change_nothing(const struct world_update *update, struct db *db,
                                         unsigned options, struct buffer *report)
{
    if (update->is_edit)
        return UPDATE_CHANGED_NOTHING;
    if (!(options & UPDATE_DRY_RUN)) {
        if (!world_update_note(update, db, options))
            return UPDATE_REFUSED;
        buffer_add_text(report, "Reloaded. ");
    }
    if (update->merge && strcmp(update->files_image->digest, update->image->digest) != 0)
        buffer_add_text(report, "The files have nothing new and what was built in the game stays");
    else
        buffer_add_text(report, "The world is just as its files say");
    buffer_add_text(report, ", so nothing has changed.\n");
    return UPDATE_CHANGED_NOTHING;
}

/* History can undo an edit, so the game as it was is not kept. A world's first edit rests on the
 * version that it changes. */
static bool commit_edit(struct db *db, const struct save *save, const struct sim *old,
                        const struct sim *sim, int64_t version)
{
    int64_t base = db_built_base(db, save->world_id);
    for (size_t i = 0; i < sim->score_count; i++)
        best_scores_add(db, sim, &sim->scores[i]);
    return db_built_set_base(db, version, base ? base : save->world_id) &&
           saved_game_write_difference(db, save->id, old, sim) &&
           db_save_set_world(db, save->id, version) && db_built_note_live(db);
}

static bool commit_files(const struct world_update *update, struct db *db,
                         struct world_cache *cache, const struct sim *sim, unsigned options,
                         struct buffer *report)
{
    if (!stored_world_write(db, cache, update->world, update->image))
        return false;
    struct buffer kept = {0};
    bool done = live_game_replace(db, cache, sim, "reload", &kept) &&
                world_update_note(update, db, options);
    if (done)
        buffer_format(report, "Reloaded the world. The game as it was is kept as \"%s\".\n",
                      buffer_text(&kept));
    buffer_free(&kept);
    return done;
}

enum update_result world_update_apply(struct world_update *update, struct db *db,
                                      struct world_cache *cache, const struct sim *live,
                                      unsigned options, struct buffer *report)
{
    /* The game may have been replaced while this was being prepared. */
    if (update->current != live->world && update->is_edit) {
        db_refuse(db, "the world has just changed; try again");
        return UPDATE_REFUSED;
    }
    if (update->current != live->world) {
        world_release(update->current);
        update->current = world_retain(live->world);
        find_bases(update, db);
        world_update_prepare(update);
    }
    struct save save;
    if (!is_acceptable(update, db, options) || !db_save_find(db, LIVE_SAVE, &save))
        return UPDATE_REFUSED;
    assert(update->image && update->change);
    buffer_add_text(report, buffer_text(&update->warnings));
    if (db_world_find(db, update->image->digest) == save.world_id)
        return change_nothing(update, db, options, report);
    report_merge(update, options, report);
    buffer_add(report, update->change->summary.data, update->change->summary.length);
    struct sim *sim = live_game_carry(db, update->change, live, report);
    if (!sim)
        return UPDATE_REFUSED;
    enum update_result result = UPDATE_REFUSED;
    size_t reported = report->length;
    if (world_change_strands(sim, live, report) && !(options & (UPDATE_DRY_RUN | UPDATE_FORCE))) {
        db_refuse(db, "%sAdd a rule that gives them a way on%s", buffer_text(report) + reported,
                  update->is_edit ? " first" : ", or add --force");
    } else if (options & UPDATE_DRY_RUN) {
        if (world_change_is_drastic(update->change))
            buffer_add_text(report, "That is most of the world, so it would need --force.\n");
        buffer_add_text(report, "This was a dry run: nothing has changed.\n");
        result = UPDATE_CHANGED_NOTHING;
    } else if (update->is_edit) {
        int64_t version = stored_world_write(db, cache, update->world, update->image);
        if (version && commit_edit(db, &save, live, sim, version)) {
            update->game = sim;
            return UPDATE_REPLACED_GAME;
        }
    } else if (commit_files(update, db, cache, sim, options, report)) {
        result = UPDATE_REPLACED_GAME;
    }
    sim_free(sim);
    return result;
}
