#include "store/stored_world.h"

#include <stdlib.h>

#include "common/memory.h"
#include "db/world_kinds.h"
#include "store/format1.h"
#include "store/parts/sections.h"

_Static_assert((int)DB_DIGEST_SIZE == (int)WORLD_DIGEST_SIZE, "a digest is read whole");

static struct kind_record describe_kind(const struct kind *kind)
{
    static const char *const categories[] = {
        [CATEGORY_FIXTURE] = "fixture", [CATEGORY_AREA] = "area",
        [CATEGORY_PLAYER] = "player",   [CATEGORY_CHARACTER] = "character",
        [CATEGORY_THING] = "thing",
    };
    const struct behaviour *behaviour = kind->behaviour;
    /* Two games may have behaviours of one name, but their default kinds' names differ. */
    return (struct kind_record){.name = kind->name,
                                .behaviour = kind->own ? behaviour->name : kind->name,
                                .category = categories[behaviour->category],
                                .noun = kind->appearance.noun,
                                .needs_room = behaviour->needs_room,
                                .marks_rooms = behaviour->marks_rooms};
}

static void describe_attributes(struct db *db, int64_t id, const struct kind *kind)
{
    static const char *const types[] = {
        [ATTRIBUTE_NUMBER] = "number",
        [ATTRIBUTE_TEXT] = "text",
        [ATTRIBUTE_ROOM] = "room",
        [ATTRIBUTE_ENTITY] = "entity",
    };
    for (size_t i = 0; i < kind->attribute_count; i++) {
        const struct attribute *attribute = &kind->attributes[i];
        db_attribute_add(db, id, kind->name,
                         &(struct attribute_record){attribute->name, types[attribute->type],
                                                    attribute->initial, attribute->least,
                                                    attribute->most, attribute->hidden});
    }
}

bool stored_world_describe_kinds(struct db *db, int64_t id, const struct world *world)
{
    struct kind_record *records = memory_new(world->kind_count, sizeof *records);
    size_t count = 0;
    db_attributes_forget(db, id);
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (!kind->own)
            describe_attributes(db, id, kind);
        bool has_yielded = !kind->own && world_kind(world, kind->name) != kind;
        if (!has_yielded)
            records[count++] = describe_kind(kind);
    }
    bool written = db_kinds_write(db, id, records, count);
    free(records);
    return written;
}

static int64_t add_version(struct db *db, const struct world *world,
                           const struct world_image *image)
{
    const struct stage *hosted = world->stages[0];
    int64_t id = db_world_add(db, &(struct world_version){.digest = image->digest,
                                                          .name = world->id,
                                                          .game = hosted->rules->name,
                                                          .title = hosted->title,
                                                          .stage = hosted->name});
    if (!id || !db_parts_write(db, id, world->id, image->parts, image->part_count))
        return 0;
    for (size_t i = 0; i < world->stage_count; i++) {
        const struct stage *stage = world->stages[i];
        struct stage_record record = {
            .name = stage->name, .game = stage->rules->name, .cells = grid_size(&stage->grid)};
        if (stage->rooms) {
            record.cells = stage->rooms->count;
            record.has_rooms = true;
            record.columns = stage->rooms->columns;
        }
        db_world_add_stage(db, id, &record);
    }
    return id;
}

int64_t stored_world_find(struct db *db, struct world_cache *cache, struct world *world)
{
    if (!world_cache_digest(cache, world)) {
        struct world_image *image = world_image_new(world);
        world_cache_add(cache, world, image->digest);
        world_image_free(image);
    }
    return db_world_find(db, world_cache_digest(cache, world));
}

int64_t stored_world_write(struct db *db, struct world_cache *cache, struct world *world,
                           const struct world_image *image)
{
    int64_t id = world_cache_digest(cache, world) ? stored_world_find(db, cache, world) : 0;
    if (!id) {
        struct world_image *made = NULL;
        if (!image)
            image = made = world_image_new(world);
        world_cache_add(cache, world, image->digest);
        id = db_world_find(db, image->digest);
        if (!id)
            id = add_version(db, world, image);
        world_image_free(made);
    }
    return id && stored_world_describe_kinds(db, id, world) ? id : 0;
}

struct census {
    crypto_generichash_state state;
    size_t part_count;
};

static bool count_part(void *context, const struct world_part *part)
{
    struct census *census = context;
    digest_add_part(&census->state, part);
    census->part_count++;
    return true;
}

static bool read_parts(struct part_reader *reader, const char *digest)
{
    struct census census = {0};
    char found[WORLD_DIGEST_SIZE];
    digest_start(&census.state);
    if (!db_each_part_digest(reader->db, reader->id, count_part, &census))
        return false;
    digest_finish(&census.state, found);
    if (strcmp(found, digest) != 0)
        return reader_refuse(reader, "its parts are not those that were stored");
    if (!sections_read(reader))
        return false;
    reader->section = NULL;
    if (reader->parts_read != census.part_count)
        return reader_refuse(reader, "it has a section that means nothing");
    return true;
}

struct world *stored_world_read(struct db *db, struct world_cache *cache, int64_t id)
{
    struct part_reader reader = {.db = db, .id = id};
    char digest[WORLD_DIGEST_SIZE];
    if (!db_world_digest(db, id, digest)) {
        if (!db_failed(db))
            reader_refuse(&reader, "there is no such version");
        return NULL;
    }
    if (id > 0 && db_world_next_with_files(db, id - 1) == id)
        return format1_read(db, cache, id, digest);
    struct world *known = world_cache_find(cache, digest);
    if (known)
        return known;
    reader.world = world_new();
    bool read = read_parts(&reader, digest);
    buffer_free(&reader.scratch);
    if (!read) {
        world_release(reader.world);
        return NULL;
    }
    world_cache_add(cache, reader.world, digest);
    return reader.world;
}
