/* world_restore_save(), of world_update.h. */
#include "db/world_bases.h"
#include "load/load.h"
#include "store/live_game.h"
#include "store/world_update.h"

/* A save of the version last loaded is not taken back to one that the live game has gone back to.
 * What has been built since is no such step back. */
static int64_t version_for(struct db *db, const struct save *save, const struct world *world)
{
    struct world_source *source = db_world_source_find(db, world->id);
    bool is_last_loaded = source && source->world_id == save->world_id;
    world_source_free(source);
    int64_t newest = db_world_newest(db, world->id, world->stages[0]->rules->name);
    if (db_built_base(db, newest))
        return newest;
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
    struct sim *sim = live_game_carry(db, change, old, report);
    if (sim)
        world_change_strands(sim, old, report);
    bool restored = sim && live_game_replace(db, cache, sim, "restore", kept);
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
    restored = restored && db_built_note_live(db);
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
