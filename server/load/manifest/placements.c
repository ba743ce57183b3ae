/* The section "place": characters and things beyond the rooms' own contents. */
#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/manifest.h"

static bool read_placement(struct manifest *manifest, const struct node *node,
                           struct placement *placement)
{
    enum { KIND, COUNT, ROOMS, INSIDE };
    static const char *const keys[] = {"kind", "count", "rooms", "inside", NULL};
    const struct node *values[COUNT_OF(keys)];
    struct document *document = &manifest->document;
    if (!document_fields(document, node, "a placement", keys, values) ||
        !document_require(document, node, values[KIND], keys[KIND]))
        return false;
    if (values[ROOMS] && values[INSIDE]) {
        MANIFEST_FAULT(manifest, values[INSIDE], "give \"rooms\" or \"inside\", not both");
        return false;
    }
    int64_t count = 1;
    document_number(document, values[COUNT], keys[COUNT], 0, MOST_OBJECTS, &count);
    if (!manifest_check_object_count(manifest, node, count))
        return false;
    manifest->draft.object_count += count;
    *placement = (struct placement){
        .kind =
            manifest_kind(manifest, values[KIND], values[INSIDE] ? &boxable_kinds : &object_kinds),
        .count = (int32_t)count,
        .inside = manifest_kind(manifest, values[INSIDE], &box_kinds),
        .zone = manifest_zone_of(manifest, node),
    };
    placement->rooms = manifest_room_list(manifest, values[ROOMS], &placement->room_count);
    return placement->kind && count;
}

/* The plan's placements, and those that wait until every box is placed. */
struct placing {
    struct pair *entries;
    struct placement *placed;
    struct placement *waiting; /* one for each entry, zeroed unless it starts in a box */
    size_t count;
};

static void fill_boxes(struct manifest *manifest, struct placing *placing, const struct kind *box)
{
    struct draft *draft = &manifest->draft;
    bool any_box = plan_count(draft->stage, box);
    for (size_t i = 0; i < placing->count; i++) {
        if (placing->waiting[i].inside != box)
            continue;
        if (any_box)
            placing->placed[draft->plan->placement_count++] = placing->waiting[i];
        else
            MANIFEST_FAULT(manifest, placing->entries[i].value,
                           "there is no \"%s\" in the world to put this inside; place one too",
                           box->name);
    }
}

void manifest_read_placements(struct manifest *manifest)
{
    struct world *world = manifest_world(manifest);
    struct plan *plan = manifest->draft.plan;
    struct placing placing;
    placing.entries = manifest_entries(manifest, SECTION_PLACE, MOST_PLACEMENTS, &placing.count);
    placing.waiting = memory_new(placing.count, sizeof *placing.waiting);
    plan->placements = placing.placed =
        world_allocate(world, placing.count, sizeof *placing.placed);
    for (size_t i = 0; i < placing.count; i++) {
        struct placement placement;
        if (!read_placement(manifest, placing.entries[i].value, &placement))
            continue;
        if (placement.inside)
            placing.waiting[i] = placement;
        else
            placing.placed[plan->placement_count++] = placement;
    }
    for (size_t i = 0; i < world->kind_count; i++)
        if (box_kinds.accepts(world->kinds[i]))
            fill_boxes(manifest, &placing, world->kinds[i]);
    free(placing.waiting);
    free(placing.entries);
}
