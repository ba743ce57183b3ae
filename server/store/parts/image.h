/* A world spelt out in the parts that are stored, and the digests that stand for them. */
#pragma once

#include <jansson.h>
#include <sodium.h>

#include "db/world_parts.h"
#include "store/stored_world.h"

struct world_image {
    struct world_part *parts; /* in order */
    size_t part_count;
    char digest[WORLD_DIGEST_SIZE];

    /* While it is being made. */
    struct world *texts; /* an empty world, for its memory */
    size_t part_capacity;
};

/* Both copy what they are given, and the second takes over the value. */
void image_add(struct world_image *image, const char *section, int64_t block, const char *content,
               size_t length);
void image_add_json(struct world_image *image, const char *section, int64_t block, json_t *value);

void digest_start(crypto_generichash_state *state);
/* For a version's digest: add each of its parts, in order. */
void digest_add_part(crypto_generichash_state *state, const struct world_part *part);
void digest_finish(crypto_generichash_state *state, char digest[WORLD_DIGEST_SIZE]);
/* What a part's `digest` should be. */
void digest_content(const struct world_part *part, unsigned char digest[PART_DIGEST_SIZE]);
