/* The words that a world's kinds, scenery and exits answer to. They are indexed once, since a large
 * world has thousands of phrases to look up among thousands of names. */
#pragma once

#include "sim/world.h"

struct vocabulary;

/* Once the world's kinds, rooms and placements are settled. */
struct vocabulary *vocabulary_new(struct world *world);
/* Whose phrases are looked up next. A confined zone shares no names with the rest, and a private
 * one gives it none. */
void vocabulary_set_zone(struct vocabulary *vocabulary, int32_t zone);
void vocabulary_free(struct vocabulary *vocabulary);
struct world *vocabulary_world(const struct vocabulary *vocabulary);

struct meaning {
    const struct kind *kind;  /* with the strongest claim, or NULL */
    const struct kind *rival; /* with as strong a one, or NULL */
    bool fits_well;           /* the kind is a key for "key", not just a door key for "door" */
    bool is_scenery;          /* in some room */
};

/* `words` have been through names_normalise(). */
struct meaning vocabulary_look_up(const struct vocabulary *vocabulary, const char *words);
/* The whole name of the exit that such words name, or NULL. */
const char *vocabulary_exit(const struct vocabulary *vocabulary, const char *words);
/* The word, of a kind that the world uses or of scenery, for which this one is likely a slip; or
 * NULL. It tries every word, so it is for warnings only. */
const char *vocabulary_near_miss(const struct vocabulary *vocabulary, const char *word);
