/* Three methods, each for maps too big for the one before: a tour planned from all the distances,
 * a walk to the nearest collectible again and again, and a walk around a tree that joins them. */
#include "games/arcade/collect/par.h"

#include "common/memory.h"
#include "games/arcade/collect/collect.h"
#include "games/arcade/collect/tour.h"

enum { MOST_TOUR_STOPS = 1000, MOST_CELLS_SEARCHED = 30 * 1000 * 1000 };
enum { UNCOLLECTED = 1 << 0, ON_TREE = 1 << 1 };

struct walk {
    const struct grid *grid;
    const struct collect_plan *plan;
    struct search search;
    struct buffer route;
    uint8_t *flags; /* per cell */
    int32_t cell, goal, left;
};

static void collect_here(struct walk *walk)
{
    walk->left -= walk->flags[walk->cell] & UNCOLLECTED;
    walk->flags[walk->cell] = 0;
}

static void step(struct walk *walk, enum direction direction)
{
    buffer_add_char(&walk->route, direction_name(direction)[0]);
    walk->cell = grid_beside(walk->grid, walk->cell, direction);
    collect_here(walk);
}

static void walk_to(struct walk *walk, bool (*wanted)(void *walk, int32_t cell))
{
    struct search_terms terms = {.wanted = wanted, .context = walk};
    size_t at = walk->route.length;
    search_letters(&walk->search, search_grid(&walk->search, walk->grid, walk->cell, &terms),
                   &walk->route);
    for (; at < walk->route.length; at++) {
        enum direction direction = direction_from_letter(walk->route.data[at]);
        walk->cell = grid_beside(walk->grid, walk->cell, direction);
        collect_here(walk);
    }
}

static bool is_goal(void *walk, int32_t cell)
{
    return cell == ((struct walk *)walk)->goal;
}

static bool is_uncollected(void *walk, int32_t cell)
{
    return ((struct walk *)walk)->flags[cell] & UNCOLLECTED;
}

static enum direction way_out(const struct walk *walk, int32_t cell)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        if (cell == grid_beside(walk->grid, walk->plan->exit, direction))
            return direction_opposite(direction);
    return NO_DIRECTION;
}

static bool is_beside_exit(void *walk, int32_t cell)
{
    return way_out(walk, cell) != NO_DIRECTION;
}

/* A search can leave the exit but not enter it, so each is run toward the earlier places. */
static void measure(struct walk *walk, struct tour *tour, const int32_t *places)
{
    for (int32_t from = 1; from <= tour->stops + 1; from++) {
        search_grid(&walk->search, walk->grid, places[from], NULL);
        for (int32_t to = 0; to < from; to++)
            tour_distances_from(tour, from)[to] = tour_distances_from(tour, to)[from] =
                search_distance(&walk->search, places[to]);
    }
}

static void walk_tour(struct walk *walk)
{
    size_t count = (size_t)walk->left + 2;
    struct tour tour = {walk->left, memory_new(count * count, sizeof(int32_t)),
                        memory_new(count, sizeof(int32_t))};
    int32_t *places = memory_new(count, sizeof *places);
    places[0] = walk->cell;
    places[count - 1] = walk->plan->exit;
    for (int32_t cell = 0, found = 0; found < tour.stops; cell++)
        if (is_uncollected(walk, cell))
            places[++found] = cell;
    measure(walk, &tour, places);
    if (tour.stops <= MOST_EXACT_STOPS)
        tour_solve(&tour);
    else
        tour_estimate(&tour);
    for (int32_t at = 1; at <= tour.stops; at++) {
        walk->goal = places[tour.order[at]];
        if (is_uncollected(walk, walk->goal))
            walk_to(walk, is_goal);
    }
    free(places);
    free(tour.distances);
    free(tour.order);
}

static void walk_greedily(struct walk *walk)
{
    for (int64_t searched = 0; walk->left && searched < MOST_CELLS_SEARCHED;) {
        walk_to(walk, is_uncollected);
        searched += walk->search.reached_count;
    }
}

/* A way on from `cell` to a tile with one of `flags` (any tile, for 0) that is `distance` from the
 * search's start. */
static enum direction way_to(const struct walk *walk, int32_t cell, int32_t distance, int flags)
{
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        int32_t next = grid_step(walk->grid, cell, direction);
        if (next != NO_CELL && search_distance(&walk->search, next) == distance &&
            (!flags || walk->flags[next] & flags))
            return direction;
    }
    return NO_DIRECTION;
}

static enum direction way_back(const struct walk *walk, int32_t cell)
{
    return way_to(walk, cell, search_distance(&walk->search, cell) - 1, 0);
}

/* One search makes a tree of shortest ways. The tiles that lead to a collectible are flagged, from
 * the furthest inwards, and the walk then goes down each flagged branch and back. `trail` holds the
 * steps that lead back to the root. */
static void walk_tree(struct walk *walk)
{
    const struct search *search = &walk->search;
    search_grid(&walk->search, walk->grid, walk->cell, NULL);
    for (int32_t i = search->reached_count - 1; i > 0; i--) {
        int32_t cell = search->reached[i];
        if (walk->flags[cell])
            walk->flags[grid_beside(walk->grid, cell, way_back(walk, cell))] |= ON_TREE;
    }
    struct buffer trail = {0};
    while (walk->left) {
        enum direction on = way_to(walk, walk->cell, (int32_t)trail.length + 1, ~0);
        if (on != NO_DIRECTION)
            buffer_add_char(&trail, (char)direction_opposite(on));
        else if (trail.length)
            on = (enum direction)trail.data[--trail.length];
        else
            break;
        step(walk, on);
    }
    buffer_free(&trail);
}

void *par_analyse(const struct stage *stage)
{
    const struct collect_plan *plan = stage->plan;
    int32_t size = grid_size(&stage->grid);
    int32_t count = plan->board.prize_count;
    struct walk walk = {&stage->grid, plan, .flags = memory_new((size_t)size, 1),
                        .cell = plan->board.start, .left = count};
    for (int32_t cell = 0; cell < size; cell++)
        walk.flags[cell] = plan->board.tiles[cell] == TILE_COLLECTIBLE ? UNCOLLECTED : 0;

    if (count <= MOST_EXACT_STOPS ||
        (count <= MOST_TOUR_STOPS && (int64_t)count * size <= MOST_CELLS_SEARCHED))
        walk_tour(&walk);
    walk_greedily(&walk);
    if (walk.left)
        walk_tree(&walk);
    walk_to(&walk, is_beside_exit);
    step(&walk, way_out(&walk, walk.cell));

    struct par *par = memory_new(1, sizeof *par + walk.route.length + 1);
    par->length = (int32_t)walk.route.length;
    /* Nothing can beat a walk that collects something at every step but the last. */
    par->exact = count <= MOST_EXACT_STOPS || par->length == count + 1;
    memcpy(par->route, buffer_text(&walk.route), walk.route.length);
    buffer_free(&walk.route);
    search_free(&walk.search);
    free(walk.flags);
    return par;
}
