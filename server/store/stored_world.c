#include "store/stored_world.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/memory.h"
#include "load/load.h"

static void digest_sources(const struct source *sources, size_t count,
                           char digest[WORLD_DIGEST_SIZE])
{
    unsigned char bytes[WORLD_DIGEST_SIZE / 2];
    crypto_generichash_state state;
    if (sodium_init() < 0)
        abort();
    crypto_generichash_init(&state, NULL, 0, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        char length[24];
        int digits = snprintf(length, sizeof length, "%zu:", sources[i].length);
        crypto_generichash_update(&state, (const unsigned char *)length, (size_t)digits);
        crypto_generichash_update(&state, (const unsigned char *)sources[i].bytes,
                                  sources[i].length);
    }
    crypto_generichash_final(&state, bytes, sizeof bytes);
    sodium_bin2hex(digest, WORLD_DIGEST_SIZE, bytes, sizeof bytes);
}

const char *world_cache_digest(struct world_cache *cache, struct world *world)
{
    if (cache->world != world) {
        world_cache_free(cache);
        cache->world = world_retain(world);
        digest_sources(world->sources, world->source_count, cache->digest);
    }
    return cache->digest;
}

void world_cache_free(struct world_cache *cache)
{
    world_release(cache->world);
    cache->world = NULL;
}

static struct world_identity identity_of(const struct world_cache *cache)
{
    const struct stage *hosted = cache->world->stages[0];
    const char *title = cache->world->title ? cache->world->title : hosted->title;
    return (struct world_identity){cache->digest, title, hosted->name};
}

bool stored_world_describe_kinds(struct db *db, int64_t id, const struct world *world)
{
    static const char *const categories[] = {
        [CATEGORY_FIXTURE] = "fixture", [CATEGORY_AREA] = "area",
        [CATEGORY_PLAYER] = "player",   [CATEGORY_CHARACTER] = "character",
        [CATEGORY_THING] = "thing",
    };
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        db_world_set_kind(db, id, kind->name, categories[kind->behaviour->category],
                          kind->appearance.noun);
        for (size_t j = 0; j < kind->attribute_count; j++) {
            const struct attribute *attribute = &kind->behaviour->attributes[j];
            db_world_set_attribute(db, id, kind->name,
                                   &(struct attribute_record){attribute->name, attribute->initial,
                                                              attribute->least, attribute->most});
        }
    }
    return !db_failed(db);
}

static void write_content(struct db *db, int64_t id, const struct world *world)
{
    for (size_t i = 0; i < world->source_count; i++) {
        const struct source *source = &world->sources[i];
        db_world_add_file(db, id, source->name, source->bytes, source->length);
    }
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        bool has_rooms = !i && stage->room_names;
        db_world_add_stage(db, id, stage->name, stage->rules->name, grid_size(&stage->grid),
                           has_rooms);
        if (has_rooms)
            db_world_add_room_names(db, id, stage->room_names, (size_t)grid_size(&stage->grid));
    }
}

int64_t stored_world_write(struct db *db, struct world_cache *cache, struct world *world)
{
    world_cache_digest(cache, world);
    struct world_identity identity = identity_of(cache);
    int64_t id = db_world_find(db, &identity);
    if (!id && (id = db_world_add(db, &identity)))
        write_content(db, id, world);
    return id && stored_world_describe_kinds(db, id, world) ? id : 0;
}

static struct world *parse(struct db *db, struct world_cache *cache, int64_t id,
                           const struct source *sources, size_t count)
{
    struct world_cache parsed = {0};
    digest_sources(sources, count, parsed.digest);
    if (!count || !db_world_has_digest(db, id, parsed.digest)) {
        db_refuse(db, "its copy of the world is missing or damaged");
        return NULL;
    }
    struct buffer faults = {0};
    parsed.world = load_world_sources(sources, count, &faults);
    if (parsed.world) {
        world_cache_free(cache);
        *cache = parsed;
    } else {
        const char *first = buffer_text(&faults);
        db_refuse(db, "its world has a fault: %.*s", (int)strcspn(first, "\n"), first);
    }
    buffer_free(&faults);
    return parsed.world;
}

struct world *stored_world_read(struct db *db, struct world_cache *cache, int64_t id)
{
    if (cache->world) {
        struct world_identity identity = identity_of(cache);
        if (id && db_world_find(db, &identity) == id)
            return cache->world;
    }
    size_t count;
    struct world_file *files = db_world_files(db, id, &count);
    struct source *sources = memory_new(count + 1, sizeof *sources);
    for (size_t i = 0; i < count; i++)
        sources[i] = (struct source){files[i].name, files[i].bytes, files[i].length};
    struct world *world = parse(db, cache, id, sources, count);
    free(sources);
    world_files_free(files, count);
    return world;
}
