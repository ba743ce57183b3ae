#include "games/adventure/solver/deal.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/solver/explorer.h"
#include "games/adventure/solver/solve.h"

/* A deal is drawn on the event loop, so a big world gets fewer tries. */
enum { MOST_TRIES = 32, ROOMS_IN_ALL_TRIES = 100000 };

struct dealer {
    const struct plan *plan;
    struct random random;
    struct dealt *objects;
    size_t count;
    struct explorer explorer; /* `ahead` holds the rooms that are safe to visit so far */
};

/* The objects of one kind of box. */
struct boxes {
    const struct kind *kind;
    int32_t *objects;
    uint32_t count;
};

static int32_t draw_box(struct dealer *dealer, struct boxes *boxes, const struct kind *kind)
{
    if (boxes->kind != kind) {
        *boxes =
            (struct boxes){kind, memory_resize(boxes->objects, dealer->count, sizeof(int32_t)), 0};
        for (size_t i = 0; i < dealer->count; i++)
            if (dealer->objects[i].kind == kind)
                boxes->objects[boxes->count++] = (int32_t)i;
    }
    assert(boxes->count);
    return boxes->objects[random_below(&dealer->random, boxes->count)];
}

/* Makes the objects, leaving at NO_ROOM those whose room is still to be drawn. */
static void make_objects(struct dealer *dealer, const struct rooms *rooms)
{
    const struct plan *plan = dealer->plan;
    size_t total = 0;
    for (size_t i = 0; i < rooms->content_count; i++)
        total += (size_t)rooms->contents[i].count;
    for (size_t i = 0; i < plan->placement_count; i++)
        total += (size_t)plan->placements[i].count;
    dealer->objects = memory_new(total, sizeof *dealer->objects);
    for (size_t i = 0; i < rooms->content_count; i++) {
        const struct content *content = &rooms->contents[i];
        for (int32_t copy = 0; copy < content->count; copy++)
            dealer->objects[dealer->count++] =
                (struct dealt){content->kind, content->room, -1, NULL};
    }
    struct boxes boxes = {0};
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct placement *placement = &plan->placements[i];
        int32_t room = placement->room_count == 1 ? placement->rooms[0] : NO_ROOM;
        for (int32_t copy = 0; copy < placement->count; copy++) {
            int32_t box = placement->inside ? draw_box(dealer, &boxes, placement->inside) : -1;
            dealer->objects[dealer->count++] =
                (struct dealt){placement->kind, room, box, placement};
        }
    }
    free(boxes.objects);
}

/* Never the entrance unless it must be, and for the goal one of the farther half. */
static int32_t any_safe_room(struct dealer *dealer, const struct kind *kind)
{
    const struct search *safe = &dealer->explorer.ahead;
    int32_t nearest = kind == dealer->plan->goal ? safe->reached_count / 2 : 1;
    int32_t farthest = safe->reached_count - 1;
    int64_t drawn = random_between(&dealer->random, MIN(nearest, farthest), farthest);
    while (drawn && zone_of_room(dealer->explorer.stage->rooms, safe->reached[drawn])->is_confined)
        drawn--;
    return safe->reached[drawn];
}

static int32_t draw_room(struct dealer *dealer, const struct placement *placement)
{
    if (!placement->room_count)
        return any_safe_room(dealer, placement->kind);
    return placement->rooms[random_below(&dealer->random, (uint32_t)placement->room_count)];
}

/* NO_ROOM if none of the placement's rooms is safe yet. */
static int32_t draw_safe_room(struct dealer *dealer, const struct placement *placement)
{
    if (!placement->room_count)
        return any_safe_room(dealer, placement->kind);
    int32_t drawn = NO_ROOM;
    uint32_t seen = 0;
    for (size_t i = 0; i < placement->room_count; i++)
        if (explorer_is_ahead(&dealer->explorer, placement->rooms[i]) &&
            !random_below(&dealer->random, ++seen))
            drawn = placement->rooms[i];
    return drawn;
}

