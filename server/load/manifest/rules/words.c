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
