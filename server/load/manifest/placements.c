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

/* One that starts in a box waits until every box is placed. */
struct waiting {
    struct placement placement;
    const struct node *node;
    size_t order;
};

static int compare_waiting(const void *left, const void *right)
{
    const struct waiting *a = left;
    const struct waiting *b = right;
    if (a->placement.inside != b->placement.inside)
        return a->placement.inside->index < b->placement.inside->index ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void fill_boxes(struct manifest *manifest, struct placement *placed, struct waiting *waiting,
                       size_t count)
{
    struct draft *draft = &manifest->draft;
    qsort(waiting, count, sizeof *waiting, compare_waiting);
    bool any_box = false;
    for (size_t i = 0; i < count; i++) {
        const struct kind *box = waiting[i].placement.inside;
        if (!i || box != waiting[i - 1].placement.inside)
            any_box = plan_count(draft->stage, box);
        if (any_box)
            placed[draft->plan->placement_count++] = waiting[i].placement;
        else
            MANIFEST_FAULT(manifest, waiting[i].node,
                           "there is no \"%s\" in the world to put this inside; place one too",
                           box->name);
    }
}

void manifest_read_placements(struct manifest *manifest)
{
    struct plan *plan = manifest->draft.plan;
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_PLACE, MOST_PLACEMENTS, &count);
    struct placement *placed = world_allocate(manifest_world(manifest), count, sizeof *placed);
    struct waiting *waiting = memory_new(count, sizeof *waiting);
    size_t waiting_count = 0;
    plan->placements = placed;
    for (size_t i = 0; i < count; i++) {
        struct placement placement;
        if (!read_placement(manifest, entries[i].value, &placement))
            continue;
        if (placement.inside)
            waiting[waiting_count++] = (struct waiting){placement, entries[i].value, i};
        else
            placed[plan->placement_count++] = placement;
    }
    fill_boxes(manifest, placed, waiting, waiting_count);
    free(waiting);
    free(entries);
}
