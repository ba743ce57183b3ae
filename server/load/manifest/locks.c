/* The section "locks". */
#include <stdlib.h>

#include "common/memory.h"
#include "load/manifest/manifest.h"

struct lock {
    const struct node *between;
    int32_t rooms[2];
    struct exit *exits[2 * (MOST_EXITS_IN_ROOM + STANDARD_EXITS)]; /* all that join them */
    size_t exit_count;
};

static void find_exits(struct rooms *rooms, struct lock *lock)
{
    for (size_t side = 0; side < COUNT_OF(lock->rooms); side++)
        EACH_EXIT (exit, rooms, lock->rooms[side])
            if (exit->to == lock->rooms[!side])
                lock->exits[lock->exit_count++] = &rooms->exits[exit - rooms->exits];
}

static bool check_exits(struct manifest *manifest, const struct lock *lock)
{
    const struct rooms *rooms = manifest_rooms(manifest);
    if (!lock->exit_count) {
        MANIFEST_FAULT(manifest, lock->between, "there is no door between %s and %s",
                       ROOM_LABEL(rooms, lock->rooms[0]), ROOM_LABEL(rooms, lock->rooms[1]));
        return false;
    }
    for (size_t i = 0; i < lock->exit_count; i++) {
        const struct exit *exit = lock->exits[i];
        if (!exit->door)
            continue;
        const char *where =
            ORIGIN_LABEL(manifest->draft.door_origins[exit->door - 1], node_origin(lock->between));
        if (exit_key(rooms, exit))
            MANIFEST_FAULT(manifest, lock->between, "this door is locked twice, here and %s",
                           where);
        else
            MANIFEST_FAULT(manifest, lock->between,
                           "this door is written %s; give it its \"key\" there", where);
        return false;
    }
    return true;
}

static bool read_between(struct manifest *manifest, struct lock *lock)
{
    if (node_item_count(lock->between) != COUNT_OF(lock->rooms)) {
        MANIFEST_FAULT(manifest, lock->between, "\"between\" must list two rooms, as in [3, 4]");
        return false;
    }
    for (size_t side = 0; side < COUNT_OF(lock->rooms); side++)
        lock->rooms[side] = manifest_room(manifest, node_item(lock->between, side));
    if (lock->rooms[0] == NO_ROOM || lock->rooms[1] == NO_ROOM)
        return false;
    find_exits(manifest_rooms(manifest), lock);
    return check_exits(manifest, lock);
}

static void read_lock(struct manifest *manifest, const struct node *node)
{
    enum { BETWEEN, KEY };
    static const char *const keys[] = {"between", "key", NULL};
    const struct node *values[COUNT_OF(keys)];
    if (!document_fields(&manifest->document, node, "a lock", keys, values) ||
        !document_require(&manifest->document, node, values[BETWEEN], keys[BETWEEN]))
        return;
    const struct kind *key = values[KEY] ? manifest_kind(manifest, values[KEY], &key_kinds)
                                         : world_kind(manifest_world(manifest), "key");
    struct lock lock = {.between = values[BETWEEN]};
    if (!read_between(manifest, &lock) || !key)
        return;
    int32_t door = draft_add_door(&manifest->draft, (struct door){.key = key, .start = DOOR_LOCKED},
                                  node_origin(node));
    for (size_t i = 0; i < lock.exit_count; i++)
        lock.exits[i]->door = door;
}

void manifest_read_locks(struct manifest *manifest)
{
    size_t count;
    struct pair *entries = manifest_entries(manifest, SECTION_LOCKS, MOST_LOCKS, &count);
    for (size_t i = 0; i < count; i++)
        read_lock(manifest, entries[i].value);
    if (count)
        rooms_finish(manifest_rooms(manifest));
    free(entries);
}
