/* Rooms are placed breadth first, each one step from its neighbour. Where that step is taken, or
 * the ends of a loop do not meet, part of the block is pushed aside. A push takes along whatever
 * it must for every link made so far to keep its direction, so links only ever grow longer. */
#include "sim/layout/block.h"

#include <stdlib.h>

#include "common/memory.h"

/* Ends that are further apart than this are not a loop drawn out of scale, but a short cut. */
enum { LONGEST_STRETCH = 8, MOST_PUSHED = 400 };

struct block_room {
    int32_t links[COMPASS_EXITS]; /* 0, or 1 + the room that must stay straight that way */
    uint32_t pushed_in;           /* the last push that took it along */
};

/* One room's part in a push, kept so that it can be taken back. */
struct move {
    int32_t room;
    struct position step;
};

void block_init(struct block *block, const struct rooms *rooms, struct position *positions)
{
    size_t count = (size_t)rooms->count + 1;
    *block = (struct block){.rooms = rooms, .positions = positions, .effort = FIRST_EFFORT};
    block->progress = memory_new(count, sizeof *block->progress);
    block->members = memory_new(count, sizeof *block->members);
    block->states = memory_new(count, sizeof *block->states);
}

void block_free(struct block *block)
{
    position_table_free(&block->occupants);
    free(block->progress);
    free(block->members);
    free(block->states);
    free(block->moves);
}

bool exit_is_mirrored(const struct rooms *rooms, const struct exit *exit)
{
    if (exit->name >= STANDARD_EXITS || !exit->two_way)
        return false;
    int32_t opposite = standard_exit_opposite(exit->name);
    EACH_EXIT (back, rooms, exit->to)
        if ((int32_t)back->name >= opposite)
            return (int32_t)back->name == opposite && back->to == exit->from;
    return false;
}

static int32_t occupant(const struct block *block, struct position at)
{
    return position_table_get(&block->occupants, 0, at);
}

static int32_t distance_along(struct position offset, struct position step)
{
    return offset.row * step.row + offset.column * step.column;
}

static struct position reversed(struct position step)
{
    return position_after((struct position){0}, step, -1);
}

static struct position offset_between(const struct block *block, int32_t from, int32_t to)
{
    return position_after(block->positions[to], block->positions[from], -1);
}

/* Carries out the moves from `first` to `end`, all at once, forwards (1) or backwards (-1). */
static void shift(struct block *block, size_t first, size_t end, int32_t steps)
{
    for (size_t i = first; i < end; i++)
        position_table_set(&block->occupants, 0, block->positions[block->moves[i].room], NO_ROOM);
    for (size_t i = first; i < end; i++) {
        struct position *at = &block->positions[block->moves[i].room];
        *at = position_after(*at, block->moves[i].step, steps);
    }
    for (size_t i = first; i < end; i++)
        position_table_set(&block->occupants, 0, block->positions[block->moves[i].room],
                           block->moves[i].room);
}

static void take_along(struct block *block, int32_t room, struct position step)
{
    if (room == NO_ROOM || block->states[room].pushed_in == block->push_count)
        return;
    block->states[room].pushed_in = block->push_count;
    block->moves =
        memory_grow(block->moves, block->move_count, &block->move_capacity, sizeof *block->moves);
    block->moves[block->move_count++] = (struct move){room, step};
}

/* Moves `room` one step north, east, south or west, unless `fixed` would have to move too. */
static bool push(struct block *block, int32_t room, struct position step, int32_t fixed)
{
    size_t first = block->move_count;
    block->push_count++;
    take_along(block, room, step);
    for (size_t i = first; i < block->move_count; i++) {
        if (block->states[fixed].pushed_in == block->push_count || i - first > MOST_PUSHED ||
            block->effort <= 0) {
            block->move_count = first;
            return false;
        }
        block->effort--;
        int32_t moved = block->moves[i].room;
        take_along(block, occupant(block, position_after(block->positions[moved], step, 1)), step);
        /* Only a link that lies along the push can change its length and stay straight. */
        for (int32_t name = 0; name < COMPASS_EXITS; name++)
            if (name >= DIRECTION_COUNT || !distance_along(exit_step(name), step))
                take_along(block, block->states[moved].links[name] - 1, step);
    }
    block->effort -= (int64_t)(block->move_count - first);
    shift(block, first, block->move_count, 1);
    return true;
}

/* Changes where `room` is, as seen from `other`, by moving either. */
static bool push_either(struct block *block, int32_t room, struct position step, int32_t other)
{
    return push(block, room, step, other) || push(block, other, reversed(step), room);
}

