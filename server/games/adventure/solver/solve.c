/* Finds a walk that fetches the goal and brings it back.
 *
 * Keys are never used up, so it never hurts to fetch one from a room that leads back here: those
 * are all taken without a choice. Only a prize beyond a point of no return is a choice, and the
 * choices are tried depth first, skipping any that is hopeless or no better than one tried before.
 */
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/plan/explorer.h"

enum { MOST_STOPS = 500000, NO_STOP = -1 };

/* A room where the walk picks something up, and all that is held then. */
struct stop {
    struct tokens held;
    int32_t cell;
    int32_t previous;
};

struct stop_list {
    int32_t *indexes;
    size_t count, capacity;
};

struct solver {
    struct explorer explorer;
    int32_t entrance;
    struct stop *stops;
    size_t stop_count, stop_capacity;
    struct stop_list untried, tried;
};

static void list_add(struct stop_list *list, int32_t index)
{
    list->indexes = memory_grow(list->indexes, list->count, &list->capacity, sizeof index);
    list->indexes[list->count++] = index;
}

static int32_t add_stop(struct solver *solver, int32_t previous, int32_t cell)
{
    explorer_gather(&solver->explorer, cell);
    solver->stops = memory_grow(solver->stops, solver->stop_count, &solver->stop_capacity,
                                sizeof *solver->stops);
    solver->stops[solver->stop_count] = (struct stop){solver->explorer.held, cell, previous};
    return (int32_t)solver->stop_count++;
}

static bool has_prize(struct explorer *explorer, int32_t cell)
{
    return explorer_wants_from(explorer, cell);
}

static bool has_goal(struct explorer *explorer, int32_t cell)
{
    struct tokens before = explorer->held;
    explorer_gather(explorer, cell);
    bool found = tokens_have(&explorer->held, GOAL_TOKEN);
    explorer->held = before;
    return found;
}

/* The nearest room with a prize that leads back to `from`; the goal's before any key's. */
static int32_t next_safe_room(struct explorer *explorer, int32_t from)
{
    bool any = false;
    bool goal = false;
    for (size_t i = 0; i < explorer->prize_count; i++) {
        const struct prize *prize = &explorer->prizes[i];
        if (explorer_wants(explorer, prize) &&
            explorer_is_behind(explorer, explorer_room(explorer, prize))) {
            any = true;
            goal |= prize->token == GOAL_TOKEN;
        }
    }
    explorer->visits += (int64_t)explorer->prize_count;
    int32_t cell = goal ? explorer_walk(explorer, from, ROOMS_BEHIND, has_goal) : NO_CELL;
    return any && cell == NO_CELL ? explorer_walk(explorer, from, ROOMS_BEHIND, has_prize) : cell;
}

/* Moves `*at` on through every prize that is safe to fetch. Returns true once it can go home. */
static bool take_safe_prizes(struct solver *solver, int32_t *at)
{
    struct explorer *explorer = &solver->explorer;
    explorer->held = solver->stops[*at].held;
    for (bool looked = false;; looked = true) {
        int32_t from = solver->stops[*at].cell;
        /* Until a choice is made, every stop leads back to the entrance. */
        if (tokens_have(&explorer->held, GOAL_TOKEN) &&
            (!solver->tried.count || explorer_walk_to(explorer, from, solver->entrance)))
            return true;
        /* What led back before still does, so look again only when that runs out. */
        int32_t cell = looked ? next_safe_room(explorer, from) : NO_CELL;
        if (cell == NO_CELL) {
            explorer_look_back(explorer, from);
            cell = next_safe_room(explorer, from);
        }
        if (cell == NO_CELL)
            return false;
        *at = add_stop(solver, *at, cell);
    }
}

/* True if a stop tried before could have walked here, holding at least as much. */
static bool is_outdone(struct solver *solver)
{
    struct explorer *explorer = &solver->explorer;
    explorer->visits += (int64_t)solver->tried.count;
    for (size_t i = 0; i < solver->tried.count; i++) {
        const struct stop *tried = &solver->stops[solver->tried.indexes[i]];
        if (explorer_is_behind(explorer, tried->cell) &&
            tokens_include(&tried->held, &explorer->held))
            return true;
    }
    return false;
}

static bool is_hopeless(struct solver *solver, int32_t from)
{
    struct explorer *explorer = &solver->explorer;
    explorer_spread(explorer, from, ANY_ROOM);
    return !tokens_have(&explorer->held, GOAL_TOKEN) ||
           !explorer_is_ahead(explorer, solver->entrance);
}

static void add_choices(struct solver *solver, int32_t at)
{
    struct explorer *explorer = &solver->explorer;
    struct stop stop = solver->stops[at];
    if (is_outdone(solver))
        return;
    list_add(&solver->tried, at);
    if (is_hopeless(solver, stop.cell))
        return;
    explorer->held = stop.held;
    explorer_walk(explorer, stop.cell, ANY_ROOM, NULL);
    /* The nearest is added last, to be tried first. */
    for (int32_t i = explorer->ahead.reached_count; i-- > 0 && solver->stop_count < MOST_STOPS;) {
        int32_t cell = explorer->ahead.reached[i];
        if (explorer_wants_from(explorer, cell)) {
            list_add(&solver->untried, add_stop(solver, at, cell));
            explorer->held = stop.held;
        }
    }
}

static void add_route(struct solver *solver, int32_t last, struct buffer *route)
{
    struct stop_list walk = {0};
    for (int32_t at = last; at != NO_STOP; at = solver->stops[at].previous)
        list_add(&walk, at);
    for (size_t i = walk.count; i-- > 0;) {
        const struct stop *from = &solver->stops[walk.indexes[i]];
        int32_t to = i ? solver->stops[walk.indexes[i - 1]].cell : solver->entrance;
        solver->explorer.held = from->held;
        explorer_walk_to(&solver->explorer, from->cell, to);
        search_route(&solver->explorer.ahead, to, route);
    }
    free(walk.indexes);
}

static enum verdict solve(struct solver *solver, int64_t effort, struct buffer *route)
{
    list_add(&solver->untried, add_stop(solver, NO_STOP, solver->entrance));
    while (solver->untried.count) {
        int32_t at = solver->untried.indexes[--solver->untried.count];
        if (take_safe_prizes(solver, &at)) {
            if (route)
                add_route(solver, at, route);
            return WINNABLE;
        }
        /* A big world without choices may take as long as it needs. */
        if (!solver->tried.count)
            effort += solver->explorer.visits;
        add_choices(solver, at);
        if (solver->stop_count >= MOST_STOPS ||
            (solver->untried.count && solver->explorer.visits > effort))
            return TOO_TANGLED;
    }
    return UNWINNABLE;
}

enum verdict plan_judge(const struct stage *stage, const struct piece *pieces, size_t count,
                        int64_t effort, struct buffer *route)
{
    struct solver solver = {.entrance = plan_of(stage)->entrance};
    explorer_start(&solver.explorer, stage, pieces, count);
    enum verdict verdict = solve(&solver, effort, route);
    explorer_free(&solver.explorer);
    free(solver.stops);
    free(solver.untried.indexes);
    free(solver.tried.indexes);
    return verdict;
}

bool plan_solve(const struct stage *stage, const struct piece *pieces, size_t count,
                struct buffer *route)
{
    return plan_judge(stage, pieces, count, FULL_EFFORT, route) == WINNABLE;
}
