/* Each zone grows from its first room, a block at a time (layout/block.h). A block is set down
 * where the exit that leads to it points, or in the nearest free space. The exits that say most
 * about where a room lies are followed first: stairs, then one-way exits, then named ones. */
#include "sim/layout.h"

#include <stdlib.h>

#include "common/memory.h"
#include "sim/layout/block.h"

enum { MOST_STEPS_AHEAD = 4, LONGEST_RESERVED_LINK = 16 };
enum rank { MIRRORED, POINTING, NAMED, RANK_COUNT };

/* Exits, by index, of which one end is settled. */
struct queue {
    int32_t *exits;
    size_t next, count, capacity;
};

struct layout {
    const struct rooms *rooms;
    struct block block;
    struct position_table taken; /* by rooms, and by the links between them */
    int32_t *east_edges;         /* by zone: the first column beyond all that is settled */
    struct queue queues[RANK_COUNT];
    int32_t last_neighbour, last_ring; /* where the last search for space ended */
};

struct position exit_step(int32_t name)
{
    static const struct position steps[STANDARD_EXITS] = {
        [NORTH] = {-1, 0, 0},     [EAST] = {0, 1, 0},        [SOUTH] = {1, 0, 0},
        [WEST] = {0, -1, 0},      [NORTHEAST] = {-1, 1, 0},  [SOUTHEAST] = {1, 1, 0},
        [SOUTHWEST] = {1, -1, 0}, [NORTHWEST] = {-1, -1, 0}, [UP] = {0, 0, 1},
        [DOWN] = {0, 0, -1},
    };
    return steps[name < STANDARD_EXITS ? name : IN];
}

static int32_t span_between(struct position from, struct position to, int32_t name)
{
    if (name >= COMPASS_EXITS || from.floor != to.floor)
        return 0;
    struct position step = exit_step(name);
    int32_t span = (to.column - from.column) * step.column;
    if (step.row)
        span = (to.row - from.row) * step.row;
    struct position end = position_after(from, step, span);
    if (span < 0 || end.row != to.row || end.column != to.column)
        return 0;
    return span;
}

int32_t exit_span(const struct rooms *rooms, const struct exit *exit)
{
    if (room_zone(rooms, exit->from) != room_zone(rooms, exit->to))
        return 0;
    return span_between(room_position(rooms, exit->from), room_position(rooms, exit->to),
                        exit->name);
}

static void enqueue(struct layout *layout, const struct exit *exit, int32_t far_end)
{
    const struct rooms *rooms = layout->rooms;
    if (layout->block.progress[far_end] != ROOM_WAITING || !room_exists(rooms, far_end) ||
        room_zone(rooms, exit->from) != room_zone(rooms, exit->to))
        return;
    enum rank rank = NAMED;
    if (exit->name < IN)
        rank = exit_is_mirrored(rooms, exit) ? MIRRORED : POINTING;
    struct queue *queue = &layout->queues[rank];
    queue->exits = memory_grow(queue->exits, queue->count, &queue->capacity, sizeof *queue->exits);
    queue->exits[queue->count++] = (int32_t)(exit - rooms->exits);
}

static const struct exit *dequeue(struct layout *layout)
{
    for (struct queue *queue = layout->queues; queue < layout->queues + RANK_COUNT; queue++)
        if (queue->next < queue->count)
            return &layout->rooms->exits[queue->exits[queue->next++]];
    return NULL;
}

/* Keeps later blocks off the line of a stretched exit. */
static void reserve_link(struct layout *layout, const struct exit *exit, int32_t zone)
{
    const struct position *positions = layout->block.positions;
    int32_t span = span_between(positions[exit->from], positions[exit->to], exit->name);
    if (span > LONGEST_RESERVED_LINK || room_zone(layout->rooms, exit->to) != zone)
        return;
    for (int32_t steps = 1; steps < span; steps++)
        position_table_set(&layout->taken, zone,
                           position_after(positions[exit->from], exit_step(exit->name), steps),
                           exit->from);
}

static void settle_block(struct layout *layout, int32_t zone, struct position offset)
{
    const struct rooms *rooms = layout->rooms;
    struct block *block = &layout->block;
    for (int32_t i = 0; i < block->member_count; i++) {
        int32_t room = block->members[i];
        struct position at = position_after(block->positions[room], offset, 1);
        block->positions[room] = at;
        block->progress[room] = ROOM_SETTLED;
        position_table_set(&layout->taken, zone, at, room);
        if (at.column >= layout->east_edges[zone])
            layout->east_edges[zone] = at.column + 1;
    }
    for (int32_t i = 0; i < block->member_count; i++) {
        int32_t room = block->members[i];
        EACH_EXIT (exit, rooms, room) {
            if (block->progress[exit->to] == ROOM_SETTLED)
                reserve_link(layout, exit, zone);
            enqueue(layout, exit, exit->to);
        }
        for (int32_t entry = rooms->first_entry[room]; entry < rooms->first_entry[room + 1];
             entry++) {
            const struct exit *exit = &rooms->exits[rooms->entries[entry]];
            enqueue(layout, exit, exit->from);
        }
    }
}

