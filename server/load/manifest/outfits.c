/* Lists of things: "carries", "wears", "holds" and their like, for a kind or for one entry of a
 * room's "contents". */
#include <inttypes.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/text.h"
#include "games/adventure/core/outfit.h"
#include "load/manifest/rules/rules.h"

/* Returns how many things it stands for. */
static int64_t add_entry(struct manifest *manifest, const struct node *node, const char *words,
                         const struct kind_filter *filter, struct buffer *list)
{
    int64_t count = 1;
    const struct kind *kind = manifest_kind_with_count(manifest, node, words, filter, &count);
    if (!kind || !count)
        return 0;
    if (list->length)
        buffer_add_text(list, ", ");
    if (count > 1)
        buffer_format(list, "%" PRId64 " ", count);
    buffer_add_text(list, kind->name);
    return count > MOST_IN_KIND_LIST ? MOST_IN_KIND_LIST + 1 : count;
}

const char *manifest_kind_list(struct manifest *manifest, const struct node *node,
                               const struct kind_filter *filter)
{
    struct buffer list = {0};
    int64_t total = 0;
    for (size_t i = 0; i < node_item_count(node) && total <= MOST_IN_KIND_LIST; i++) {
        const struct node *item = node_item(node, i);
        const char *word = document_word(&manifest->document, item, "a kind in a list of things");
        char *copy = memory_copy_text(word ? word : "");
        for (char *rest = copy, *part; total <= MOST_IN_KIND_LIST && (part = strsep(&rest, ","));)
            if (*text_trim(part))
                total += add_entry(manifest, item, text_trim(part), filter, &list);
        free(copy);
    }
    manifest_check_count(manifest, node, (size_t)total, MOST_IN_KIND_LIST, "things in one list");
    const char *kept = world_copy_text(manifest_world(manifest), buffer_text(&list), list.length);
    buffer_free(&list);
    return kept;
}

void manifest_check_outfit(struct manifest *manifest, const struct node *entry,
                           const struct kind *kind)
{
    for (enum outfit_list which = OUTFIT_CARRIES; which < OUTFIT_LISTS; which++) {
        const struct node *node = node_field(entry, outfit_keys[which]);
        if (!node)
            continue;
        if (which == OUTFIT_HOLDS && !kind_has(kind, TRAIT_CONTAINER))
            MANIFEST_FAULT(manifest, node,
                           "only a container or a surface \"holds\" things; a character "
                           "\"carries\" them");
        else if (which != OUTFIT_HOLDS && kind->behaviour->category != CATEGORY_CHARACTER)
            MANIFEST_FAULT(manifest, node,
                           "only a character \"%s\" things; a container \"holds\" them",
                           outfit_keys[which]);
        else if (!adventure_has_resets(manifest->draft.modules))
            MANIFEST_FAULT(manifest, node, "\"%s\" needs \"fights: true\" in the manifest",
                           outfit_keys[which]);
    }
}

bool manifest_read_outfit(struct manifest *manifest, const struct node *node, struct outfit *outfit)
{
    enum { KIND, COUNT, FIRST_LIST };
    static const char *const keys[] = {"kind", "count", "carries", "wears", "holds", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!document_fields(document, node, "an entry of \"contents\"", keys, values))
        return false;
    int64_t count = 1;
    document_number(document, values[COUNT], keys[COUNT], 0, MOST_OBJECTS, &count);
    *outfit = (struct outfit){.kind = manifest_kind(manifest, values[KIND], &object_kinds),
                              .count = (int32_t)count};
    if (!outfit->kind)
        return false;
    manifest_check_outfit(manifest, node, outfit->kind);
    for (int which = 0; which < OUTFIT_LISTS; which++)
        if (values[FIRST_LIST + which])
            outfit->lists[which] =
                manifest_kind_list(manifest, values[FIRST_LIST + which],
                                   which == OUTFIT_HOLDS ? &contained_kinds : &listed_kinds);
    return count && manifest_check_object_count(manifest, node, count);
}
