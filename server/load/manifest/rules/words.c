#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "common/text.h"
#include "load/manifest/rules/rules.h"

static void add_words(struct buffer *text, const char *words)
{
    struct buffer clean = {0};
    text_clean(&clean, words, strlen(words));
    /* A no-break space, pasted from a web page, looks just like any other. */
    for (char *space = buffer_text(&clean); (space = strstr(space, "\xc2\xa0"));)
        space[0] = space[1] = ' ';
    for (char *rest = text_trim(buffer_text(&clean)); *rest;) {
        if (text->length)
            buffer_add_char(text, ' ');
        buffer_add_text(text, text_take_word(&rest));
    }
    buffer_free(&clean);
}

char *manifest_sentence(struct manifest *manifest, const struct node *node, const char *what,
                        struct buffer *text)
{
    buffer_clear(text);
    bool is_pair = node_is_mapping(node) && node->length == 2;
    for (size_t i = 0; i < 1 + (size_t)is_pair; i++) {
        const char *words =
            document_word(&manifest->document, is_pair ? &node->children[i] : node, what);
        if (!words)
            return NULL;
        add_words(text, words);
    }
    if (text->length)
        return buffer_text(text);
    MANIFEST_FAULT(manifest, node, "%s is empty", what);
    return NULL;
}

bool words_skip(char **rest, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*rest, word, length) != 0 || (*rest)[length] != ' ')
        return false;
    *rest += length + 1;
    return true;
}

bool words_skip_article(char **rest)
{
    return words_skip(rest, "the") || words_skip(rest, "a") || words_skip(rest, "an") ||
           words_skip(rest, "some");
}

char *words_split(char *text, const char *word)
{
    for (char *gap = text; (gap = strchr(gap, ' ')); gap++) {
        char *rest = gap + 1;
        if (words_skip(&rest, word)) {
            *gap = '\0';
            return rest;
        }
    }
    return NULL;
}

char *manifest_names(struct manifest *manifest, const struct node *node, const char *what,
                     struct buffer *names)
{
    const char *written = document_word(&manifest->document, node, what);
    if (!written)
        return NULL;
    struct buffer spaced = {0};
    buffer_add_text(&spaced, written);
    for (char *comma = buffer_text(&spaced); (comma = strchr(comma, ','));)
        *comma = ' ';
    buffer_clear(names);
    add_words(names, buffer_text(&spaced));
    buffer_free(&spaced);
    if (names->length && names->length <= LONGEST_PHRASE)
        return buffer_text(names);
    MANIFEST_FAULT(manifest, node, "%s must be from 1 to %d bytes long", what, LONGEST_PHRASE);
    return NULL;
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

/* NULL unless just one is called that. The world's own kinds come before the built-in ones. */
static const struct kind *kind_by_noun(const struct world *world, const char *words)
{
    const struct kind *found[2] = {NULL, NULL};
    size_t counts[2] = {0, 0};
    for (size_t i = 0; i < world->kind_count; i++) {
        const struct kind *kind = world->kinds[i];
        if (kind_is_object(kind) && is_called(kind, words) &&
            live_kind(world, kind->name) == kind) {
            found[kind->own] = kind;
            counts[kind->own]++;
        }
    }
    bool own = counts[true];
    return counts[own] == 1 ? found[own] : NULL;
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
    const struct kind *kind = live_kind(world, words) ? NULL : kind_by_noun(world, words);
    if (kind)
        return kind;
    return manifest_kind_called(manifest, node, words, &object_kinds, NEW_KIND_ADVICE);
}

bool manifest_check_portable(struct manifest *manifest, const struct node *node,
                             const struct kind *kind, const char *advice)
{
    bool is_thing = kind->behaviour->category == CATEGORY_THING;
    if (is_thing ? !kind_is_fixed(kind) : kind_has(kind, TRAIT_FOLLOWS))
        return true;
    MANIFEST_FAULT(manifest, node, "\"%s\" is %s, so no player can have it; %s", kind->name,
                   is_thing ? "fixed" : "a character", advice);
    return false;
}

struct node node_for_part(const struct node *whole, const char *part)
{
    return (struct node){.text = part,
                         .source = whole->source,
                         .length = (uint32_t)strlen(part),
                         .line = whole->line,
                         .type = NODE_TEXT};
}

int32_t manifest_seconds(struct manifest *manifest, const struct node *node, const char *what)
{
    struct buffer text = {0};
    char *words = node ? manifest_sentence(manifest, node, what, &text) : NULL;
    int64_t seconds = 0;
    if (words) {
        char *unit = words + strspn(words, "0123456789");
        const char *name = unit + (*unit == ' ');
        if (!strcasecmp(name, "s") || !strcasecmp(name, "second") || !strcasecmp(name, "seconds"))
            *unit = '\0';
        if (!text_to_number(words, 1, MOST_SECONDS, &seconds))
            MANIFEST_FAULT(manifest, node,
                           "%s must be a whole number of seconds from 1 to %d, not \"%.80s\"", what,
                           MOST_SECONDS, words);
    }
    buffer_free(&text);
    return (int32_t)seconds;
}

bool manifest_check_count(struct manifest *manifest, const struct node *node, size_t count,
                          size_t most, const char *what)
{
    if (count > most)
        MANIFEST_FAULT(manifest, node, "there are more %s than the limit of %zu", what, most);
    return count <= most;
}

void *manifest_keep(struct manifest *manifest, const void *items, size_t count, size_t size)
{
    if (!count)
        return NULL;
    return memcpy(world_allocate(manifest_world(manifest), count, size), items, count * size);
}

const char *manifest_file_name(struct manifest *manifest, const struct node *node)
{
    const char *name = node->source->name;
    return world_copy_text(manifest_world(manifest), name, strlen(name));
}
