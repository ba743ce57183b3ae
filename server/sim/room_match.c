#include "sim/room_match.h"

#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/name_index.h"

struct matching {
    const struct rooms *old, *new;
    int32_t *matches;
    bool *taken; /* by new room */
};

static void pair(struct matching *matching, int32_t old, int32_t new)
{
    if (new == NAME_UNKNOWN || matching->taken[new])
        return;
    matching->matches[old] = new;
    matching->taken[new] = true;
}

static bool is_unmatched(const struct matching *matching, int32_t old)
{
    return room_exists(matching->old, old) && matching->matches[old] == NO_ROOM;
}

/* Spares the usual edit of a huge world an index of all its names. */
static bool names_are_in_step(const struct rooms *old, const struct rooms *new)
{
    if (!old->columns || !new->columns || old->count != new->count)
        return false;
    for (int32_t room = 0; room < old->count; room++)
        if (strcmp(room_name(old, room), room_name(new, room)) != 0)
            return false;
    return true;
}

static struct name_index *index_names(const struct rooms *rooms)
{
    struct name_index *index = name_index_new();
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room))
            name_index_add(index, room_name(rooms, room), room);
    return index;
}

static void match_by_name(struct matching *matching)
{
    struct name_index *old_names = index_names(matching->old);
    struct name_index *new_names = index_names(matching->new);
    for (int32_t room = 0; room < matching->old->count; room++) {
        const char *name = room_name(matching->old, room);
        if (name && name_index_find_all(old_names, name).count == 1 &&
            name_index_find_all(new_names, name).count <= 1)
            pair(matching, room, name_index_find(new_names, name));
    }
    name_index_free(old_names);
    name_index_free(new_names);
}

/* A key nearly always keeps its number, so only the rest are looked up. */
static void match_by_key(struct matching *matching)
{
    const struct rooms *old = matching->old;
    const struct rooms *new = matching->new;
    for (int32_t room = 0; room < old->count; room++)
        if (is_unmatched(matching, room) && room_exists(new, room) &&
            ((old->columns && new->columns) || !strcmp(ROOM_KEY(old, room), ROOM_KEY(new, room))))
            pair(matching, room, room);
    struct name_index *keys = name_index_new();
    for (int32_t room = 0; room < new->count; room++)
        if (room_exists(new, room) && !matching->taken[room])
            name_index_add(keys, ROOM_KEY(new, room), room);
    for (int32_t room = 0; room < old->count; room++)
        if (is_unmatched(matching, room))
            pair(matching, room, name_index_find(keys, ROOM_KEY(old, room)));
    name_index_free(keys);
}

int32_t *rooms_match(const struct rooms *old, const struct rooms *new)
{
    struct matching matching = {old, new, memory_new((size_t)old->count, sizeof(int32_t)),
                                memory_new((size_t) new->count, sizeof(bool))};
    for (int32_t room = 0; room < old->count; room++)
        matching.matches[room] = NO_ROOM;
    if ((old->columns || new->columns) && !names_are_in_step(old, new))
        match_by_name(&matching);
    match_by_key(&matching);
    free(matching.taken);
    return matching.matches;
}
