/* Finds the kind that a condition or an effect names, by its name or its noun. */
#include <ctype.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/rules/rules.h"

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
    for (size_t i = 0; i < COUNT_OF(names); i++) {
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

/* From each name to the kinds' indexes. It ignores accents, so is_called() has the last word. */
static struct name_index *index_nouns(const struct world *world)
{
    struct name_index *index = name_index_new();
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (!kind_is_object(kind) || live_kind(world, kind->name) != kind)
            continue;
        const char *names[] = {kind->name, kind->appearance.noun, kind->appearance.plural};
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            if (!names[j])
                continue;
            char *key = spaced(names[j]);
            name_index_add(index, key, (int32_t)i);
            free(key);
        }
    }
    return index;
}

/* NULL unless just one is called that. The world's own kinds come before the built-in ones. */
static const struct kind *kind_by_noun(struct manifest *manifest, const char *words)
{
    const struct world *world = manifest_world(manifest);
    if (!manifest->rules->nouns)
        manifest->rules->nouns = index_nouns(world);
    const struct name_index *index = manifest->rules->nouns;
    char *key = spaced(words);
    struct name_numbers lists[2] = {name_index_find_all(index, key)};
    size_t length = strlen(key);
    if (length && key[length - 1] == 's') {
        key[length - 1] = '\0';
        lists[1] = name_index_find_all(index, key);
    }
    free(key);
    const struct kind *found[2] = {NULL, NULL};
    bool is_shared[2] = {false, false};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            const struct kind *kind = world->kinds[lists[i].all[j]];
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
