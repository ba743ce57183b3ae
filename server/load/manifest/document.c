#include "load/manifest/document.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"

enum { LONGEST_ADVICE = 300 };

static bool is_scalar(const struct node *node)
{
    return node->type == NODE_TEXT || node->type == NODE_NULL;
}

bool node_says(const struct node *node, const char *word)
{
    return node && is_scalar(node) && !strcasecmp(node->text, word);
}

bool node_is_boolean(const struct node *node, bool *value)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (node_says(node, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

void document_suggest(struct document *document, const struct node *node, const char *wanted,
                      const struct nearest *nearest, const char *advice)
{
    if (nearest_is_typo(nearest))
        DOCUMENT_FAULT(document, node, "\"%.80s\" is not %s; did you mean \"%s\"?", nearest->typed,
                       wanted, nearest->best);
    else if (advice)
        DOCUMENT_FAULT(document, node, "\"%.80s\" is not %s; %s", nearest->typed, wanted, advice);
    else
        DOCUMENT_FAULT(document, node, "\"%.80s\" is not %s", nearest->typed, wanted);
}

size_t node_item_count(const struct node *node)
{
    if (!node_unless_null(node))
        return 0;
    return node->type == NODE_LIST ? node->length : 1;
}

const struct node *node_item(const struct node *node, size_t index)
{
    return node->type == NODE_LIST ? &node->children[index] : node;
}

size_t document_pair_count(struct document *document, const struct node *node, const char *what)
{
    if (!node_unless_null(node))
        return 0;
    if (node->type == NODE_MAPPING)
        return node->length / 2;
    DOCUMENT_FAULT(document, node,
                   "%s must be lines of the form \"key: value\", with a space after the colon",
                   what);
    return 0;
}

struct pair node_pair(const struct node *node, size_t index)
{
    return (struct pair){&node->children[2 * index], &node->children[2 * index + 1]};
}

const struct node *node_field(const struct node *node, const char *key)
{
    for (size_t i = 0; node_is_mapping(node) && i < node->length / 2; i++)
        if (node_says(node_pair(node, i).key, key))
            return node_unless_null(node_pair(node, i).value);
    return NULL;
}

bool node_is_slot(const struct node *node)
{
    return node_is_mapping(node) && node->length == 2 && node->children[1].type == NODE_NULL &&
           (node_says(node->children, "actor") || node_says(node->children, "thing"));
}

static int find_word(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (!strcasecmp(words[i], word))
            return i;
    return -1;
}

/* For a word that is not among `words`. A short list of those is the best advice. */
static void suggest_among(struct document *document, const struct node *node, const char *wanted,
                          const char *const *words)
{
    struct nearest nearest = {.typed = node->text};
    struct buffer advice = {0};
    size_t count = 0;
    while (words[count])
        nearest_offer(&nearest, words[count++]);
    buffer_add_text(&advice, count ? "the choices are " : "there are none");
    for (size_t i = 0; i < count; i++)
        buffer_format(&advice, "%s%s", text_list_separator(i, count), words[i]);
    document_suggest(document, node, wanted, &nearest,
                     advice.length <= LONGEST_ADVICE ? buffer_text(&advice) : NULL);
    buffer_free(&advice);
}

int document_choice(struct document *document, const struct node *node, const char *wanted,
                    const char *const *words)
{
    const char *word = document_word(document, node, wanted);
    if (!word)
        return -1;
    int index = find_word(word, words);
    if (index < 0)
        suggest_among(document, node, wanted, words);
    return index;
}

bool document_check_comma(struct document *document, const struct node *node, size_t index,
                          const char *what)
{
    struct pair pair = node_pair(node, index);
    if (!index || !is_scalar(pair.key) || pair.value->type != NODE_NULL || pair.value->length ||
        node_pair(node, index - 1).value->line != pair.key->line)
        return true;
    DOCUMENT_FAULT(
        document, pair.key,
        "\"%.80s\" is not %s; between { and }, put quotes around text that holds a comma",
        pair.key->text, what);
    return false;
}

bool document_check_colon(struct document *document, const struct node *node,
                          const char *const *keys)
{
    size_t length = strcspn(node->text, ":");
    const char *rest = node->text + length;
    if (!rest[0] || !rest[1] || isspace((unsigned char)rest[1]))
        return true;
    for (; *keys; keys++) {
        if (strlen(*keys) == length && !strncmp(node->text, *keys, length)) {
            DOCUMENT_FAULT(document, node, "put a space after the colon, as in \"%s: %.80s\"",
                           *keys, rest + 1);
            return false;
        }
    }
    return true;
}

int document_key(struct document *document, const struct node *node, size_t index, const char *what,
                 const char *const *keys)
{
    const struct node *key = node_pair(node, index).key;
    assert(key);
    const char *word = document_word(document, key, "a key");
    if (!word)
        return -1;
    int found = find_word(word, keys);
    if (found >= 0)
        return found;
    if (!document_check_colon(document, key, keys))
        return -1;
    struct buffer wanted = {0};
    buffer_format(&wanted, "a key of %s", what);
    if (!strcmp(word, "<<"))
        DOCUMENT_FAULT(document, key,
                       "\"<<\" merges in other keys, so it needs an alias such as *cave");
    else if (node_is_slot(node))
        DOCUMENT_FAULT(document, key,
                       "\"%.80s\" is not %s; put quotes around text that starts with {", word,
                       buffer_text(&wanted));
    else if (document_check_comma(document, node, index, buffer_text(&wanted)))
        suggest_among(document, key, buffer_text(&wanted), keys);
    buffer_free(&wanted);
    return -1;
}

bool document_fields(struct document *document, const struct node *node, const char *what,
                     const char *const *keys, const struct node **values)
{
    struct faults *faults = &document->reading->faults;
    size_t earlier_faults = faults->count;
    size_t key_count = 0;
    while (keys[key_count])
        values[key_count++] = NULL;
    size_t *lines = memory_new(key_count, sizeof *lines);
    size_t count = document_pair_count(document, node, what);
    for (size_t i = 0; i < count && !faults_are_full(faults); i++) {
        struct pair pair = node_pair(node, i);
        int key = document_key(document, node, i, what, keys);
        if (key >= 0 && lines[key]) {
            DOCUMENT_FAULT(document, pair.key, "\"%s\" is given twice, here and on line %zu",
                           keys[key], lines[key]);
        } else if (key >= 0) {
            lines[key] = pair.key->line;
            values[key] = node_unless_null(pair.value);
        }
    }
    free(lines);
    return faults->count == earlier_faults && !faults_are_full(faults);
}

bool document_require(struct document *document, const struct node *owner, const struct node *value,
                      const char *key)
{
    if (!value)
        DOCUMENT_FAULT(document, owner, "\"%s\" is missing here", key);
    return value;
}

const char *document_word(struct document *document, const struct node *node, const char *what)
{
    if (!node)
        return NULL;
    if (!is_scalar(node))
        DOCUMENT_FAULT(document, node,
                       "%s must be plain text; put quotes around text that holds a colon or "
                       "starts with {, [ or -",
                       what);
    else if (node->length > LONGEST_TEXT)
        DOCUMENT_FAULT(document, node, "%s is longer than the limit of %d bytes", what,
                       LONGEST_TEXT);
    else
        return node->text;
    return NULL;
}

const char *document_line(struct document *document, const struct node *node, const char *what)
{
    const char *text = document_word(document, node, what);
    return text ? reading_keep_text(document->reading, text, node->length) : NULL;
}

const char *document_prose(struct document *document, const struct node *node, const char *what)
{
    const char *text = document_word(document, node, what);
    if (!text)
        return NULL;
    if (!strchr(text, '\n'))
        return reading_keep_text(document->reading, text, node->length);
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

bool document_number(struct document *document, const struct node *node, const char *what,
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

bool document_boolean(struct document *document, const struct node *node, const char *what,
                      bool *value)
{
    const char *text = document_word(document, node, what);
    if (!text || node_is_boolean(node, value))
        return text;
    DOCUMENT_FAULT(document, node, "%s must be true or false, not \"%.80s\"", what, text);
    return false;
}
