/* The section "cabinets": tile games that are played from a room. */
#include "common/memory.h"
#include "load/formats.h"
#include "load/manifest/manifest.h"

static bool check_cabinet(struct manifest *manifest, const yaml_node_t *node, const char *file,
                          const char *name)
{
    if (!formats_is_board(file))
        MANIFEST_FAULT(manifest, node, "a cabinet's file must end in .ber or .maze, unlike \"%s\"",
                       file);
    else if (world_stage(manifest_world(manifest), name))
        MANIFEST_FAULT(manifest, node, "the name \"%s\" is taken; give this cabinet another", name);
    else
        return manifest_check_name(manifest, node, name);
    return false;
}

static void read_cabinet(struct manifest *manifest, const yaml_node_t *node)
{
    enum { ROOM_KEY, FILE_KEY, NAME, TITLE };
    static const char *const keys[] = {"room", "file", "name", "title", NULL};
    const yaml_node_t *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    struct reading *reading = document->reading;
    if (!document_fields(document, node, "a cabinet", keys, values) ||
        !document_require(document, node, values[ROOM_KEY], keys[ROOM_KEY]) ||
        !document_require(document, node, values[FILE_KEY], keys[FILE_KEY]))
        return;
    int32_t room = manifest_room(manifest, values[ROOM_KEY]);
    const char *file = document_word(document, values[FILE_KEY], keys[FILE_KEY]);
    const char *name = document_word(document, values[NAME], keys[NAME]);
    const char *title = document_line(document, values[TITLE], keys[TITLE]);
    if (!file)
        return;
    if (!name)
        name = reading_stem(reading, file);
    struct source source;
    if (!check_cabinet(manifest, node, file, name) ||
        !reading_open(reading, file, &document->source, node_line(values[FILE_KEY]), &source))
        return;
    struct stage *stage = formats_read_board(reading, &source, name);
    if (stage)
        stage->cabinet = room;
    if (stage && title && *title)
        stage->title = title;
}

void manifest_read_cabinets(struct manifest *manifest, const yaml_node_t *section)
{
    size_t count = document_item_count(section);
    if (count > MOST_CABINETS) {
        MANIFEST_FAULT(manifest, section, "there are more cabinets than the limit of %d",
                       MOST_CABINETS);
        return;
    }
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++)
        read_cabinet(manifest, document_item(&manifest->document, section, i));
}
