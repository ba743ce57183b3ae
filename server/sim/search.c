#include "sim/search.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"

static void prepare(struct search *search, const struct grid *grid, const struct rooms *rooms)
{
    int32_t size = grid ? grid_size(grid) : rooms->count;
    if (search->capacity < size) {
        search_free(search);
        search->capacity = size;
        search->reached = memory_new((size_t)size, sizeof *search->reached);
        search->trail = memory_new((size_t)size, sizeof *search->trail);
    }
    if (rooms && !search->via)
        search->via = memory_new((size_t)search->capacity, sizeof *search->via);
    for (int32_t i = 0; i < search->reached_count; i++)
        search->trail[search->reached[i]] = 0;
    search->reached_count = 0;
    search->grid = grid;
    search->rooms = rooms;
}

static inline void reach(struct search *search, int32_t cell, uint32_t trail)
{
    search->trail[cell] = trail;
    search->reached[search->reached_count++] = cell;
}

static inline void spread_over_grid(struct search *search, int32_t cell, uint32_t further)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        int32_t next = grid_step(search->grid, cell, direction);
        if (next != NO_CELL && !search->trail[next])
            reach(search, next, further | (uint32_t)direction);
    }
}

static inline void try_exit(struct search *search, const struct search_terms *terms,
                            const struct exit *exit, int32_t next, uint32_t further)
{
    if (search->trail[next] || (terms->passable && !terms->passable(terms->context, exit)))
        return;
    search->via[next] = (int32_t)(exit - search->rooms->exits);
    reach(search, next, further);
}

static inline void spread_over_rooms(struct search *search, const struct search_terms *terms,
                                     int32_t room, uint32_t further)
{
    const struct rooms *rooms = search->rooms;
    if (!terms->backwards) {
        EACH_EXIT (exit, rooms, room)
            try_exit(search, terms, exit, exit->to, further);
        return;
    }
    for (int32_t i = rooms->first_entry[room]; i < rooms->first_entry[room + 1]; i++) {
        const struct exit *exit = &rooms->exits[rooms->entries[i]];
        try_exit(search, terms, exit, exit->from, further);
    }
}

/* A huge world's rooms are seldom in the cache, but the queue says which will be needed soon. GCC
 * would drop a call to this as having no effect, unless it is inlined first. */
__attribute__((always_inline)) static inline void fetch_ahead(const struct search *search,
                                                              bool backwards, int32_t at)
{
    enum { NEAR = 6, FAR = 12 };
    const struct rooms *rooms = search->rooms;
    if (at + FAR >= search->reached_count)
        return;
    int32_t near = search->reached[at + NEAR];
    int32_t far = search->reached[at + FAR];
    if (backwards) {
        __builtin_prefetch(&rooms->entries[rooms->first_entry[near]]);
        __builtin_prefetch(&rooms->first_entry[far]);
    } else {
        __builtin_prefetch(&rooms->exits[rooms->all[near].first_exit]);
        __builtin_prefetch(&rooms->all[far]);
    }
}

static int32_t run(struct search *search, int32_t from, const struct search_terms *terms)
{
    static const struct search_terms no_terms;
    if (!terms)
        terms = &no_terms;
    reach(search, from, 1 << 2);
    for (int32_t i = 0; i < search->reached_count; i++) {
        int32_t cell = search->reached[i];
        if (terms->wanted && terms->wanted(terms->context, cell))
            return cell;
        if (terms->most_cells && search->reached_count >= terms->most_cells)
            continue;
        /* The trail of its neighbours: one step further, with the direction still to be added. */
        uint32_t further = (search->trail[cell] | 3) + 1;
        if (search->grid) {
            spread_over_grid(search, cell, further);
        } else {
            fetch_ahead(search, terms->backwards, i);
            spread_over_rooms(search, terms, cell, further);
        }
    }
    return NO_CELL;
}

int32_t search_grid(struct search *search, const struct grid *grid, int32_t from,
                    const struct search_terms *terms)
{
    assert(!terms || (!terms->passable && !terms->backwards));
    prepare(search, grid, NULL);
    return run(search, from, terms);
}

int32_t search_rooms(struct search *search, const struct rooms *rooms, int32_t from,
                     const struct search_terms *terms)
{
    assert(room_exists(rooms, from));
    prepare(search, NULL, rooms);
    return run(search, from, terms);
}

void search_letters(const struct search *search, int32_t to, struct buffer *out)
{
    assert(search->grid && search_distance(search, to) >= 0);
    size_t steps = (size_t)search_distance(search, to);
    buffer_reserve(out, steps);
    for (size_t step = steps; step > 0; step--) {
        enum direction direction = (enum direction)(search->trail[to] & 3);
        out->data[out->length + step - 1] = direction_name(direction)[0];
        to = grid_beside(search->grid, to, direction_opposite(direction));
    }
    out->length += steps;
}

void search_route(const struct search *search, int32_t to, struct route *route)
{
    assert(search->rooms && search_distance(search, to) >= 0);
    size_t start = route->count;
    route->count += (size_t)search_distance(search, to);
    if (route->count > route->capacity) {
        route->capacity = 2 * route->count;
        route->steps = memory_resize(route->steps, route->capacity, sizeof *route->steps);
    }
    for (size_t step = route->count; step > start; step--) {
        route->steps[step - 1] = &search->rooms->exits[search->via[to]];
        to = route->steps[step - 1]->from;
    }
}

void route_free(struct route *route)
{
    free(route->steps);
    *route = (struct route){0};
}

void search_free(struct search *search)
{
    free(search->reached);
    free(search->trail);
    free(search->via);
    *search = (struct search){0};
}
