/* Descriptions that change, and a room's scenery. */
#include <strings.h>

#include "common/memory.h"
#include "common/text.h"
#include "load/manifest/rules/rules.h"

/* The text of an entry with no "if"; NULL for one that has. Any other mapping is most likely a text
 * that holds a colon, and is refused as that. */
static const struct node *plain_part(const struct node *entry)
{
    if (node_field(entry, "if"))
        return NULL;
    const struct node *text = node_field(entry, "text");
    return text ? text : entry;
}

const char *manifest_plain_text(struct manifest *manifest, const struct node *node,
                                const char *what)
{
    size_t count = node_item_count(node);
    return count ? manifest_plain_prose(manifest, plain_part(node_item(node, count - 1)), what)
                 : NULL;
}

struct variants manifest_variants(struct manifest *manifest, const struct node *node)
{
    enum { IF, TEXT };
    static const char *const keys[] = {"if", "text", NULL};
    struct document *document = &manifest->document;
    struct variant all[MOST_VARIANTS];
    size_t count = 0;
    size_t entries = node_item_count(node);
    for (size_t i = 0; i < entries; i++) {
        const struct node *entry = node_item(node, i);
        const struct node *values[COUNT_OF(keys)] = {0};
        bool has_keys = node_field(entry, keys[IF]) || node_field(entry, keys[TEXT]);
        if (has_keys && (!document_fields(document, entry, "a variant", keys, values) ||
                         !document_require(document, entry, values[TEXT], keys[TEXT])))
            continue;
        if (!values[IF] && i + 1 < entries) {
            MANIFEST_FAULT(manifest, entry,
                           "only the last entry may go without an \"if\", since the first that "
                           "holds is shown; write each as {if: FLAG, text: WORDS}");
            break;
        }
        if (!values[IF] ||
            !manifest_check_count(manifest, node, count + 1, MOST_VARIANTS, "variants"))
            break;
        all[count].conditions = manifest_conditions(manifest, values[IF], WITHOUT_CHANCE);
        all[count++].text = document_prose(document, values[TEXT], "a variant's text");
    }
    return (struct variants){manifest_keep(manifest, all, count, sizeof *all), count};
}

/* Its words without articles; NULL after a fault. */
static const char *read_words(struct manifest *manifest, const struct node *node)
{
    struct buffer written = {0};
    struct buffer words = {0};
    char *rest = manifest_names(manifest, node, "the words for scenery", &written);
    while (rest && *rest) {
        while (words_skip_article(&rest))
            continue;
        buffer_format(&words, "%s%s", words.length ? " " : "", text_take_word(&rest));
    }
    const char *kept =
        rest ? world_copy_text(manifest_world(manifest), words.data, words.length) : NULL;
    buffer_free(&written);
    buffer_free(&words);
    return kept;
}

static bool is_repeated(struct manifest *manifest, const struct node *node, const char *words,
                        const struct room_details *details)
{
    for (size_t i = 0; i < details->scenery_count; i++) {
        if (!strcasecmp(details->scenery[i].words, words)) {
            MANIFEST_FAULT(manifest, node, "this room has the scenery \"%s\" twice", words);
            return true;
        }
    }
    return false;
}

/* A list is of scenery with nothing to say for itself. */
void manifest_read_scenery(struct manifest *manifest, const struct node *node,
                           struct room_details *details)
{
    bool is_list = node && node->type == NODE_LIST;
    size_t count =
        is_list ? node->length : document_pair_count(&manifest->document, node, "\"scenery\"");
    size_t total = details->scenery_count + count;
    if (!count || !manifest_check_count(manifest, node, total, MOST_SCENERY_IN_ROOM,
                                        "pieces of scenery in this room"))
        return;
    struct scenery *all = world_allocate(manifest_world(manifest), total, sizeof *all);
    for (size_t i = 0; i < details->scenery_count; i++)
        all[i] = details->scenery[i];
    details->scenery = all;
    for (size_t i = 0; i < count; i++) {
        struct pair pair = is_list ? (struct pair){.key = node_item(node, i)} : node_pair(node, i);
        if (is_list && node_is_mapping(pair.key) && pair.key->length == 2)
            pair = node_pair(pair.key, 0);
        else if (!is_list && !document_check_comma(&manifest->document, node, i, "scenery"))
            continue;
        const char *words = read_words(manifest, pair.key);
        if (words && !is_repeated(manifest, pair.key, words, details))
            all[details->scenery_count++] =
                (struct scenery){words, manifest_plain_text(manifest, pair.value, "scenery's text"),
                                 manifest_variants(manifest, pair.value)};
    }
}
