#include "sim/layout/position_table.h"

#include <stdlib.h>

#include "common/memory.h"

enum { FIRST_CAPACITY = 16 };

struct position_slot {
    struct position at;
    int32_t zone; /* plus one, so that 0 is a slot that was never used */
    int32_t room;
};

/* The slot that holds the position, or the unused one where it would go. */
static struct position_slot *slot_for(const struct position_table *table, int32_t zone,
                                      struct position at)
{
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t hash = ((uint64_t)(uint32_t)zone << 32 | (uint32_t)at.floor) * odd;
    hash = (hash ^ ((uint64_t)(uint32_t)at.row << 32 | (uint32_t)at.column)) * odd;
    hash = (hash ^ hash >> 32) * odd;
    for (size_t index = hash >> 32;; index++) {
        struct position_slot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->zone || (slot->zone == zone + 1 && slot->at.row == at.row &&
                            slot->at.column == at.column && slot->at.floor == at.floor))
            return slot;
    }
}

static void grow(struct position_table *table)
{
    struct position_table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->slots = memory_new(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].zone)
            *slot_for(table, old.slots[i].zone - 1, old.slots[i].at) = old.slots[i];
    free(old.slots);
}

int32_t position_table_get(const struct position_table *table, int32_t zone, struct position at)
{
    if (!table->count)
        return NO_ROOM;
    const struct position_slot *slot = slot_for(table, zone, at);
    return slot->zone ? slot->room : NO_ROOM;
}

void position_table_set(struct position_table *table, int32_t zone, struct position at,
                        int32_t room)
{
    if (table->count >= table->capacity / 2)
        grow(table);
    struct position_slot *slot = slot_for(table, zone, at);
    if (!slot->zone)
        table->count++;
    *slot = (struct position_slot){at, zone + 1, room};
}

void position_table_free(struct position_table *table)
{
    free(table->slots);
    *table = (struct position_table){0};
}