/* Settles the block with its first room at `at`, if there is space for it there. */
static bool try_position(struct layout *layout, int32_t zone, struct position at)
{
    struct block *block = &layout->block;
    struct position offset = position_after(at, block->positions[block->members[0]], -1);
    for (int32_t i = 0; i < block->member_count; i++) {
        struct position wanted = position_after(block->positions[block->members[i]], offset, 1);
        if (position_table_get(&layout->taken, zone, wanted) != NO_ROOM) {
            block->effort -= i + 1;
            return false;
        }
    }
    settle_block(layout, zone, offset);
    return true;
}

/* Tries the square of positions `ring` steps from the centre: the middles of its sides first. */
static bool try_ring(struct layout *layout, int32_t zone, struct position centre, int32_t ring)
{
    static const int32_t sides[] = {EAST, SOUTH, WEST, NORTH};
    for (int32_t turn = 0; turn < 2 * ring; turn++) {
        int32_t aside = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        for (size_t side = 0; side < COUNT_OF(sides) && layout->block.effort > 0; side++) {
            struct position at = position_after(centre, exit_step(sides[side]), ring);
            at = position_after(at, exit_step(sides[(side + 1) % COUNT_OF(sides)]), aside);
            if (try_position(layout, zone, at))
                return true;
        }
    }
    return false;
}

/* East of all else in the zone, where there is always space. */
static void settle_apart(struct layout *layout, int32_t zone, struct position near)
{
    const struct block *block = &layout->block;
    int32_t west_edge = 0;
    for (int32_t i = 0; i < block->member_count; i++)
        if (block->positions[block->members[i]].column < west_edge)
            west_edge = block->positions[block->members[i]].column;
    near.column = layout->east_edges[zone] + 1 - west_edge;
    settle_block(layout, zone, near);
}

/* Settles the block `step` from a settled room, or as near to that as it will go. */
static void settle_beside(struct layout *layout, int32_t neighbour, struct position step)
{
    int32_t zone = room_zone(layout->rooms, neighbour);
    struct position from = layout->block.positions[neighbour];
    struct position wanted = position_after(from, step, 1);
    int32_t most_steps = step.row || step.column ? MOST_STEPS_AHEAD : 1;
    for (int32_t steps = 1; steps <= most_steps; steps++)
        if (try_position(layout, zone, position_after(from, step, steps)))
            return;
    /* Around a room with very many exits, the inner rings are known to be full. */
    if (neighbour != layout->last_neighbour || layout->last_ring <= MOST_STEPS_AHEAD)
        layout->last_ring = 1;
    layout->last_neighbour = neighbour;
    for (; layout->block.effort > 0; layout->last_ring++)
        if (try_ring(layout, zone, wanted, layout->last_ring))
            return;
    settle_apart(layout, zone, wanted);
}

/* Settles all that is joined, within its zone, to what is settled already. */
static void settle_neighbours(struct layout *layout)
{
    struct block *block = &layout->block;
    for (const struct exit *exit = dequeue(layout); exit; exit = dequeue(layout)) {
        struct position step = exit_step(exit->name);
        if (block->progress[exit->to] == ROOM_WAITING) {
            block_build(block, exit->to);
            settle_beside(layout, exit->from, step);
        } else if (block->progress[exit->from] == ROOM_WAITING) {
            block_build(block, exit->from);
            settle_beside(layout, exit->to, position_after((struct position){0}, step, -1));
        }
    }
}

static void settle_from(struct layout *layout, int32_t first)
{
    int32_t zone = room_zone(layout->rooms, first);
    block_build(&layout->block, first);
    if (layout->east_edges[zone] || !try_position(layout, zone, (struct position){0}))
        settle_apart(layout, zone, (struct position){0});
    settle_neighbours(layout);
}

static void settle_pinned(struct layout *layout)
{
    struct block *block = &layout->block;
    for (int32_t room = 0; room < layout->rooms->count; room++) {
        const struct room_details *details = room_details(layout->rooms, room);
        if (!details->is_pinned)
            continue;
        block->members[0] = room;
        block->member_count = 1;
        try_position(layout, details->zone, details->at);
    }
    settle_neighbours(layout);
}

struct position *layout_rooms(const struct rooms *rooms)
{
    struct position *positions = memory_new((size_t)rooms->count + 1, sizeof *positions);
    struct layout layout = {.rooms = rooms, .last_neighbour = NO_ROOM};
    layout.east_edges = memory_new(rooms->zone_count, sizeof *layout.east_edges);
    block_init(&layout.block, rooms, positions);
    settle_pinned(&layout);
    for (int32_t room = 0; room < rooms->count; room++)
        if (room_exists(rooms, room) && layout.block.progress[room] == ROOM_WAITING)
            settle_from(&layout, room);
    block_free(&layout.block);
    position_table_free(&layout.taken);
    for (size_t rank = 0; rank < RANK_COUNT; rank++)
        free(layout.queues[rank].exits);
    free(layout.east_edges);
    return positions;
}
