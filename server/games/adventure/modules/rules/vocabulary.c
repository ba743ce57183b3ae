#include "games/adventure/modules/rules/vocabulary.h"

#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/name_index.h"
#include "common/nearest.h"
#include "common/text.h"
#include "games/adventure/core/plan.h"
#include "games/adventure/core/traits.h"
#include "games/names.h"

struct vocabulary {
    struct world *world;
    /* From each word of a name to its owners, as indexes into the world's kinds or `scenery`. */
    struct name_index *kind_words, *scenery_words;
    struct name_index *exits; /* to an index into the rooms' `exit_names` */
    bool *is_used;            /* for each kind: the world made it, or places one */
    int32_t zone;
    struct known_scenery {
        const char *words;
        int32_t zone;
    } * scenery; /* each list of words once, and again for each enclosed zone */
    size_t scenery_count, scenery_capacity;
};

static void index_names(struct name_index *index, const char *names, size_t owner)
{
    struct buffer words = {0};
    names_normalise(&words, names ? names : "");
    for (char *rest = buffer_text(&words); *rest;)
        name_index_add(index, text_take_word(&rest), (int32_t)owner);
    buffer_free(&words);
}

static struct name_numbers owners_of(const struct name_index *index, const char *word,
                                     size_t length)
{
    struct buffer text = {0};
    buffer_add(&text, word, length);
    struct name_numbers owners = name_index_find_all(index, buffer_text(&text));
    buffer_free(&text);
    return owners;
}

static void index_kinds(struct vocabulary *vocabulary)
{
    const struct world *world = vocabulary->world;
    vocabulary->is_used = memory_new(world->kind_count, sizeof *vocabulary->is_used);
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (!kind_is_object(kind) || kind->retired)
            continue;
        vocabulary->is_used[i] = kind->own || plan_count(world->stages[0], kind);
        const char *names[] = {kind->name, kind->appearance.noun, kind->appearance.plural,
                               kind->appearance.aliases, kind->behaviour->name};
        for (size_t j = 0; j < COUNT_OF(names); j++)
            index_names(vocabulary->kind_words, names[j], i);
    }
}

static void index_scenery(struct vocabulary *vocabulary)
{
    const struct rooms *rooms = world_rooms(vocabulary->world);
    struct name_index *seen = name_index_new();
    for (int32_t room = 0; room < rooms->count; room++) {
        const struct room_details *details = room_details(rooms, room);
        for (size_t i = 0; i < details->scenery_count; i++) {
            const char *words = details->scenery[i].words;
            if (!zone_is_enclosed(&rooms->zones[details->zone]) &&
                name_index_add(seen, words, 0) != NAME_UNKNOWN)
                continue;
            index_names(vocabulary->scenery_words, words, vocabulary->scenery_count);
            vocabulary->scenery =
                memory_grow(vocabulary->scenery, vocabulary->scenery_count,
                            &vocabulary->scenery_capacity, sizeof *vocabulary->scenery);
            vocabulary->scenery[vocabulary->scenery_count++] =
                (struct known_scenery){words, details->zone};
        }
    }
    name_index_free(seen);
}

static void index_exits(struct vocabulary *vocabulary)
{
    const struct rooms *rooms = world_rooms(vocabulary->world);
    struct buffer name = {0};
    vocabulary->exits = name_index_new();
    for (size_t i = STANDARD_EXITS; i < rooms->exit_name_count; i++) {
        buffer_clear(&name);
        names_normalise(&name, rooms->exit_names[i]);
        name_index_add(vocabulary->exits, buffer_text(&name), (int32_t)i);
    }
    buffer_free(&name);
}

struct vocabulary *vocabulary_new(struct world *world)
{
    struct vocabulary *vocabulary = memory_new(1, sizeof *vocabulary);
    vocabulary->world = world;
    vocabulary->kind_words = name_index_new();
    vocabulary->scenery_words = name_index_new();
    index_kinds(vocabulary);
    index_scenery(vocabulary);
    index_exits(vocabulary);
    return vocabulary;
}

void vocabulary_free(struct vocabulary *vocabulary)
{
    if (!vocabulary)
        return;
    name_index_free(vocabulary->kind_words);
    name_index_free(vocabulary->scenery_words);
    name_index_free(vocabulary->exits);
    free(vocabulary->is_used);
    free(vocabulary->scenery);
    free(vocabulary);
}

struct world *vocabulary_world(const struct vocabulary *vocabulary)
{
    return vocabulary->world;
}

