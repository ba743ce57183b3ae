#include "games/arcade/maze/ghost.h"

#include "common/memory.h"

enum {
    FIRST_FRIGHT_TICKS = 7 * TICKS_PER_SECOND,
    SHORTEST_FRIGHT_TICKS = 3 * TICKS_PER_SECOND,
    TICKS_SHORTER_EACH_LEVEL = TICKS_PER_SECOND / 2,
    RECOVERY_TICKS = 2 * TICKS_PER_SECOND,
};

const struct attribute ghost_attributes[] = {
    [GHOST_HOME] = NUMBER_ATTRIBUTE("home", 0, 0, INT32_MAX),
    [GHOST_HEADING] = NUMBER_ATTRIBUTE("heading", NO_DIRECTION, NO_DIRECTION, WEST),
    [GHOST_MOOD] = NUMBER_ATTRIBUTE("mood", GHOST_HUNTING, GHOST_HUNTING, GHOST_EATEN),
    [GHOST_WAKES] = NUMBER_ATTRIBUTE("wakes", 0, 0, INT64_MAX),
    {0},
};

const struct ghost_behaviour *ghost_with_letter(char letter)
{
    static const struct ghost_behaviour *const placeable[] = {&blinky, &inky, &pinky, &clyde};
    for (size_t i = 0; i < COUNT_OF(placeable); i++)
        if (placeable[i]->look.letter == letter)
            return placeable[i];
    return NULL;
}

const char *ghost_fault(const struct entity *ghost)
{
    if (!ghost->area || ghost->area->ground->stage->rules != &maze_rules)
        return "is not in a maze";
    const char *tiles = board_plan(ghost->area)->tiles;
    int64_t home = entity_get(ghost, GHOST_HOME);
    if (home >= grid_size(area_grid(ghost->area)))
        return "has a home outside its maze";
    bool walled = tiles[ghost->cell] == TILE_WALL || tiles[home] == TILE_WALL;
    return walled && ghost_behaviour(ghost) != &phantom ? "is in a wall, or lives in one" : NULL;
}

/* As bits, like a grid's exits. */
static unsigned ways_open(const struct entity *ghost)
{
    enum direction heading = (enum direction)entity_get(ghost, GHOST_HEADING);
    unsigned exits = area_grid(ghost->area)->exits[ghost->cell];
    unsigned onward =
        heading == NO_DIRECTION ? exits : exits & ~(1U << direction_opposite(heading));
    return onward ? onward : exits;
}

static bool is_ghosts_cell(void *ghost, int32_t cell)
{
    return ((const struct entity *)ghost)->cell == cell;
}

int32_t ghost_steps_to(const struct entity *ghost, int32_t cell)
{
    struct search *search = &ghost->sim->search;
    search_grid(search, area_grid(ghost->area), cell,
                &(struct search_terms){.wanted = is_ghosts_cell, .context = (void *)ghost});
    return search_distance(search, ghost->cell);
}

static enum direction best_way(const struct entity *ghost, int32_t cell, enum axis favoured,
                               int sign)
{
    static const enum direction orders[][DIRECTION_COUNT] = {
        [VERTICAL] = {NORTH, SOUTH, WEST, EAST},
        [HORIZONTAL] = {WEST, EAST, NORTH, SOUTH},
    };
    const struct grid *grid = area_grid(ghost->area);
    const struct search *search = &ghost->sim->search;
    /* The search stops at the ghost, so a neighbour that it has not reached is one step further. */
    int32_t further = ghost_steps_to(ghost, cell) + 1;
    enum direction best = NO_DIRECTION;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < DIRECTION_COUNT; i++) {
        enum direction way = orders[favoured][i];
        int32_t distance = search_distance(search, grid_beside(grid, ghost->cell, way));
        int32_t cost = sign * (distance < 0 ? further : distance);
        if (ways_open(ghost) >> way & 1 && cost < least) {
            best = way;
            least = cost;
        }
    }
    return best;
}

enum direction ghost_toward(const struct entity *ghost, int32_t cell, enum axis favoured)
{
    return best_way(ghost, cell, favoured, 1);
}

enum direction ghost_away_from(const struct entity *ghost, int32_t cell)
{
    return best_way(ghost, cell, (enum axis)random_below(&ghost->sim->random, 2), -1);
}

int32_t ghost_look_along(const struct entity *ghost, int32_t cell, enum direction direction,
                         int steps)
{
    const struct grid *grid = area_grid(ghost->area);
    for (; steps > 0 && grid_has_exit(grid, cell, direction); steps--)
        cell = grid_beside(grid, cell, direction);
    return cell;
}

struct offset ghost_offset_to(const struct entity *ghost, int32_t cell)
{
    int32_t columns = area_grid(ghost->area)->columns;
    return (struct offset){cell / columns - ghost->cell / columns,
                           cell % columns - ghost->cell % columns};
}

int32_t maze_straight_steps(const struct entity *from, int32_t cell)
{
    struct offset offset = ghost_offset_to(from, cell);
    return abs(offset.south) + abs(offset.east);
}

static const struct entity *nearest_prey(const struct entity *ghost, const struct party *party)
{
    const struct entity *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < party->count; i++) {
        int32_t distance = maze_straight_steps(ghost, party->heroes[i]->cell);
        if (hero_is_prey(party->heroes[i]) && distance < least) {
            nearest = party->heroes[i];
            least = distance;
        }
    }
    return nearest;
}

