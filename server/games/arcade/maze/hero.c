#include "games/arcade/maze/ghost.h"
#include "games/arcade/results.h"

enum { DYING_TICKS = 18, RISING_TICKS = 36 };

static const struct attribute attributes[] = {
    HERO_ATTRIBUTES,
    [HERO_STATE] = NUMBER_ATTRIBUTE("state", HERO_WAITING, HERO_WAITING, HERO_OUT),
    [HERO_STATE_ENDS] = NUMBER_ATTRIBUTE("state_ends", 0, 0, INT64_MAX),
    [HERO_PARKED] = NUMBER_ATTRIBUTE("parked", 0, 0, 1),
    [HERO_HEADING] = NUMBER_ATTRIBUTE("heading", NO_DIRECTION, NO_DIRECTION, WEST),
    [HERO_WANTED] = NUMBER_ATTRIBUTE("wanted", NO_DIRECTION, NO_DIRECTION, WEST),
    [HERO_STEPPED] = NUMBER_ATTRIBUTE("stepped", 0, 0, 1),
    [HERO_LIVES] = NUMBER_ATTRIBUTE("lives", FIRST_LIVES, 0, MOST_LIVES),
    [HERO_SCORE] = NUMBER_ATTRIBUTE("score", 0, 0, INT64_MAX),
    [HERO_BANKED] = NUMBER_ATTRIBUTE("banked", 0, 0, INT64_MAX),
    [HERO_RUN] = NUMBER_ATTRIBUTE("run", 0, 0, LONGEST_POINTS_LIST - 1),
    {0},
};

const struct behaviour maze_hero = {
    .name = "maze_hero",
    .attributes = attributes,
    .fault = hero_fault,
};

void hero_bank(struct entity *hero)
{
    int64_t score = entity_get(hero, HERO_SCORE);
    if (score > entity_get(hero, HERO_BANKED))
        results_record(hero, score, entity_get(hero, HERO_MOVES));
    entity_set(hero, HERO_BANKED, score);
}

static void enter_state(struct entity *hero, enum hero_state state, int ticks)
{
    entity_set(hero, HERO_STATE, state);
    entity_set(hero, HERO_STATE_ENDS, maze_clock(hero->area) + ticks);
    entity_set(hero, HERO_HEADING, NO_DIRECTION);
    entity_set(hero, HERO_WANTED, NO_DIRECTION);
    entity_set(hero, HERO_STEPPED, false);
    entity_set(hero, HERO_RUN, 0);
}

void hero_send_to_start(struct entity *hero, enum hero_state state)
{
    entity_move(hero, hero->area, board_plan(hero->area)->start);
    enter_state(hero, state, RISING_TICKS);
}

void hero_rise(struct entity *hero)
{
    struct entity *board = hero->area;
    if (!entity_get(hero, HERO_LIVES)) {
        enter_state(hero, HERO_OUT, 0);
        hero_bank(hero);
        return;
    }
    int64_t wanted = entity_get(hero, HERO_WANTED);
    hero_send_to_start(hero, maze_is_by_turns(board) ? HERO_WAITING : HERO_RISING);
    entity_set(hero, HERO_WANTED, wanted);
    if (!maze_has(board, hero_is_prey))
        ghosts_reset(board);
}

static void add_score(struct entity *hero, int64_t points)
{
    const struct points *lives = &maze_scoring(hero->area->ground->stage)->lives;
    int64_t before = entity_get(hero, HERO_SCORE);
    entity_add(hero, HERO_SCORE, points);
    for (size_t i = 0; i < lives->count; i++) {
        if (lives->all[i] <= before || lives->all[i] > entity_get(hero, HERO_SCORE))
            continue;
        entity_add(hero, HERO_LIVES, 1);
        event_voice(
            hero->area, MAZE_LIFE_EARNED,
            (struct event){.actor = hero_player(hero), .amount = entity_get(hero, HERO_LIVES)});
    }
}