/* Empties the position that the exit points at: by pushing ahead if possible, or else aside. */
static bool clear_way(struct block *block, const struct exit *exit)
{
    struct position step = exit_step(exit->name);
    for (int32_t lean = 1; lean >= 0; lean--) {
        for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
            int32_t other = occupant(block, position_after(block->positions[exit->from], step, 1));
            if (other == NO_ROOM)
                return true;
            block->move_count = 0;
            if (distance_along(step, exit_step(way)) == lean)
                push_either(block, other, exit_step(way), exit->from);
        }
    }
    return occupant(block, position_after(block->positions[exit->from], step, 1)) == NO_ROOM;
}

static bool can_link(const struct block *block, const struct exit *exit)
{
    return exit->to != exit->from && !block->states[exit->from].links[exit->name] &&
           !block->states[exit->to].links[standard_exit_opposite(exit->name)];
}

static void add_link(struct block *block, const struct exit *exit)
{
    block->states[exit->from].links[exit->name] = exit->to + 1;
    block->states[exit->to].links[standard_exit_opposite(exit->name)] = exit->from + 1;
}

/* Links two rooms that are both placed, if the block can be stretched to bring them into line. */
static void close_loop(struct block *block, const struct exit *exit, int32_t most_pushes)
{
    struct position step = exit_step(exit->name);
    struct position offset = offset_between(block, exit->from, exit->to);
    int32_t span = 1;
    if (offset.row * step.row > span)
        span = offset.row * step.row;
    if (offset.column * step.column > span)
        span = offset.column * step.column;
    struct position error = position_after(reversed(offset), step, span);
    if (span > LONGEST_STRETCH || abs(error.row) + abs(error.column) > most_pushes)
        return;
    block->move_count = 0;
    while (error.row || error.column) {
        int32_t way = 0;
        for (; way < DIRECTION_COUNT; way++)
            if (distance_along(error, exit_step(way)) > 0 &&
                push_either(block, exit->to, exit_step(way), exit->from))
                break;
        if (way == DIRECTION_COUNT) {
            shift(block, 0, block->move_count, -1);
            return;
        }
        error = position_after(error, exit_step(way), -1);
    }
    for (int32_t steps = 1; steps < span; steps++) {
        if (occupant(block, position_after(block->positions[exit->from], step, steps)) != NO_ROOM) {
            shift(block, 0, block->move_count, -1);
            return;
        }
    }
    add_link(block, exit);
}

static void close_loops(struct block *block, int32_t room, bool mirrored_only, int32_t most_pushes)
{
    EACH_EXIT (exit, block->rooms, room) {
        if (exit->name >= COMPASS_EXITS)
            break;
        if (block->progress[exit->to] == ROOM_IN_BLOCK && can_link(block, exit) &&
            (!mirrored_only || exit_is_mirrored(block->rooms, exit)))
            close_loop(block, exit, most_pushes);
    }
}

static void add_member(struct block *block, int32_t room, struct position at)
{
    block->positions[room] = at;
    block->progress[room] = ROOM_IN_BLOCK;
    block->members[block->member_count++] = room;
    block->effort += EFFORT_PER_ROOM;
    position_table_set(&block->occupants, 0, at, room);
}

/* A neighbour for which no space can be made is left to start a block of its own. */
static void add_neighbours(struct block *block, int32_t room)
{
    const struct rooms *rooms = block->rooms;
    EACH_EXIT (exit, rooms, room) {
        if (exit->name >= COMPASS_EXITS)
            break;
        if (block->progress[exit->to] != ROOM_WAITING || !room_exists(rooms, exit->to) ||
            room_zone(rooms, exit->to) != room_zone(rooms, room) ||
            !exit_is_mirrored(rooms, exit) || !clear_way(block, exit))
            continue;
        add_member(block, exit->to,
                   position_after(block->positions[room], exit_step(exit->name), 1));
        add_link(block, exit);
        /* What fits as it is gets linked first, so that no later push can spoil it. */
        close_loops(block, exit->to, true, 0);
        close_loops(block, exit->to, true, LONGEST_STRETCH);
    }
}

void block_build(struct block *block, int32_t first)
{
    position_table_free(&block->occupants);
    block->member_count = 0;
    add_member(block, first, (struct position){0});
    for (int32_t i = 0; i < block->member_count; i++)
        add_neighbours(block, block->members[i]);
    for (int32_t i = 0; i < block->member_count; i++)
        close_loops(block, block->members[i], false, LONGEST_STRETCH);
}
