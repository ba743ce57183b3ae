/* The one breadth-first search. A run costs only what it reaches, so keep and reuse a search. */
#pragma once

#include "common/buffer.h"
#include "sim/grid.h"

/* A zeroed search is ready. */
struct search {
    const struct grid *grid;
    int32_t *reached; /* the cells of the last run, nearest first */
    int32_t reached_count;
    int32_t capacity;
    uint32_t *trail; /* per cell: 0, or (distance + 1) << 2 | the direction it was entered by */
};

/* Every part is optional. */
struct search_terms {
    /* May the walker use the exit from `cell` that way? */
    bool (*passable)(void *context, int32_t cell, enum direction direction);
    /* Ends the run at the first cell for which it is true. */
    bool (*wanted)(void *context, int32_t cell);
    void *context;
    int32_t most_cells; /* give up after reaching this many */
    bool backwards;     /* find the cells that lead to `from` */
};

/* Returns the wanted cell, or NO_CELL. */
int32_t search_run(struct search *search, const struct grid *grid, int32_t from,
                   const struct search_terms *terms);
/* Steps between the last run's start and `cell`, or -1 if it was not reached. */
static inline int32_t search_distance(const struct search *search, int32_t cell)
{
    return (int32_t)(search->trail[cell] >> 2) - 1;
}
/* After a forward run: adds the walk to a reached cell, as the letters n, e, s and w. */
void search_route(const struct search *search, int32_t to, struct buffer *out);
/* After a forward run: the first step of that walk, or NO_DIRECTION. */
enum direction search_first_step(const struct search *search, int32_t to);
void search_free(struct search *search);