/* Counts one more ghost in the hero's run, and returns what it is worth. */
static int64_t extend_run(struct entity *hero)
{
    const struct points *ghosts = &maze_scoring(hero->area->ground->stage)->ghosts;
    int64_t place = entity_get(hero, HERO_RUN);
    if (place + 1 >= (int64_t)ghosts->count)
        return ghosts->all[ghosts->count - 1];
    entity_set(hero, HERO_RUN, place + 1);
    return ghosts->all[place];
}

/* A cherry eaten before the last wore off lets every run go on. */
static void frighten_ghosts(struct entity *board)
{
    if (maze_clock(board) >= entity_get(board, MAZE_FRIGHT_ENDS)) {
        struct party party = party_of(board);
        for (size_t i = 0; i < party.count; i++)
            entity_set(party.heroes[i], HERO_RUN, 0);
    }
    ghosts_frighten(board);
}

void hero_meet_ghost(struct entity *hero, struct entity *ghost)
{
    if (ghost->cell != hero->cell || !hero_is_prey(hero))
        return;
    struct event event = {.actor = hero_player(hero), .thing = ghost};
    if (ghost_mood(ghost) == GHOST_FRIGHTENED) {
        event.amount = extend_run(hero);
        event_voice(hero->area, MAZE_GHOST_EATEN, event);
        add_score(hero, event.amount);
        ghost_be_eaten(ghost);
    } else if (ghost_mood(ghost) == GHOST_HUNTING) {
        entity_add(hero, HERO_LIVES, -1);
        enter_state(hero, HERO_DYING, DYING_TICKS);
        event.amount = entity_get(hero, HERO_LIVES);
        event_voice(hero->area, MAZE_CAUGHT, event);
    }
}

static void meet_ghosts(struct entity *hero)
{
    EACH_MEMBER (other, hero->area)
        if (other->cell == hero->cell && entity_is_ghost(other))
            hero_meet_ghost(hero, other);
}

static void eat(struct entity *hero)
{
    struct entity *board = hero->area;
    enum tile tile = board_tile_left(board, hero->cell);
    if (!tile_is_prize(tile))
        return;
    bool cherry = tile == TILE_CHERRY;
    entity_mark(board, hero->cell);
    event_voice(board, cherry ? MAZE_CHERRY : MAZE_CHOMPED,
                (struct event){.actor = hero_player(hero)});
    add_score(hero, cherry ? CHERRY_POINTS : DOT_POINTS);
    if (cherry)
        frighten_ghosts(board);
}

void hero_step(struct entity *hero, enum direction direction)
{
    /* A ghost may have come to this tile while the hero was safe. */
    meet_ghosts(hero);
    if (direction == NO_DIRECTION || !hero_is_prey(hero))
        return;
    entity_move(hero, hero->area, grid_beside(area_grid(hero->area), hero->cell, direction));
    entity_set(hero, HERO_FACING, direction);
    entity_add(hero, HERO_MOVES, 1);
    eat(hero);
    meet_ghosts(hero);
}

static bool can_go(const struct entity *hero, int attribute)
{
    enum direction direction = (enum direction)entity_get(hero, attribute);
    return direction != NO_DIRECTION && grid_has_exit(area_grid(hero->area), hero->cell, direction);
}

static void run(struct entity *hero)
{
    if (can_go(hero, HERO_WANTED)) {
        entity_set(hero, HERO_HEADING, entity_get(hero, HERO_WANTED));
        entity_set(hero, HERO_WANTED, NO_DIRECTION);
    } else if (!can_go(hero, HERO_HEADING)) {
        entity_set(hero, HERO_HEADING, NO_DIRECTION);
    }
    hero_step(hero, (enum direction)entity_get(hero, HERO_HEADING));
}

void hero_advance(struct entity *hero)
{
    if (hero_state(hero) == HERO_ALIVE)
        run(hero);
    else if (maze_clock(hero->area) < entity_get(hero, HERO_STATE_ENDS))
        return;
    else if (hero_state(hero) == HERO_DYING)
        hero_rise(hero);
    else
        entity_set(hero, HERO_STATE, HERO_ALIVE);
}
