/* The ghost maze. Only the board thinks: it keeps a clock of its own, which stands still in a pause
 * and, turn by turn, moves only when a hero does. */
#pragma once

#include "games/arcade/scene.h"

enum {
    LONGEST_MAZE_SIDE = 250,
    MOST_GHOSTS = 16,
    FIRST_LIVES = 3,
    DOT_POINTS = 10,
    CHERRY_POINTS = 20,
    GHOST_POINTS = 200, /* unless the maze's file says otherwise */
    MOST_LIVES = 99,
    LONGEST_POINTS_LIST = 16,
    TICK_MS = 1000 / TICKS_PER_SECOND,
    HERO_STEP_TICKS = 3,
    TIMED_GAME_TICKS = 120 * TICKS_PER_SECOND,
};

struct ghost_behaviour;

/* In rising order. */
struct points {
    int32_t all[LONGEST_POINTS_LIST];
    size_t count;
};

struct maze_scoring {
    struct points ghosts; /* for each ghost of a run, the last repeating. Never empty */
    struct points lives;  /* the scores that earn one */
};

struct maze_plan {
    struct tile_plan board;
    struct maze_scoring scoring;
    size_t ghost_count;
    struct ghost_home {
        const struct ghost_behaviour *ghost;
        int32_t cell;
    } homes[MOST_GHOSTS];
};

enum maze_mode { MAZE_CLASSIC, MAZE_TIMED, MAZE_TURNS };
enum maze_phase { MAZE_PLAYING, MAZE_OVER, MAZE_MENU, MAZE_ABOUT, MAZE_SCORES };
enum {
    MAZE_MODE = BOARD_ATTRIBUTE_COUNT,
    MAZE_PHASE,
    MAZE_CURSOR, /* the menu's chosen line, or a page's first */
    MAZE_PAUSED,
    MAZE_LEVEL,
    MAZE_CLOCK,
    MAZE_FRIGHT_ENDS,
};

enum hero_state {
    HERO_WAITING, /* for its first direction of the level */
    HERO_ALIVE,
    HERO_DYING,
    HERO_RISING, /* back at the start, and safe for a moment */
    HERO_OUT,
};
enum {
    HERO_STATE = HERO_ATTRIBUTE_COUNT,
    HERO_STATE_ENDS,
    HERO_PARKED, /* its player left: it is still and safe until they act again */
    HERO_HEADING,
    HERO_WANTED,  /* a turn to take at the first chance */
    HERO_STEPPED, /* turn by turn: it has moved since the ghosts did */
    HERO_LIVES,
    HERO_SCORE,
    HERO_BANKED, /* the score last recorded */
    HERO_RUN,    /* its place in the list of points for ghosts */
};

enum maze_event {
    MAZE_BEGUN,
    MAZE_CHOMPED,
    MAZE_CHERRY,
    MAZE_GHOST_EATEN,
    MAZE_LIFE_EARNED,
    MAZE_CAUGHT,
    MAZE_CLEARED,
    MAZE_SEEN_CLEARED,
    MAZE_HAUNTED,
    MAZE_ENDED,
    MAZE_PAUSE,
    MAZE_RESUME,
};

extern const struct rules maze_rules;
extern const struct behaviour maze_hero;

static inline const struct maze_scoring *maze_scoring(const struct stage *stage)
{
    return &((const struct maze_plan *)stage->plan)->scoring;
}

static inline enum maze_phase maze_phase(const struct entity *board)
{
    return (enum maze_phase)entity_get(board, MAZE_PHASE);
}

static inline bool maze_is_by_turns(const struct entity *board)
{
    return entity_get(board, MAZE_MODE) == MAZE_TURNS;
}

static inline int64_t maze_clock(const struct entity *board)
{
    return entity_get(board, MAZE_CLOCK);
}

static inline enum hero_state hero_state(const struct entity *hero)
{
    return (enum hero_state)entity_get(hero, HERO_STATE);
}

/* It keeps the clock going. */
static inline bool hero_is_in_play(const struct entity *hero)
{
    return !entity_get(hero, HERO_PARKED) && hero_state(hero) != HERO_WAITING &&
           hero_state(hero) != HERO_OUT;
}

/* Ghosts chase it, and can touch it. */
static inline bool hero_is_prey(const struct entity *hero)
{
    return !entity_get(hero, HERO_PARKED) && hero_state(hero) == HERO_ALIVE;
}

/* maze.c: what players do. Each tells them if it cannot be done. */
void maze_set_paused(struct entity *hero, bool paused);
/* Paused for everyone, or for this hero since its player left. */
bool maze_is_paused_for(const struct entity *hero);
/* Turn by turn: lets the ghosts move. False if no turn passed. */
bool maze_wait(struct entity *hero);

/* clock.c */
void maze_think(struct entity *board);
/* Turn by turn: the hero steps, or with NO_DIRECTION stands. False if that ended a life or more. */
bool maze_take_turn(struct entity *hero, enum direction direction);
/* After any change to who is in play: ends the level or the game, and starts or stops the clock. */
void maze_settle(struct entity *board);
bool maze_is_running(const struct entity *board);
bool maze_has(const struct entity *board, bool (*is_so)(const struct entity *hero));
/* It has a life left, and its player is at the board. */
bool hero_can_go_on(const struct entity *hero);
int maze_ghost_step_ms(const struct entity *board);

/* hero.c */
void hero_step(struct entity *hero, enum direction direction);
/* One beat of a hero who is in play. */
void hero_advance(struct entity *hero);
/* If they share a tile, one catches or eats the other. An eaten phantom is destroyed, but no other
 * member of the board is, so this is safe within a walk over them. */
void hero_meet_ghost(struct entity *hero, struct entity *ghost);
/* Ends HERO_DYING. */
void hero_rise(struct entity *hero);
void hero_send_to_start(struct entity *hero, enum hero_state state);
void hero_bank(struct entity *hero);

/* menu.c */
bool menu_press(struct entity *hero, int button);
void menu_compose(const struct entity *board, struct menu *menu);

/* about.c */
void maze_write_about(struct buffer *out, const struct stage *stage);

/* scene.c */
void maze_compose(const struct entity *board, const struct entity *player, struct scene *scene);