void vocabulary_set_zone(struct vocabulary *vocabulary, int32_t zone)
{
    vocabulary->zone = zone;
}

static bool is_in_scope(const struct vocabulary *vocabulary, int32_t zone)
{
    const struct zone *zones = world_rooms(vocabulary->world)->zones;
    return zone == vocabulary->zone ||
           (!zone_is_enclosed(&zones[zone]) && !zones[vocabulary->zone].is_confined);
}

/* Whatever fits has every one of the words, so only the owners of the rarest need be tried. The
 * last word is taken without its last `cut` letters. */
static struct name_numbers candidates(const struct name_index *index, const char *words, size_t cut)
{
    struct name_numbers fewest = {0};
    for (const char *word = words; *word; word = word_after(word)) {
        size_t length = strcspn(word, " ");
        struct name_numbers owners = owners_of(index, word, word[length] ? length : length - cut);
        if (word == words || owners.count < fewest.count)
            fewest = owners;
    }
    return fewest;
}

static bool names_scenery(const struct vocabulary *vocabulary, const char *words)
{
    struct name_numbers fewest = candidates(vocabulary->scenery_words, words, 0);
    for (size_t i = 0; i < fewest.count; i++)
        if (is_in_scope(vocabulary, vocabulary->scenery[fewest.all[i]].zone) &&
            names_fit(words, vocabulary->scenery[fewest.all[i]].words) == FIT_WORDS)
            return true;
    return false;
}

/* How strong a claim the kind has to the words; 0 for none. Every world has the built-in kinds,
 * so those that it never places give way: there, "key" is the brass key. */
static int claim_of(const struct kind *kind, bool is_used, const char *words)
{
    enum fit fit = names_fit_kind(words, kind, NULL);
    if (fit < FIT_WORDS)
        return 0;
    bool has_name = !strcasecmp(kind->name, words);
    if (is_used)
        return (int)fit + has_name + (has_name && kind->own);
    return has_name && !kind->behaviour->yields_name;
}

struct meaning vocabulary_look_up(const struct vocabulary *vocabulary, const char *words)
{
    struct meaning meaning = {.is_scenery = names_scenery(vocabulary, words)};
    size_t length = strlen(words);
    bool may_be_plural = length > 1 && words[length - 1] == 's';
    int best = 0;
    for (size_t cut = 0; cut <= may_be_plural; cut++) {
        struct name_numbers owners = candidates(vocabulary->kind_words, words, cut);
        for (size_t i = 0; i < owners.count; i++) {
            const struct kind *kind = vocabulary->world->kinds[owners.all[i]];
            if (!is_in_scope(vocabulary, kind->zone))
                continue;
            int claim = claim_of(kind, vocabulary->is_used[owners.all[i]], words);
            if (claim > best) {
                best = claim;
                meaning.kind = kind;
                meaning.rival = NULL;
            } else if (claim && claim == best && kind != meaning.kind) {
                meaning.rival = kind;
            }
        }
    }
    meaning.fits_well = best >= FIT_HEAD;
    return meaning;
}

const char *vocabulary_exit(const struct vocabulary *vocabulary, const char *words)
{
    const char *const *names = world_rooms(vocabulary->world)->exit_names;
    int32_t standard = standard_exit_from_word(words);
    if (standard != NO_DIRECTION)
        return names[standard];
    int32_t own = name_index_find(vocabulary->exits, words);
    return own == NAME_UNKNOWN ? NULL : names[own];
}

static bool names_used_kind(const struct vocabulary *vocabulary, const char *word)
{
    struct name_numbers kinds = name_index_find_all(vocabulary->kind_words, word);
    for (size_t i = 0; i < kinds.count; i++)
        if (vocabulary->is_used[kinds.all[i]])
            return true;
    return false;
}

const char *vocabulary_near_miss(const struct vocabulary *vocabulary, const char *word)
{
    struct nearest nearest = {.typed = word};
    for (const char *known = NULL; (known = name_index_next(vocabulary->kind_words, known));)
        if (nearest_starts_alike(word, known) && names_used_kind(vocabulary, known))
            nearest_offer(&nearest, known);
    for (const char *known = NULL; (known = name_index_next(vocabulary->scenery_words, known));)
        if (nearest_starts_alike(word, known))
            nearest_offer(&nearest, known);
    return nearest.distance && nearest_is_typo(&nearest) ? nearest.best : NULL;
}
