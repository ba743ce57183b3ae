#include "store/parts/image.h"

#include <assert.h>
#include <endian.h>
#include <stdlib.h>

#include "common/memory.h"
#include "store/parts/sections.h"

enum { DIGEST_BYTES = WORLD_DIGEST_SIZE / 2 };

void digest_start(crypto_generichash_state *state)
{
    if (sodium_init() < 0)
        abort();
    crypto_generichash_init(state, NULL, 0, DIGEST_BYTES);
}

void digest_add_part(crypto_generichash_state *state, const struct world_part *part)
{
    uint64_t block = htole64((uint64_t)part->block);
    crypto_generichash_update(state, (const unsigned char *)part->section,
                              strlen(part->section) + 1);
    crypto_generichash_update(state, (const unsigned char *)&block, sizeof block);
    crypto_generichash_update(state, part->digest, sizeof part->digest);
}

void digest_finish(crypto_generichash_state *state, char digest[WORLD_DIGEST_SIZE])
{
    unsigned char bytes[DIGEST_BYTES];
    crypto_generichash_final(state, bytes, sizeof bytes);
    sodium_bin2hex(digest, WORLD_DIGEST_SIZE, bytes, sizeof bytes);
}

void digest_content(const struct world_part *part, unsigned char digest[PART_DIGEST_SIZE])
{
    crypto_generichash(digest, PART_DIGEST_SIZE, (const unsigned char *)part->content, part->length,
                       NULL, 0);
}

void image_add(struct world_image *image, const char *section, int64_t block, const char *content,
               size_t length)
{
    /* A section's blocks share its name, which makes them quick to sort. */
    const char *name = image->part_count ? image->parts[image->part_count - 1].section : "";
    if (strcmp(name, section) != 0)
        name = world_copy_text(image->texts, section, strlen(section));
    image->parts =
        memory_grow(image->parts, image->part_count, &image->part_capacity, sizeof *image->parts);
    struct world_part *part = &image->parts[image->part_count++];
    *part = (struct world_part){.section = name,
                                .block = block,
                                .content = world_copy_text(image->texts, content, length),
                                .length = length};
    digest_content(part, part->digest);
}

void image_add_json(struct world_image *image, const char *section, int64_t block, json_t *value)
{
    char *content = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    assert(content);
    image_add(image, section, block, content, strlen(content));
    free(content);
    json_decref(value);
}

struct world_image *world_image_new(struct world *world)
{
    struct world_image *image = memory_new(1, sizeof *image);
    crypto_generichash_state state;
    digest_start(&state);
    image->texts = world_new();
    sections_write(image, world);
    qsort(image->parts, image->part_count, sizeof *image->parts, world_part_compare);
    for (size_t i = 0; i < image->part_count; i++)
        digest_add_part(&state, &image->parts[i]);
    digest_finish(&state, image->digest);
    return image;
}

void world_image_free(struct world_image *image)
{
    if (!image)
        return;
    world_release(image->texts);
    free(image->parts);
    free(image);
}
