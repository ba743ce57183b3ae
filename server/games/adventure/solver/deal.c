/* Draws where everything starts a round. */
#include <stdlib.h>
#include <sys/param.h>

#include "common/memory.h"
#include "games/adventure/plan/explorer.h"

/* A deal is drawn on the event loop, so a big world gets fewer tries. */
enum { MOST_TRIES = 32, ROOMS_IN_ALL_TRIES = 100000 };

struct dealer {
    const struct plan *plan;
    struct random random;
    struct piece *pieces;
    const struct placement **placements; /* of each piece */
    size_t count;
    struct explorer explorer; /* `ahead` holds the rooms that are safe to visit so far */
};

/* The pieces of one kind of box. */
struct boxes {
    const struct kind *kind;
    int32_t *pieces;
    uint32_t count;
};

static int32_t draw_box(struct dealer *dealer, struct boxes *boxes, const struct kind *kind)
{
    if (boxes->kind != kind) {
        *boxes =
            (struct boxes){kind, memory_resize(boxes->pieces, dealer->count, sizeof(int32_t)), 0};
        for (size_t i = 0; i < dealer->count; i++)
            if (dealer->pieces[i].kind == kind)
                boxes->pieces[boxes->count++] = (int32_t)i;
    }
    return boxes->pieces[random_below(&dealer->random, boxes->count)];
}

/* Makes the pieces, leaving at NO_CELL those whose room is still to be drawn. */
static void lay_out(struct dealer *dealer)
{
    const struct plan *plan = dealer->plan;
    size_t total = 0;
    for (size_t i = 0; i < plan->placement_count; i++)
        total += (size_t)plan->placements[i].count;
    dealer->pieces = memory_new(total, sizeof *dealer->pieces);
    dealer->placements = memory_new(total, sizeof *dealer->placements);
    struct boxes boxes = {0};
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct placement *placement = &plan->placements[i];
        int32_t cell = placement->room_count == 1 ? placement->rooms[0] : NO_CELL;
        for (int32_t copy = 0; copy < placement->count; copy++) {
            int32_t box = placement->inside ? draw_box(dealer, &boxes, placement->inside) : -1;
            dealer->placements[dealer->count] = placement;
            dealer->pieces[dealer->count++] = (struct piece){placement->kind, cell, box};
        }
    }
    free(boxes.pieces);
}

/* Never the entrance unless it must be, and for the goal one of the farther half. */
static int32_t any_safe_room(struct dealer *dealer, const struct kind *kind)
{
    const struct search *safe = &dealer->explorer.ahead;
    int32_t nearest = kind == dealer->plan->goal ? safe->reached_count / 2 : 1;
    int32_t farthest = safe->reached_count - 1;
    return safe->reached[random_between(&dealer->random, MIN(nearest, farthest), farthest)];
}

static int32_t draw_room(struct dealer *dealer, const struct placement *placement)
{
    if (!placement->room_count)
        return any_safe_room(dealer, placement->kind);
    return placement->rooms[random_below(&dealer->random, (uint32_t)placement->room_count)];
}

/* NO_CELL if none of the placement's rooms is safe yet. */
static int32_t draw_safe_room(struct dealer *dealer, const struct placement *placement)
{
    if (!placement->room_count)
        return any_safe_room(dealer, placement->kind);
    int32_t drawn = NO_CELL;
    uint32_t seen = 0;
    for (size_t i = 0; i < placement->room_count; i++)
        if (explorer_is_ahead(&dealer->explorer, placement->rooms[i]) &&
            !random_below(&dealer->random, ++seen))
            drawn = placement->rooms[i];
    return drawn;
}

/* Gives a prize's outermost box, or the prize itself, a room. Returns false if it must wait. */
static bool place_prize(struct dealer *dealer, const struct prize *prize, bool blindly)
{
    struct explorer *explorer = &dealer->explorer;
    int32_t outermost = explorer_outermost(explorer, prize->piece);
    const struct placement *placement = dealer->placements[outermost];
    int32_t *cell = &dealer->pieces[outermost].cell;
    if (*cell == NO_CELL)
        *cell = blindly ? draw_room(dealer, placement) : draw_safe_room(dealer, placement);
    if (*cell == NO_CELL)
        return false;
    explorer_place(explorer, prize);
    if (explorer_wants(explorer, prize))
        explorer_spread(explorer, dealer->plan->entrance, ROOMS_BEHIND);
    return true;
}

/* The keys whose rooms are still to be drawn, shuffled. */
static size_t list_waiting_keys(struct dealer *dealer, const struct prize **waiting)
{
    const struct explorer *explorer = &dealer->explorer;
    uint32_t count = 0;
    for (size_t i = 0; i < explorer->prize_count; i++) {
        const struct prize *prize = &explorer->prizes[i];
        if (prize->token == GOAL_TOKEN || explorer_room(explorer, prize) != NO_CELL)
            continue;
        uint32_t other = random_below(&dealer->random, count + 1);
        waiting[count++] = waiting[other];
        waiting[other] = prize;
    }
    return count;
}

/* Puts each key where those placed before it can lead. */
static void place_keys(struct dealer *dealer, bool blindly)
{
    const struct prize **waiting = memory_new(dealer->explorer.prize_count, sizeof *waiting);
    for (size_t count = list_waiting_keys(dealer, waiting); count;) {
        size_t left = 0;
        for (size_t i = 0; i < count; i++)
            if (!place_prize(dealer, waiting[i], blindly))
                waiting[left++] = waiting[i];
        blindly |= left == count;
        count = left;
    }
    free(waiting);
}

static void draw_rooms(struct dealer *dealer, const struct stage *stage, bool blindly)
{
    explorer_start(&dealer->explorer, stage, dealer->pieces, dealer->count);
    explorer_spread(&dealer->explorer, dealer->plan->entrance, ROOMS_BEHIND);
    place_keys(dealer, blindly);
    for (size_t i = 0; i < dealer->count; i++)
        if (dealer->pieces[i].box < 0 && dealer->pieces[i].cell == NO_CELL)
            dealer->pieces[i].cell = draw_room(dealer, dealer->placements[i]);
    explorer_free(&dealer->explorer);
}

struct piece *plan_draw(const struct stage *stage, uint64_t seed, size_t *count)
{
    struct dealer dealer = {.plan = plan_of(stage), .random = {seed}};
    lay_out(&dealer);
    if (plan_varies(dealer.plan))
        draw_rooms(&dealer, stage, seed % 2);
    for (size_t i = 0; i < dealer.count; i++)
        if (dealer.pieces[i].box >= 0)
            dealer.pieces[i].cell = dealer.pieces[dealer.pieces[i].box].cell;
    free(dealer.placements);
    *count = dealer.count;
    return dealer.pieces;
}

struct piece *plan_deal(const struct stage *stage, struct random *random, size_t *count)
{
    const struct plan *plan = plan_of(stage);
    int tries = MIN(MOST_TRIES, 2 + ROOMS_IN_ALL_TRIES / grid_size(&stage->grid));
    for (int tried = 0; tried < tries && plan_varies(plan); tried++) {
        bool blindly = tried >= tries / 2;
        uint64_t seed = (uint64_t)random_below(random, UINT32_MAX) * 2 + blindly;
        struct piece *pieces = plan_draw(stage, seed, count);
        if (!plan->goal || plan_judge(stage, pieces, *count, BRIEF_EFFORT, NULL) == WINNABLE)
            return pieces;
        free(pieces);
    }
    return plan_draw(stage, plan->proven_seed, count);
}
