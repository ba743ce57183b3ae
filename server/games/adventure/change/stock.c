#include "games/adventure/change/stock.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "common/memory.h"

/* An entry, and what its rooms are in the new version. `matches` is NULL if it is of that one. */
struct version_entry {
    struct stock_entry *entry;
    const int32_t *matches;
};

static struct stock_list list_stock(const struct world *world)
{
    const struct rooms *rooms = world_rooms(world);
    const struct plan *plan = plan_of(world->stages[0]);
    struct stock_list list = {0};
    list.entries =
        memory_new(rooms->content_count + plan->placement_count + 1, sizeof *list.entries);
    for (size_t i = 0; i < rooms->content_count; i++) {
        const struct content *content = &rooms->contents[i];
        list.entries[list.count++] =
            (struct stock_entry){content->kind, content->count, content->room, NULL};
    }
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct placement *placement = &plan->placements[i];
        list.entries[list.count++] =
            (struct stock_entry){placement->kind, placement->count, NO_ROOM, placement};
    }
    return list;
}

static int32_t room_now(struct version_entry of, int32_t room)
{
    return of.matches ? of.matches[room] : room;
}

static int compare_placements(struct version_entry one, struct version_entry other)
{
    const struct placement *left = one.entry->placement, *right = other.entry->placement;
    if (left->room_count != right->room_count)
        return left->room_count < right->room_count ? -1 : 1;
    for (size_t i = 0; i < left->room_count; i++) {
        int order = room_now(one, left->rooms[i]) - room_now(other, right->rooms[i]);
        if (order)
            return order;
    }
    return strcasecmp(left->inside ? left->inside->name : "",
                      right->inside ? right->inside->name : "");
}

/* 0 if they put the same kind in the same places. */
static int compare(struct version_entry one, struct version_entry other)
{
    int order = !one.entry->placement - !other.entry->placement;
    if (order)
        return order;
    if (one.entry->placement)
        order = compare_placements(one, other);
    else
        order = room_now(one, one.entry->room) - room_now(other, other.entry->room);
    return order ? order : strcasecmp(one.entry->kind->name, other.entry->kind->name);
}

static int compare_in_list(const void *left, const void *right)
{
    const struct version_entry *one = left, *other = right;
    int order = compare(*one, *other);
    return order ? order : (one->entry > other->entry) - (one->entry < other->entry);
}

/* Cancels as many as both have, if they are alike. Returns their order. */
static int cancel(struct version_entry old, struct version_entry new)
{
    int order = compare(old, new);
    int32_t both = order ? 0 : MIN(old.entry->count, new.entry->count);
    old.entry->count -= both;
    new.entry->count -= both;
    return order;
}

static void drop_cancelled(struct stock_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].count)
            list->entries[kept++] = list->entries[i];
    list->count = kept;
    list->entries = memory_resize(list->entries, kept + 1, sizeof *list->entries);
}

static struct version_entry *sorted(const struct stock_list *list, const int32_t *matches)
{
    struct version_entry *all = memory_new(list->count + 1, sizeof *all);
    for (size_t i = 0; i < list->count; i++)
        all[i] = (struct version_entry){&list->entries[i], matches};
    qsort(all, list->count, sizeof *all, compare_in_list);
    return all;
}

struct stock_change *stock_change_new(const struct world *from, const struct world *to,
                                      const int32_t *matches)
{
    struct stock_change *change = memory_new(1, sizeof *change);
    struct stock_list removed = list_stock(from), added = list_stock(to);
    /* Most edits leave each entry where it was, and so leave nothing to sort. */
    for (size_t i = 0; i < MIN(removed.count, added.count); i++)
        cancel((struct version_entry){&removed.entries[i], matches},
               (struct version_entry){&added.entries[i], NULL});
    drop_cancelled(&removed);
    drop_cancelled(&added);

    struct version_entry *old = sorted(&removed, matches), *new = sorted(&added, NULL);
    for (size_t i = 0, j = 0; i < removed.count && j < added.count;) {
        if (cancel(old[i], new[j]) < 0 || !old[i].entry->count)
            i++;
        else
            j++;
    }
    free(old);
    free(new);
    drop_cancelled(&removed);
    drop_cancelled(&added);
    change->removed = removed;
    change->added = added;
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
