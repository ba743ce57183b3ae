/* Finds the kind that a condition or an effect names, by its name or its noun. */
#include <ctype.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/rules/rules.h"

struct noun_entry {
    const struct kind *kind;
    int32_t next; /* with the same name, or NAME_UNKNOWN */
};

/* It ignores accents, so is_called() has the last word. */
struct noun_index {
    struct name_index *firsts; /* to the first of a list in `entries` */
    struct noun_entry *entries;
    size_t count, capacity;
};

/* A copy with a space for each underscore, for free(). */
static char *spaced(const char *name)
{
    char *copy = memory_copy_text(name);
    for (char *at = copy; (at = strchr(at, '_'));)
        *at = ' ';
    return copy;
}

/* True if the words are the kind's name with spaces, its noun, or the plural of either. */
static bool is_called(const struct kind *kind, const char *words)
{
    const char *names[] = {kind->name, kind->appearance.noun, kind->appearance.plural};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *name = names[i];
        const char *word = words;
        while (name && *name &&
               (tolower((unsigned char)*name) == tolower((unsigned char)*word) ||
                (*name == '_' && *word == ' '))) {
            name++;
            word++;
        }
        if (name && !*name && (!*word || !strcmp(word, "s")))
            return true;
    }
    return false;
}

/* A stored world has its retired kinds already when its rules are read; a manifest does not. */
static const struct kind *live_kind(const struct world *world, const char *name)
{
    const struct kind *kind = world_kind(world, name);
    return kind && !kind->retired ? kind : NULL;
}

static void index_name(struct noun_index *index, const char *name, const struct kind *kind)
{
    if (!name)
        return;
    char *key = spaced(name);
    index->entries =
        memory_grow(index->entries, index->count, &index->capacity, sizeof *index->entries);
    int32_t at = (int32_t)index->count++;
    int32_t first = name_index_add(index->firsts, key, at);
    index->entries[at] = (struct noun_entry){kind, NAME_UNKNOWN};
    if (first != NAME_UNKNOWN) {
        index->entries[at].next = index->entries[first].next;
        index->entries[first].next = at;
    }
    free(key);
}

static struct noun_index *noun_index_new(const struct world *world)
{
    struct noun_index *index = memory_new(1, sizeof *index);
    index->firsts = name_index_new();
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (!kind_is_object(kind) || live_kind(world, kind->name) != kind)
            continue;
        index_name(index, kind->name, kind);
        index_name(index, kind->appearance.noun, kind);
        index_name(index, kind->appearance.plural, kind);
    }
    return index;
}

void noun_index_free(struct noun_index *index)
{
    if (!index)
        return;
    name_index_free(index->firsts);
    free(index->entries);
    free(index);
}

/* NULL unless just one is called that. The world's own kinds come before the built-in ones. */
static const struct kind *kind_by_noun(struct manifest *manifest, const char *words)
{
    if (!manifest->rules->nouns)
        manifest->rules->nouns = noun_index_new(manifest_world(manifest));
    const struct noun_index *index = manifest->rules->nouns;
    char *key = spaced(words);
    int32_t firsts[] = {name_index_find(index->firsts, key), NAME_UNKNOWN};
    size_t length = strlen(key);
    if (length && key[length - 1] == 's') {
        key[length - 1] = '\0';
        firsts[1] = name_index_find(index->firsts, key);
    }
    free(key);
    const struct kind *found[2] = {NULL, NULL};
    bool is_shared[2] = {false, false};
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        for (int32_t at = firsts[i]; at != NAME_UNKNOWN; at = index->entries[at].next) {
            const struct kind *kind = index->entries[at].kind;
            if (!is_called(kind, words))
                continue;
            is_shared[kind->own] |= found[kind->own] && found[kind->own] != kind;
            found[kind->own] = kind;
        }
    }
    bool own = found[true] != NULL;
    return is_shared[own] ? NULL : found[own];
}

const struct kind *manifest_counted_kind(struct manifest *manifest, const struct node *node,
                                         char *words, int64_t most, int64_t *count)
{
    *count = 1;
    size_t digits = strspn(words, "+-0123456789");
    if (digits && words[digits] == ' ') {
        struct node number = node_for_part(node, text_take_word(&words));
        if (!document_number(&manifest->document, &number, "the number of them", 1, most, count))
            return NULL;
    }
    words_skip_article(&words);
    const struct world *world = manifest_world(manifest);
    const struct kind *kind = live_kind(world, words) ? NULL : kind_by_noun(manifest, words);
    if (kind)
        return kind;
    return manifest_kind_called(manifest, node, words, &object_kinds, NEW_KIND_ADVICE);
}
