/* Finds a walk that fetches the goal and brings it back.
 *
 * Keys are never used up, so it never hurts to fetch one from a room that leads back here: those
 * are all taken without a choice. Only a pickup beyond a point of no return is a choice, and the
 * choices are tried depth first, skipping any that is hopeless or no better than one tried before.
 */
#include "games/adventure/solver/solve.h"

#include <assert.h>
#include <stdlib.h>

#include "common/memory.h"
#include "games/adventure/core/doors.h"
#include "games/adventure/solver/explorer.h"

enum { MOST_STOPS = 500000, NO_STOP = -1 };

/* A room where the walk picks something up, and all that is held then. */
struct stop {
    struct tokens held;
    int32_t room;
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

static int32_t add_stop(struct solver *solver, int32_t previous, int32_t room)
{
    explorer_gather(&solver->explorer, room);
    solver->stops = memory_grow(solver->stops, solver->stop_count, &solver->stop_capacity,
                                sizeof *solver->stops);
    solver->stops[solver->stop_count] = (struct stop){solver->explorer.held, room, previous};
    return (int32_t)solver->stop_count++;
}

static bool has_pickup(struct explorer *explorer, int32_t room)
{
    return explorer_wanted_in(explorer, room);
}

static bool has_goal(struct explorer *explorer, int32_t room)
{
    if (!explorer_wanted_in(explorer, room))
        return tokens_have(&explorer->held, GOAL_TOKEN);
    struct tokens before = explorer->held;
    explorer_gather(explorer, room);
    bool found = tokens_have(&explorer->held, GOAL_TOKEN);
    explorer->held = before;
    return found;
}

/* The nearest room with a pickup that leads back to `from`; the goal's before any key's. */
static int32_t next_safe_room(struct explorer *explorer, int32_t from)
{
    bool any = false;
    bool goal = false;
    for (size_t i = 0; i < explorer->pickup_count; i++) {
        const struct pickup *pickup = &explorer->pickups[i];
        if (explorer_wants(explorer, pickup) &&
            explorer_is_behind(explorer, explorer_room(explorer, pickup))) {
            any = true;
            goal |= pickup->token == GOAL_TOKEN;
        }
    }
    explorer->visits += (int64_t)explorer->pickup_count;
    int32_t room = NO_ROOM;
    if (goal)
        room = explorer_walk(explorer, from, ROOMS_BEHIND, has_goal);
    if (any && room == NO_ROOM)
        room = explorer_walk(explorer, from, ROOMS_BEHIND, has_pickup);
    return room;
}

/* Moves `*at` on through every pickup that is safe to fetch. Returns true once it can go home. */
static bool take_safe_pickups(struct solver *solver, int32_t *at)
{
    struct explorer *explorer = &solver->explorer;
    explorer->held = solver->stops[*at].held;
    for (bool looked = false;; looked = true) {
        int32_t from = solver->stops[*at].room;
        /* Until a choice is made, every stop leads back to the entrance. */
        if (tokens_have(&explorer->held, GOAL_TOKEN) &&
            (!solver->tried.count || explorer_walk_to(explorer, from, solver->entrance)))
            return true;
        /* What led back before still does, so look again only when that runs out. */
        int32_t room = looked ? next_safe_room(explorer, from) : NO_ROOM;
        if (room == NO_ROOM) {
            explorer_look_back(explorer, from);
            room = next_safe_room(explorer, from);
        }
        if (room == NO_ROOM)
            return false;
        *at = add_stop(solver, *at, room);
    }
}

/* True if a stop tried before could have walked here, holding at least as much. */
static bool is_outdone(struct solver *solver)
{
    struct explorer *explorer = &solver->explorer;
    explorer->visits += (int64_t)solver->tried.count;
    for (size_t i = 0; i < solver->tried.count; i++) {
        const struct stop *tried = &solver->stops[solver->tried.indexes[i]];
        if (explorer_is_behind(explorer, tried->room) &&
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
    if (is_hopeless(solver, stop.room))
        return;
    explorer->held = stop.held;
    explorer_walk(explorer, stop.room, ANY_ROOM, NULL);
    /* The nearest is added last, to be tried first. */
    for (int32_t i = explorer->ahead.reached_count; i-- > 0 && solver->stop_count < MOST_STOPS;) {
        int32_t room = explorer->ahead.reached[i];
        if (explorer_wanted_in(explorer, room)) {
            list_add(&solver->untried, add_stop(solver, at, room));
            explorer->held = stop.held;
        }
    }
}

static void add_route(struct solver *solver, int32_t last, struct route *route)
{
    struct stop_list walk = {0};
    for (int32_t at = last; at != NO_STOP; at = solver->stops[at].previous)
        list_add(&walk, at);
    for (size_t i = walk.count; i-- > 0;) {
        const struct stop *from = &solver->stops[walk.indexes[i]];
        int32_t to = i ? solver->stops[walk.indexes[i - 1]].room : solver->entrance;
        solver->explorer.held = from->held;
        explorer_walk_to(&solver->explorer, from->room, to);
        search_route(&solver->explorer.ahead, to, route);
    }
    free(walk.indexes);
}

static enum verdict try_choices(struct solver *solver, int64_t effort, struct route *route)
{
    list_add(&solver->untried, add_stop(solver, NO_STOP, solver->entrance));
    while (solver->untried.count) {
        int32_t at = solver->untried.indexes[--solver->untried.count];
        if (take_safe_pickups(solver, &at)) {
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

static bool is_goal_room(void *explorer, int32_t room)
{
    return has_goal(explorer, room);
}

/* True if the goal can be fetched by exits that are open both ways. That is so in most huge worlds,
 * and takes one search instead of two. */
static bool is_plainly_winnable(struct solver *solver)
{
    struct explorer *explorer = &solver->explorer;
    struct search_terms terms = {
        .passable = door_is_plain, .wanted = is_goal_room, .context = explorer};
    return search_rooms(&explorer->ahead, explorer->stage->rooms, solver->entrance, &terms) !=
           NO_ROOM;
}

enum verdict solve(const struct stage *stage, const struct dealt *dealt, size_t count,
                   int64_t effort, struct route *route)
{
    assert(plan_of(stage)->goal);
    struct solver solver = {.entrance = plan_of(stage)->entrance};
    explorer_start(&solver.explorer, stage, dealt, count);
    enum verdict verdict = WINNABLE;
    if (route || solver.explorer.token_count > 1 || !is_plainly_winnable(&solver))
        verdict = try_choices(&solver, effort, route);
    explorer_free(&solver.explorer);
    free(solver.stops);
    free(solver.untried.indexes);
    free(solver.tried.indexes);
    return verdict;
}