static enum direction choose_way(const struct entity *ghost, const struct entity *prey)
{
    if (ghost_behaviour(ghost) == &phantom)
        return phantom.hunt(ghost, prey);
    unsigned ways = ways_open(ghost);
    if (!(ways & (ways - 1)))
        return ways ? (enum direction)__builtin_ctz(ways) : NO_DIRECTION;
    switch (ghost_mood(ghost)) {
    case GHOST_EATEN:
        return ghost_toward(ghost, (int32_t)entity_get(ghost, GHOST_HOME), VERTICAL);
    case GHOST_FRIGHTENED:
        return ghost_away_from(ghost, prey->cell);
    default:
        return ghost_behaviour(ghost)->hunt(ghost, prey);
    }
}

/* A change of mood lets any ghost turn back. */
static void set_mood(struct entity *ghost, enum ghost_mood mood)
{
    entity_set(ghost, GHOST_MOOD, mood);
    entity_set(ghost, GHOST_HEADING, NO_DIRECTION);
}

static void sleep_for(struct entity *ghost, int ticks)
{
    entity_set(ghost, GHOST_WAKES, maze_clock(ghost->area) + ticks);
}

void ghost_step(struct entity *ghost, const struct party *party)
{
    const struct entity *prey = nearest_prey(ghost, party);
    int32_t home = (int32_t)entity_get(ghost, GHOST_HOME);
    if (!prey || maze_clock(ghost->area) < entity_get(ghost, GHOST_WAKES))
        return;
    if (ghost_mood(ghost) == GHOST_EATEN && ghost->cell == home) {
        set_mood(ghost, GHOST_HUNTING);
        return;
    }
    const struct ghost_behaviour *manner = ghost_behaviour(ghost);
    if (manner->shies_from && ghost_mood(ghost) == GHOST_HUNTING && manner->shies_from(ghost, prey))
        entity_set(ghost, GHOST_HEADING, NO_DIRECTION);
    enum direction way = choose_way(ghost, prey);
    if (way == NO_DIRECTION)
        return;
    entity_move(ghost, ghost->area, grid_beside(area_grid(ghost->area), ghost->cell, way));
    entity_set(ghost, GHOST_HEADING, way);
    if (ghost_mood(ghost) == GHOST_EATEN && ghost->cell == home)
        sleep_for(ghost, RECOVERY_TICKS);
    for (size_t i = 0; i < party->count; i++)
        hero_meet_ghost(party->heroes[i], ghost);
}

int ghost_step_ms(const struct entity *ghost)
{
    if (ghost_mood(ghost) == GHOST_EATEN)
        return HERO_STEP_TICKS * TICK_MS;
    bool slow = ghost_mood(ghost) == GHOST_FRIGHTENED || ghost_behaviour(ghost) == &phantom;
    return maze_ghost_step_ms(ghost->area) * (slow ? 2 : 1);
}

void ghost_be_eaten(struct entity *ghost)
{
    if (ghost_behaviour(ghost) == &phantom) {
        entity_destroy(ghost);
        return;
    }
    set_mood(ghost, GHOST_EATEN);
    sleep_for(ghost, ghost->cell == entity_get(ghost, GHOST_HOME) ? RECOVERY_TICKS : 0);
}

struct entity *ghost_spawn(struct entity *board, const struct ghost_behaviour *ghost, int32_t cell)
{
    const struct kind *kind = world_kind_of(board->sim->world, &ghost->behaviour);
    struct entity *spawned = entity_spawn(board->sim, kind, board, cell);
    entity_set(spawned, GHOST_HOME, cell);
    sleep_for(spawned, ghost->lie_in_ticks);
    return spawned;
}

void ghosts_reset(struct entity *board)
{
    const struct maze_plan *plan = board->ground->stage->plan;
    entity_set(board, MAZE_FRIGHT_ENDS, 0);
    EACH_MEMBER (member, board)
        if (entity_is_ghost(member))
            entity_destroy(member);
    for (size_t i = 0; i < plan->ghost_count; i++)
        ghost_spawn(board, plan->homes[i].ghost, plan->homes[i].cell);
}

static void change_moods(struct entity *board, enum ghost_mood from, enum ghost_mood to)
{
    EACH_MEMBER (member, board)
        if (entity_is_ghost(member) && ghost_mood(member) == from)
            set_mood(member, to);
}

void ghosts_frighten(struct entity *board)
{
    int64_t ticks =
        FIRST_FRIGHT_TICKS - (entity_get(board, MAZE_LEVEL) - 1) * TICKS_SHORTER_EACH_LEVEL;
    entity_set(board, MAZE_FRIGHT_ENDS,
               maze_clock(board) + (ticks < SHORTEST_FRIGHT_TICKS ? SHORTEST_FRIGHT_TICKS : ticks));
    change_moods(board, GHOST_HUNTING, GHOST_FRIGHTENED);
}

void ghosts_calm_when_due(struct entity *board)
{
    if (maze_clock(board) >= entity_get(board, MAZE_FRIGHT_ENDS))
        change_moods(board, GHOST_FRIGHTENED, GHOST_HUNTING);
}
