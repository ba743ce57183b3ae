#include "load/manifest/document.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"

/* A key with nothing after it. */
static bool is_blank(const yaml_node_t *node)
{
    return !node || (node->type == YAML_SCALAR_NODE && !node->data.scalar.length &&
                     node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE);
}

bool node_says(const yaml_node_t *node, const char *word)
{
    return node && node->type == YAML_SCALAR_NODE &&
           !strcasecmp((const char *)node->data.scalar.value, word);
}

void document_suggest(struct document *document, const yaml_node_t *node, const char *unknown,
                      const struct nearest *nearest)
{
    if (nearest->best)
        DOCUMENT_FAULT(document, node, "\"%.80s\" is not %s; did you mean \"%s\"?", nearest->typed,
                       unknown, nearest->best);
    else
        DOCUMENT_FAULT(document, node, "\"%.80s\" is not %s; there are none", nearest->typed,
                       unknown);
}

size_t document_item_count(const yaml_node_t *node)
{
    if (is_blank(node))
        return 0;
    if (node->type != YAML_SEQUENCE_NODE)
        return 1;
    return (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
}

const yaml_node_t *document_item(struct document *document, const yaml_node_t *node, size_t index)
{
    if (node->type != YAML_SEQUENCE_NODE)
        return node;
    return yaml_document_get_node(&document->yaml, node->data.sequence.items.start[index]);
}

size_t document_pair_count(struct document *document, const yaml_node_t *node, const char *what)
{
    if (is_blank(node))
        return 0;
    if (node->type == YAML_MAPPING_NODE)
        return (size_t)(node->data.mapping.pairs.top - node->data.mapping.pairs.start);
    DOCUMENT_FAULT(document, node,
                   "%s must be lines of the form \"key: value\", with a space after the colon",
                   what);
    return 0;
}

struct pair document_pair(struct document *document, const yaml_node_t *node, size_t index)
{
    const yaml_node_pair_t *pair = &node->data.mapping.pairs.start[index];
    return (struct pair){yaml_document_get_node(&document->yaml, pair->key),
                         yaml_document_get_node(&document->yaml, pair->value)};
}

/* The index of the pair's key in `keys`, or -1 after a fault. */
static int find_key(struct document *document, struct pair pair, const char *what,
                    const char *const *keys)
{
    struct nearest nearest = {.typed = document_word(document, pair.key, "a key")};
    if (!nearest.typed)
        return -1;
    for (int i = 0; keys[i]; i++)
        if (!strcasecmp(keys[i], nearest.typed))
            return i;
    for (; *keys; keys++)
        nearest_offer(&nearest, *keys);
    struct buffer unknown = {0};
    buffer_format(&unknown, "a key of %s", what);
    document_suggest(document, pair.key, buffer_text(&unknown), &nearest);
    buffer_free(&unknown);
    return -1;
}

bool document_fields(struct document *document, const yaml_node_t *node, const char *what,
                     const char *const *keys, const yaml_node_t **values)
{
    struct faults *faults = &document->reading->faults;
    size_t earlier_faults = faults->count;
    size_t key_count = 0;
    while (keys[key_count])
        values[key_count++] = NULL;
    size_t *lines = memory_new(key_count, sizeof *lines);
    size_t count = document_pair_count(document, node, what);
    for (size_t i = 0; i < count && !faults_are_full(faults); i++) {
        struct pair pair = document_pair(document, node, i);
        int key = find_key(document, pair, what, keys);
        if (key >= 0 && lines[key]) {
            DOCUMENT_FAULT(document, pair.key, "\"%s\" is given twice, here and on line %zu",
                           keys[key], lines[key]);
        } else if (key >= 0) {
            lines[key] = node_line(pair.key);
            values[key] = is_blank(pair.value) ? NULL : pair.value;
        }
    }
    free(lines);
    return faults->count == earlier_faults && !faults_are_full(faults);
}

bool document_require(struct document *document, const yaml_node_t *owner, const yaml_node_t *value,
                      const char *key)
{
    if (!value)
        DOCUMENT_FAULT(document, owner, "\"%s\" is missing here", key);
    return value;
}

const char *document_word(struct document *document, const yaml_node_t *node, const char *what)
{
    if (!node)
        return NULL;
    if (node->type != YAML_SCALAR_NODE)
        DOCUMENT_FAULT(document, node,
                       "%s must be plain text; put quotes around text that holds a colon or "
                       "starts with {, [ or -",
                       what);
    else if (node->data.scalar.length > LONGEST_TEXT)
        DOCUMENT_FAULT(document, node, "%s is longer than the limit of %d bytes", what,
                       LONGEST_TEXT);
    else
        return (const char *)node->data.scalar.value;
    return NULL;
}

const char *document_line(struct document *document, const yaml_node_t *node, const char *what)
{
    const char *text = document_word(document, node, what);
    return text ? reading_keep_text(document->reading, text, node->data.scalar.length) : NULL;
}

const char *document_prose(struct document *document, const yaml_node_t *node, const char *what)
{
    const char *text = document_word(document, node, what);
    if (!text)
        return NULL;
    struct buffer clean = {0};
    while (*text) {
        size_t length = strcspn(text, "\n");
        text_clean(&clean, text, length);
        buffer_add_char(&clean, '\n');
        text += length + (text[length] == '\n');
    }
    const char *trimmed = text_trim(buffer_text(&clean));
    const char *kept = world_copy_text(document->reading->world, trimmed, strlen(trimmed));
    buffer_free(&clean);
    return kept;
}

bool document_number(struct document *document, const yaml_node_t *node, const char *what,
                     int64_t least, int64_t most, int64_t *number)
{
    const char *text = document_word(document, node, what);
    if (!text || text_to_number(text, least, most, number))
        return text;
    DOCUMENT_FAULT(document, node,
                   "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%.80s\"", what,
                   least, most, text);
    return false;
}
