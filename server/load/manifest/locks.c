/* The section "locks". */
#include "common/memory.h"
#include "load/manifest/manifest.h"

/* The way from one room to the other, if there is a door between them in either direction. */
static enum direction find_door(const struct grid *grid, int32_t from, int32_t to)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (grid_step(grid, from, direction) == to ||
            grid_step(grid, to, direction_opposite(direction)) == from)
            return direction;
    return NO_DIRECTION;
}

static bool read_door(struct manifest *manifest, const yaml_node_t *between, struct lock *lock)
{
    const struct draft *draft = &manifest->draft;
    if (document_item_count(between) != 2) {
        MANIFEST_FAULT(manifest, between, "\"between\" must list two rooms, as in [3, 4]");
        return false;
    }
    int32_t from = manifest_room(manifest, document_item(&manifest->document, between, 0));
    int32_t to = manifest_room(manifest, document_item(&manifest->document, between, 1));
    if (from == NO_CELL || to == NO_CELL)
        return false;
    lock->cell = from;
    lock->direction = find_door(&draft->stage->grid, from, to);
    if (lock->direction == NO_DIRECTION) {
        MANIFEST_FAULT(manifest, between, "there is no door between " ROOM " and " ROOM,
                       ROOM_OF(draft, from), ROOM_OF(draft, to));
        return false;
    }
    const struct lock *earlier = plan_lock(draft->plan, from, lock->direction);
    if (earlier)
        MANIFEST_FAULT(manifest, between, "this door is locked twice, here and on line %zu",
                       draft->lock_lines[earlier - draft->plan->locks]);
    return !earlier;
}

static bool read_lock(struct manifest *manifest, const yaml_node_t *node, struct lock *lock)
{
    enum { BETWEEN, KEY };
    static const char *const keys[] = {"between", "key", NULL};
    const yaml_node_t *values[COUNT_OF(keys)];
    if (!document_fields(&manifest->document, node, "a lock", keys, values) ||
        !document_require(&manifest->document, node, values[BETWEEN], keys[BETWEEN]))
        return false;
    lock->key = values[KEY] ? manifest_kind(manifest, values[KEY], &role_key)
                            : world_kind(manifest_world(manifest), "key");
    return read_door(manifest, values[BETWEEN], lock) && lock->key;
}

void manifest_read_locks(struct manifest *manifest, const yaml_node_t *section)
{
    struct world *world = manifest_world(manifest);
    struct draft *draft = &manifest->draft;
    struct plan *plan = draft->plan;
    const struct grid *grid = &draft->stage->grid;
    size_t count = document_item_count(section);
    if (count > MOST_LOCKS)
        MANIFEST_FAULT(manifest, section, "there are more locks than the limit of %d", MOST_LOCKS);
    if (!count || count > MOST_LOCKS)
        return;
    struct lock *locks = world_allocate(world, count, sizeof *locks);
    uint16_t *numbers = world_allocate(world, plan_door(grid_size(grid), NORTH), sizeof *numbers);
    plan->locks = locks;
    plan->lock_numbers = numbers;
    draft->lock_lines = memory_new(count, sizeof *draft->lock_lines);
    for (size_t i = 0; i < count; i++) {
        const yaml_node_t *node = document_item(&manifest->document, section, i);
        struct lock *lock = &locks[plan->lock_count];
        if (!read_lock(manifest, node, lock))
            continue;
        draft->lock_lines[plan->lock_count++] = node_line(node);
        int32_t beyond = grid_beside(grid, lock->cell, lock->direction);
        numbers[plan_door(lock->cell, lock->direction)] = (uint16_t)plan->lock_count;
        numbers[plan_door(beyond, direction_opposite(lock->direction))] =
            (uint16_t)plan->lock_count;
    }
}
