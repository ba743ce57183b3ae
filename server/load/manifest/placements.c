/* The section "place": characters and things beyond those that the room file counts. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/manifest.h"

static bool read_rooms(struct manifest *manifest, const yaml_node_t *node,
                       struct placement *placement)
{
    if (!node || node_says(node, "anywhere"))
        return true;
    size_t count = document_item_count(node);
    manifest->listed_rooms += count;
    if (!count) {
        MANIFEST_FAULT(manifest, node, "list at least one room, or say \"anywhere\"");
        return false;
    }
    if (manifest->listed_rooms > MOST_LISTED_ROOMS) {
        MANIFEST_FAULT(manifest, node, "\"place\" lists more rooms than the limit of %d",
                       MOST_LISTED_ROOMS);
        return false;
    }
    int32_t *rooms = world_allocate(manifest_world(manifest), count, sizeof *rooms);
    for (size_t i = 0; i < count; i++)
        rooms[i] = manifest_room(manifest, document_item(&manifest->document, node, i));
    placement->rooms = rooms;
    placement->room_count = count;
    return true;
}

static bool read_placement(struct manifest *manifest, const yaml_node_t *node,
                           struct placement *placement)
{
    enum { KIND, COUNT, ROOMS, INSIDE };
    static const char *const keys[] = {"kind", "count", "rooms", "inside", NULL};
    const yaml_node_t *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!document_fields(document, node, "a placement", keys, values) ||
        !document_require(document, node, values[KIND], keys[KIND]))
        return false;
    if (values[ROOMS] && values[INSIDE]) {
        MANIFEST_FAULT(manifest, values[INSIDE], "give \"rooms\" or \"inside\", not both");
        return false;
    }
    int64_t count = 1;
    document_number(document, values[COUNT], keys[COUNT], 0, MOST_PIECES, &count);
    manifest->draft.piece_count += count;
    if (manifest->draft.piece_count > MOST_PIECES) {
        MANIFEST_FAULT(manifest, node, "there are more characters and things than the limit of %d",
                       MOST_PIECES);
        return false;
    }
    *placement = (struct placement){
        .kind = manifest_kind(manifest, values[KIND], values[INSIDE] ? &role_boxed : &role_piece),
        .count = (int32_t)count,
        .inside = manifest_kind(manifest, values[INSIDE], &role_box),
    };
    return read_rooms(manifest, values[ROOMS], placement) && placement->kind && count;
}

/* `waiting` has an entry for each item of the section. */
static void fill_boxes(struct manifest *manifest, const yaml_node_t *section,
                       const struct kind *box, const struct placement *waiting, size_t count)
{
    struct draft *draft = &manifest->draft;
    bool placed = plan_count(draft->plan, box);
    for (size_t i = 0; i < count; i++) {
        if (waiting[i].inside == box && placed)
            draft->placements[draft->plan->placement_count++] = waiting[i];
        else if (waiting[i].inside == box)
            MANIFEST_FAULT(manifest, document_item(&manifest->document, section, i),
                           "there is no \"%s\" in the world to put this inside; place one too",
                           box->name);
    }
}

void manifest_read_placements(struct manifest *manifest, const yaml_node_t *section)
{
    struct draft *draft = &manifest->draft;
    size_t count = document_item_count(section);
    if (count > MOST_PLACEMENTS) {
        MANIFEST_FAULT(manifest, section, "there are more placements than the limit of %d",
                       MOST_PLACEMENTS);
        count = 0;
    }
    draft_place_counts(draft, count);
    /* What starts in a box waits until every box is placed. */
    struct placement *waiting = memory_new(count, sizeof *waiting);
    for (size_t i = 0; i < count; i++) {
        struct placement placement;
        if (!read_placement(manifest, document_item(&manifest->document, section, i), &placement))
            continue;
        if (placement.inside)
            waiting[i] = placement;
        else
            draft->placements[draft->plan->placement_count++] = placement;
    }
    const struct world *world = manifest_world(manifest);
    for (size_t i = 0; i < world->kind_count; i++)
        if (role_box.suits(world->kinds[i]))
            fill_boxes(manifest, section, world->kinds[i], waiting, count);
    free(waiting);
}
