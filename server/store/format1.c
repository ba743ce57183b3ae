#include "store/format1.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "db/saves.h"
#include "load/load.h"
#include "store/parts/image.h"

static void digest_source(crypto_generichash_state *state, const char *bytes, size_t length)
{
    char heading[24];
    int digits = snprintf(heading, sizeof heading, "%zu:", length);
    crypto_generichash_update(state, (const unsigned char *)heading, (size_t)digits);
    crypto_generichash_update(state, (const unsigned char *)bytes, length);
}

static bool files_have_digest(const struct world_file *files, size_t count, const char *digest)
{
    crypto_generichash_state state;
    char found[WORLD_DIGEST_SIZE];
    digest_start(&state);
    for (size_t i = 0; i < count; i++)
        digest_source(&state, files[i].bytes, files[i].length);
    digest_finish(&state, found);
    return count && !strcmp(found, digest);
}

/* A title can come from the first file's name, so the same content may make several worlds. */
static void make_cache_key(const char *digest, const char *first_name, char key[WORLD_DIGEST_SIZE])
{
    crypto_generichash_state state;
    digest_start(&state);
    digest_source(&state, digest, strlen(digest));
    digest_source(&state, first_name, strlen(first_name));
    digest_finish(&state, key);
}

static struct world *parse(struct db *db, const struct world_file *files, size_t count)
{
    struct source *sources = memory_new(count, sizeof *sources);
    for (size_t i = 0; i < count; i++)
        sources[i] = (struct source){files[i].name, files[i].bytes, files[i].length};
    struct buffer faults = {0};
    struct world *world = load_world_sources(sources, count, NULL, &faults);
    if (!world) {
        const char *first = buffer_text(&faults);
        db_refuse(db, "its world has a fault: %.*s", (int)strcspn(first, "\n"), first);
    }
    buffer_free(&faults);
    free(sources);
    return world;
}

struct world *format1_read(struct db *db, struct world_cache *cache, int64_t id, const char *digest)
{
    size_t count;
    struct world_file *files = db_world_files(db, id, &count);
    struct world *world = NULL;
    if (files_have_digest(files, count, digest)) {
        char key[WORLD_DIGEST_SIZE];
        make_cache_key(digest, files[0].name, key);
        world = world_cache_find(cache, key);
        if (!world)
            world = parse(db, files, count);
        if (world)
            world_cache_add(cache, world, key);
    } else {
        db_refuse(db, "its world is missing or damaged: its files have been changed");
    }
    world_files_free(files, count);
    return world;
}

static bool replace(struct db *db, struct world_cache *cache, int64_t old_id, struct world *world,
                    const struct world_image *image)
{
    /* Another program may have got there first. */
    if (db_world_next_with_files(db, old_id - 1) != old_id)
        return true;
    int64_t id = stored_world_write(db, cache, world, image);
    struct save live;
    if (db_save_find(db, LIVE_SAVE, &live) && live.world_id == old_id)
        db_world_source_write(db, world->id,
                              &(struct world_source){.file_names = world->file_names,
                                                     .file_count = world->file_count,
                                                     .digest = world->files_digest,
                                                     .world_id = id});
    return id && db_world_supersede(db, old_id, id);
}

/* The slow part is done before taking the lock. */
static bool upgrade(struct db *db, struct world_cache *cache, int64_t id)
{
    struct world *world = stored_world_read(db, cache, id);
    if (!world)
        return !db_failed(db);
    struct world_image *image = world_image_new(world);
    bool done = db_begin(db) && replace(db, cache, id, world, image) && db_commit(db);
    if (!done)
        db_rollback(db);
    world_image_free(image);
    world_release(world);
    return done;
}

bool stored_worlds_upgrade(struct db *db, struct world_cache *cache)
{
    for (int64_t id = db_world_next_with_files(db, 0); id; id = db_world_next_with_files(db, id))
        if (!upgrade(db, cache, id))
            return false;
    return !db_failed(db);
}
