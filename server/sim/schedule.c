/* The clock, and a binary heap of thinks ordered by tick and then by id. */
#include "common/memory.h"
#include "sim/internal.h"

static bool runs_before(const struct entity *a, const struct entity *b)
{
    return a->due != b->due ? a->due < b->due : a->id < b->id;
}

static void put(struct sim *sim, size_t index, struct entity *entity)
{
    sim->schedule[index] = entity;
    entity->schedule_index = index;
}

/* Puts `entity` in order, starting from the hole at `index`. */
static void settle(struct sim *sim, size_t index, struct entity *entity)
{
    struct entity **heap = sim->schedule;
    for (; index > 0 && runs_before(entity, heap[(index - 1) / 2]); index = (index - 1) / 2)
        put(sim, index, heap[(index - 1) / 2]);
    for (size_t child; (child = index * 2 + 1) < sim->scheduled_count; index = child) {
        if (child + 1 < sim->scheduled_count && runs_before(heap[child + 1], heap[child]))
            child++;
        if (!runs_before(heap[child], entity))
            break;
        put(sim, index, heap[child]);
    }
    put(sim, index, entity);
}

void schedule_update(struct entity *entity, int64_t old_due)
{
    struct sim *sim = entity->sim;
    assert(!old_due || sim->schedule[entity->schedule_index] == entity);
    if (old_due && entity->due) {
        settle(sim, entity->schedule_index, entity);
    } else if (entity->due) {
        sim->schedule = memory_grow(sim->schedule, sim->scheduled_count, &sim->schedule_capacity,
                                    sizeof *sim->schedule);
        settle(sim, sim->scheduled_count++, entity);
    } else if (old_due) {
        struct entity *last = sim->schedule[--sim->scheduled_count];
        if (last != entity)
            settle(sim, entity->schedule_index, last);
    }
}

int64_t sim_next_due(const struct sim *sim)
{
    return sim->scheduled_count ? sim->schedule[0]->due : 0;
}

bool sim_advance(struct sim *sim, int64_t tick, size_t most_thinks)
{
    while (sim->scheduled_count && sim->schedule[0]->due <= tick) {
        if (!most_thinks--)
            return false;
        struct entity *entity = sim->schedule[0];
        if (entity->due > sim->tick)
            sim->tick = entity->due;
        entity_stop_thinking(entity);
        sim->extra_thinks = 0;
        if (entity->kind->behaviour->think)
            entity->kind->behaviour->think(entity);
        most_thinks -= sim->extra_thinks < most_thinks ? sim->extra_thinks : most_thinks;
    }
    if (tick > sim->tick)
        sim->tick = tick;
    return true;
}
