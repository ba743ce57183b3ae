/* The one breadth-first search, over a board's grid or an adventure's rooms. A run costs only what
 * it reaches, so keep and reuse a search. */
#pragma once

#include "common/buffer.h"
#include "sim/rooms.h"

/* A zeroed search is ready. */
struct search {
    const struct grid *grid; /* the last run was over one of these two */
    const struct rooms *rooms;
    int32_t *reached; /* the cells of the last run, nearest first */
    int32_t reached_count;
    int32_t capacity;
    uint32_t *trail; /* per cell: 0, or (distance + 1) << 2 | the direction it was entered by */
    int32_t *via;    /* per room: the index of the exit that it was entered by */
};

/* Every part is optional. */
struct search_terms {
    /* Among rooms: may the walker use the exit? */
    bool (*passable)(void *context, const struct exit *exit);
    /* Ends the run at the first cell for which it is true. */
    bool (*wanted)(void *context, int32_t cell);
    void *context;
    int32_t most_cells; /* give up after reaching this many */
    bool backwards;     /* among rooms: find those that lead to `from` */
};

/* Each returns the wanted cell, or NO_CELL. */
int32_t search_grid(struct search *search, const struct grid *grid, int32_t from,
                    const struct search_terms *terms);
int32_t search_rooms(struct search *search, const struct rooms *rooms, int32_t from,
                     const struct search_terms *terms);
void search_free(struct search *search);

/* Steps between the last run's start and `cell`, or -1 if it was not reached. */
static inline int32_t search_distance(const struct search *search, int32_t cell)
{
    return (int32_t)(search->trail[cell] >> 2) - 1;
}

/* After a run over a grid: adds the walk to a reached cell, as the letters n, e, s and w. */
void search_letters(const struct search *search, int32_t to, struct buffer *out);

/* A walk among rooms. A zeroed one is empty. */
struct route {
    const struct exit **steps;
    size_t count, capacity;
};

/* After a forward run over rooms: adds the walk to a reached room. */
void search_route(const struct search *search, int32_t to, struct route *route);
void route_free(struct route *route);
