#include "games/adventure/change/stock.h"

#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"

static void list_add(struct stock_list *list, struct stock_entry entry)
{
    if (!entry.count)
        return;
    list->entries = memory_grow(list->entries, list->count, &list->capacity, sizeof entry);
    list->entries[list->count++] = entry;
}

/* Cancels as many as both sides have. */
static void cancel(int32_t *old_count, int32_t *new_count)
{
    int32_t both = MIN(*old_count, *new_count);
    *old_count -= both;
    *new_count -= both;
}

static void compare_contents(struct stock_change *change, const struct rooms *old,
                             const struct rooms *new, const int32_t *matches)
{
    int32_t *left = memory_new(new->content_count + 1, sizeof *left);
    for (size_t i = 0; i < new->content_count; i++)
        left[i] = new->contents[i].count;
    for (size_t i = 0; i < old->content_count; i++) {
        struct content was = old->contents[i];
        if (matches[was.room] != NO_ROOM)
            EACH_CONTENT (is, new, matches[was.room])
                if (kinds_share_name(was.kind, is->kind))
                    cancel(&was.count, &left[is - new->contents]);
        list_add(&change->removed, (struct stock_entry){was.kind, was.count, was.room, NULL});
    }
    for (size_t i = 0; i < new->content_count; i++)
        list_add(&change->added,
                 (struct stock_entry){new->contents[i].kind, left[i], new->contents[i].room, NULL});
    free(left);
}

static bool same_placement(const struct placement *old, const struct placement *new,
                           const int32_t *matches)
{
    bool same = old->room_count == new->room_count;
    for (size_t i = 0; same && i < old->room_count; i++)
        same = matches[old->rooms[i]] == new->rooms[i];
    return same && kinds_share_name(old->kind, new->kind) &&
           kinds_share_name(old->inside, new->inside);
}

static void compare_placements(struct stock_change *change, const struct plan *old,
                               const struct plan *new, const int32_t *matches)
{
    int32_t *left = memory_new(new->placement_count + 1, sizeof *left);
    for (size_t i = 0; i < new->placement_count; i++)
        left[i] = new->placements[i].count;
    for (size_t i = 0; i < old->placement_count; i++) {
        const struct placement *was = &old->placements[i];
        int32_t count = was->count;
        /* Its counterpart is usually at or just after the same place in the list. */
        for (size_t step = 0; count && step < new->placement_count; step++) {
            size_t j = (i + step) % new->placement_count;
            if (left[j] && same_placement(was, &new->placements[j], matches))
                cancel(&count, &left[j]);
        }
        list_add(&change->removed, (struct stock_entry){was->kind, count, NO_ROOM, was});
    }
    for (size_t i = 0; i < new->placement_count; i++)
        list_add(&change->added, (struct stock_entry){new->placements[i].kind, left[i], NO_ROOM,
                                                      &new->placements[i]});
    free(left);
}

struct stock_change *stock_change_new(const struct world *from, const struct world *to,
                                      const int32_t *matches)
{
    struct stock_change *change = memory_new(1, sizeof *change);
    compare_contents(change, world_rooms(from), world_rooms(to), matches);
    compare_placements(change, plan_of(from->stages[0]), plan_of(to->stages[0]), matches);
    return change;
}

void stock_change_free(struct stock_change *change)
{
    if (!change)
        return;
    free(change->removed.entries);
    free(change->added.entries);
    free(change);
}
