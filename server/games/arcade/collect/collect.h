/* Collect everything, then leave by the exit, in as few moves as you can. */
#pragma once

#include "games/arcade/scene.h"

/* The stage's grid has no way into the exit, which searches therefore take for a wall. */
struct collect_plan {
    struct tile_plan board;
    int32_t exit;
};

enum collect_phase { COLLECT_PLAYING, COLLECT_WON, COLLECT_REPLAYING };
enum {
    COLLECT_PHASE = BOARD_ATTRIBUTE_COUNT,
    COLLECT_MOVES, /* of the whole party */
    COLLECT_REPLAYED,
};

enum { REPLAY_STEP_TICKS = 3 };

extern const struct rules collect_rules;

static inline enum collect_phase collect_phase(const struct entity *board)
{
    return (enum collect_phase)entity_get(board, COLLECT_PHASE);
}

/* Moves the hero a tile and takes what is there. False if the way is blocked. */
bool collect_step(struct entity *hero, enum direction direction);
/* The map that comes after the board's in the same room, or NULL. */
const struct stage *collect_next_map(const struct entity *board);
/* After a win: starts that map, or tells the player why not. */
void collect_go_on(struct entity *hero);
/* After a win: tells the par route, and walks it on the board. */
void collect_replay(struct entity *hero);
void collect_replay_step(struct entity *board);
void collect_compose(const struct entity *board, const struct entity *player, struct scene *scene);
