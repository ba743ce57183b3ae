#include "sim/search.h"

#include <stdlib.h>

#include "common/memory.h"

static void prepare(struct search *search, const struct grid *grid)
{
    if (search->capacity < grid_size(grid)) {
        search_free(search);
        search->capacity = grid_size(grid);
        search->reached = memory_new((size_t)search->capacity, sizeof *search->reached);
        search->trail = memory_new((size_t)search->capacity, sizeof *search->trail);
    }
    for (int32_t i = 0; i < search->reached_count; i++)
        search->trail[search->reached[i]] = 0;
    search->reached_count = 0;
    search->grid = grid;
}

/* The cell not yet reached that `cell` is joined to that way, or NO_CELL. */
static int32_t next_cell(const struct search *search, const struct search_terms *terms,
                         int32_t cell, enum direction direction)
{
    if (!terms->backwards && !grid_has_exit(search->grid, cell, direction))
        return NO_CELL;
    int32_t next = grid_beside(search->grid, cell, direction);
    if (search->trail[next])
        return NO_CELL;
    if (terms->backwards) {
        cell = next;
        direction = direction_opposite(direction);
        if (!grid_has_exit(search->grid, cell, direction))
            return NO_CELL;
    }
    return !terms->passable || terms->passable(terms->context, cell, direction) ? next : NO_CELL;
}

int32_t search_run(struct search *search, const struct grid *grid, int32_t from,
                   const struct search_terms *terms)
{
    static const struct search_terms no_terms;
    if (!terms)
        terms = &no_terms;
    prepare(search, grid);
    search->trail[from] = 1 << 2;
    search->reached[search->reached_count++] = from;
    for (int32_t i = 0; i < search->reached_count; i++) {
        int32_t cell = search->reached[i];
        if (terms->wanted && terms->wanted(terms->context, cell))
            return cell;
        if (terms->most_cells && search->reached_count >= terms->most_cells)
            continue;
        uint32_t further = (search->trail[cell] | 3) + 1;
        for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            int32_t next = next_cell(search, terms, cell, direction);
            if (next == NO_CELL)
                continue;
            search->trail[next] = further | (uint32_t)direction;
            search->reached[search->reached_count++] = next;
        }
    }
    return NO_CELL;
}

/* Moves `*cell` one step toward the start, and returns the direction it had been entered by. */
static enum direction step_back(const struct search *search, int32_t *cell)
{
    enum direction direction = (enum direction)(search->trail[*cell] & 3);
    *cell = grid_beside(search->grid, *cell, direction_opposite(direction));
    return direction;
}

void search_route(const struct search *search, int32_t to, struct buffer *out)
{
    size_t steps = (size_t)search_distance(search, to);
    buffer_reserve(out, steps);
    for (size_t step = steps; step > 0; step--)
        out->data[out->length + step - 1] = direction_name(step_back(search, &to))[0];
    out->length += steps;
}

enum direction search_first_step(const struct search *search, int32_t to)
{
    enum direction direction = NO_DIRECTION;
    while (search_distance(search, to) > 0)
        direction = step_back(search, &to);
    return direction;
}

void search_free(struct search *search)
{
    free(search->reached);
    free(search->trail);
    *search = (struct search){0};
}
