/* The section "cabinets": tile games that are played from a room. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/formats.h"
#include "load/manifest/manifest.h"

static bool check_cabinet(struct manifest *manifest, const struct node *node, const char *file,
                          const char *name)
{
    if (!formats_is_board(file))
        MANIFEST_FAULT(manifest, node, "a cabinet's file must end in .ber or .maze, unlike \"%s\"",
                       file);
    else if (world_stage(manifest_world(manifest), name))
        MANIFEST_FAULT(manifest, node, "the name \"%s\" is taken; give this cabinet another", name);
    else
        return manifest_check_name(manifest, node, "the name", name);
    return false;
}

static void read_cabinet(struct manifest *manifest, const struct node *node)
{
    enum { ROOM, FILE_NAME, NAME, TITLE };
    static const char *const keys[] = {"room", "file", "name", "title", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    struct reading *reading = document->reading;
    if (!document_fields(document, node, "a cabinet", keys, values) ||
        !document_require(document, node, values[ROOM], keys[ROOM]) ||
        !document_require(document, node, values[FILE_NAME], keys[FILE_NAME]))
        return;
    int32_t room = manifest_room(manifest, values[ROOM]);
    const char *file = document_word(document, values[FILE_NAME], keys[FILE_NAME]);
    const char *name = document_word(document, values[NAME], keys[NAME]);
    const char *title = document_line(document, values[TITLE], keys[TITLE]);
    if (!file)
        return;
    if (!name)
        name = reading_stem(reading, file);
    if (!check_cabinet(manifest, node, file, name))
        return;
    const struct source *source = reading_open(reading, file, node_origin(values[FILE_NAME]));
    struct stage *stage = source ? formats_read_board(reading, source, name) : NULL;
    if (!stage)
        return;
    stage->cabinet = room;
    stage->zone = manifest_zone_of(manifest, node);
    if (title && *title)
        stage->title = title;
}

void manifest_read_cabinets(struct manifest *manifest)
{
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_CABINETS, MOST_CABINETS, &count);
    for (size_t i = 0; i < count && !manifest_is_hopeless(manifest); i++)
        read_cabinet(manifest, entries[i].value);
    free(entries);
}
