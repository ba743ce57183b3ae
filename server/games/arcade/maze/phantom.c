/* The phantom comes every 15 seconds, stays for 5, and drifts slowly at you through the walls. */
#include "games/arcade/maze/ghost.h"

enum {
    PERIOD_TICKS = 15 * TICKS_PER_SECOND,
    STAY_TICKS = 5 * TICKS_PER_SECOND,
    FIRST_DISTANCE = 8,
    PLACES_TRIED = 12,
};

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    struct offset offset = ghost_offset_to(ghost, hero->cell);
    if (abs(offset.south) > abs(offset.east))
        return offset.south > 0 ? SOUTH : NORTH;
    if (offset.east)
        return offset.east > 0 ? EAST : WEST;
    return NO_DIRECTION;
}

const struct ghost_behaviour phantom = {
    .behaviour = GHOST_BEHAVIOUR("phantom", "the phantom"),
    .look = {"phantom", 'F', HUE_WHITE},
    .lie_in_ticks = TICKS_PER_SECOND / 2,
    .hunt = hunt,
};

static int32_t clamp(int32_t value, int32_t count)
{
    if (value < 0)
        return 0;
    return value < count ? value : count - 1;
}

static int32_t place_near(const struct entity *hero)
{
    const struct grid *grid = area_grid(hero->area);
    struct random *random = &hero->sim->random;
    int32_t south = random_between(random, -FIRST_DISTANCE, FIRST_DISTANCE);
    int32_t east = (FIRST_DISTANCE - abs(south)) * (random_chance(random, 50) ? 1 : -1);
    return clamp(hero->cell / grid->columns + south, grid->rows) * grid->columns +
           clamp(hero->cell % grid->columns + east, grid->columns);
}

static int32_t distance_from_party(const struct party *party, int32_t cell)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < party->count; i++) {
        int32_t steps = maze_straight_steps(party->heroes[i], cell);
        if (steps < least)
            least = steps;
    }
    return least;
}

/* Near one of the party, and of a few such places the one that gives them all most warning. */
static void appear(struct entity *board, const struct party *party)
{
    const struct entity *hero =
        party->heroes[random_below(&board->sim->random, (uint32_t)party->count)];
    int32_t best = hero->cell;
    for (int i = 0; i < PLACES_TRIED; i++) {
        int32_t cell = place_near(hero);
        if (distance_from_party(party, cell) > distance_from_party(party, best))
            best = cell;
    }
    struct entity *ghost = ghost_spawn(board, &phantom, best);
    if (maze_clock(board) < entity_get(board, MAZE_FRIGHT_ENDS))
        entity_set(ghost, GHOST_MOOD, GHOST_FRIGHTENED);
    event_voice(board, MAZE_HAUNTED, (struct event){.thing = board});
}

void phantom_come_or_go(struct entity *board, const struct party *party)
{
    int64_t since = maze_clock(board) % PERIOD_TICKS;
    if (since && since < STAY_TICKS)
        return;
    EACH_MEMBER (member, board)
        if (member->kind->behaviour == &phantom.behaviour)
            entity_destroy(member);
    if (!since)
        appear(board, party);
}