/* Gives a pickup's outermost box, or the pickup itself, a room. Returns false if it must wait. */
static bool place_pickup(struct dealer *dealer, const struct pickup *pickup, bool blindly)
{
    struct explorer *explorer = &dealer->explorer;
    int32_t outermost = explorer_outermost(explorer, pickup->object);
    const struct placement *placement = dealer->objects[outermost].placement;
    int32_t *room = &dealer->objects[outermost].room;
    if (*room == NO_ROOM)
        *room = blindly ? draw_room(dealer, placement) : draw_safe_room(dealer, placement);
    if (*room == NO_ROOM)
        return false;
    explorer_place(explorer, pickup);
    if (explorer_wants(explorer, pickup))
        explorer_spread(explorer, dealer->plan->entrance, ROOMS_BEHIND);
    return true;
}

/* The keys whose rooms are still to be drawn, shuffled. */
static size_t list_waiting_keys(struct dealer *dealer, const struct pickup **waiting)
{
    const struct explorer *explorer = &dealer->explorer;
    uint32_t count = 0;
    for (size_t i = 0; i < explorer->pickup_count; i++) {
        const struct pickup *pickup = &explorer->pickups[i];
        if (pickup->token == GOAL_TOKEN || explorer_room(explorer, pickup) != NO_ROOM)
            continue;
        uint32_t other = random_below(&dealer->random, count + 1);
        waiting[count++] = waiting[other];
        waiting[other] = pickup;
    }
    return count;
}

/* Puts each key where those placed before it can lead. */
static void place_keys(struct dealer *dealer, bool blindly)
{
    const struct pickup **waiting = memory_new(dealer->explorer.pickup_count, sizeof *waiting);
    for (size_t count = list_waiting_keys(dealer, waiting); count;) {
        size_t left = 0;
        for (size_t i = 0; i < count; i++)
            if (!place_pickup(dealer, waiting[i], blindly))
                waiting[left++] = waiting[i];
        blindly |= left == count;
        count = left;
    }
    free(waiting);
}

static void draw_rooms(struct dealer *dealer, const struct stage *stage, bool blindly)
{
    explorer_start(&dealer->explorer, stage, dealer->objects, dealer->count);
    explorer_spread(&dealer->explorer, dealer->plan->entrance, ROOMS_BEHIND);
    place_keys(dealer, blindly);
    for (size_t i = 0; i < dealer->count; i++)
        if (dealer->objects[i].box < 0 && dealer->objects[i].room == NO_ROOM)
            dealer->objects[i].room = draw_room(dealer, dealer->objects[i].placement);
    explorer_free(&dealer->explorer);
}

struct dealt *deal_draw(const struct stage *stage, uint64_t seed, size_t *count)
{
    struct dealer dealer = {.plan = plan_of(stage), .random = {seed}};
    make_objects(&dealer, stage->rooms);
    if (plan_varies(stage))
        draw_rooms(&dealer, stage, seed % 2);
    for (size_t i = 0; i < dealer.count; i++)
        if (dealer.objects[i].box >= 0)
            dealer.objects[i].room = dealer.objects[dealer.objects[i].box].room;
    *count = dealer.count;
    return dealer.objects;
}

struct dealt *deal_winnable(const struct stage *stage, struct random *random, size_t *count)
{
    const struct plan *plan = plan_of(stage);
    int tries = MIN(MOST_TRIES, 2 + ROOMS_IN_ALL_TRIES / stage->rooms->count);
    if (!plan_varies(stage) || plan->keeps_proven_deal(stage))
        tries = 0;
    for (int tried = 0; tried < tries; tried++) {
        bool blindly = tried >= tries / 2;
        uint64_t seed = (uint64_t)random_below(random, UINT32_MAX) * 2 + blindly;
        struct dealt *objects = deal_draw(stage, seed, count);
        if (!plan->goal || solve(stage, objects, *count, BRIEF_EFFORT, NULL) == WINNABLE)
            return objects;
        free(objects);
    }
    return deal_draw(stage, plan->proven_seed, count);
}
