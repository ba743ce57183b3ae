/* What the tile games share. A board is an area whose marks are the prizes taken from it. Each
 * player on it has a hero there, while their own entity stays where it was, with the board as its
 * focus. */
#pragma once

#include "sim/board.h"

/* The start of each tile stage's `plan`. */
struct tile_plan {
    const char *tiles; /* an `enum tile` for each cell, before any is taken */
    int32_t start;
    int32_t prize_count;
    uint32_t fingerprint; /* of the file, so that a changed board gets new score tables */
};

/* Each game's own attributes follow these. */
enum { BOARD_EDITION, BOARD_SHARED, BOARD_REQUESTS, BOARD_ATTRIBUTE_COUNT };
#define BOARD_ATTRIBUTES                                                                           \
    [BOARD_EDITION] = NUMBER_ATTRIBUTE("edition", 0, 0, INT64_MAX / 2),                            \
    [BOARD_SHARED] = NUMBER_ATTRIBUTE("shared", 0, 0, 1),                                          \
    [BOARD_REQUESTS] = NUMBER_ATTRIBUTE("requests", 0, 0, INT32_MAX)

enum { HERO_PLAYER, HERO_FACING, HERO_MOVES, HERO_ATTRIBUTE_COUNT };
#define HERO_ATTRIBUTES                                                                            \
    [HERO_PLAYER] = {.name = "player", .type = ATTRIBUTE_ENTITY},                                  \
    [HERO_FACING] = NUMBER_ATTRIBUTE("facing", EAST, NORTH, WEST),                                 \
    [HERO_MOVES] = NUMBER_ATTRIBUTE("moves", 0, 0, INT64_MAX)

/* A way of playing a game, with score tables of its own. Mode 0 is the usual one. */
struct mode {
    const char *name;
    const char *alias; /* or NULL */
};

/* Takes the place of a mode, to open a board at its menu if the game has one. */
enum { AT_MENU = -1 };

enum button {
    BUTTON_ENTER = DIRECTION_COUNT,
    BUTTON_PAUSE,
    BUTTON_RESTART,
    BUTTON_ESCAPE,
    BUTTON_NEXT,
    BUTTON_HIDDEN, /* no key: the client says that its player cannot see the board */
};

/* Hooks from `press` on are optional. */
struct arcade_game {
    struct board_rules view; /* what `rules->board` points to */
    const struct behaviour *board, *hero;
    const struct mode *modes; /* ends with a NULL name */
    bool ranks_by_moves;      /* every result has the same score */
    int (*mode)(const struct entity *board);
    /* Begins a game on a board whose marks are clear and whose heroes are as new. */
    void (*begin)(struct entity *board, int mode);
    bool (*is_over)(const struct entity *board);
    /* One typed step or key press. Returns false if a repeat of it should stop here. */
    bool (*steer)(struct entity *hero, enum direction direction);
    /* Tells a player what the game is, and how to go on. */
    void (*introduce)(struct entity *player);
    /* What the hero's player can do besides steering. */
    void (*actions)(const struct entity *hero, struct choices *actions);
    /* A direction or an `enum button`. Returns false to leave it its usual meaning. */
    bool (*press)(struct entity *hero, int button);
    void (*look_away)(struct entity *hero); /* its player's window or tab is hidden */
    void (*step_away)(struct entity *hero); /* its player is leaving, for now or for good */
    void (*bank)(struct entity *hero);      /* records its result so far */
    void (*settle)(struct entity *board);   /* after a hero has gone */
};

static inline const struct tile_plan *board_plan(const struct entity *board)
{
    return board->ground->stage->plan;
}

static inline const struct arcade_game *stage_game(const struct stage *stage)
{
    return (const struct arcade_game *)stage->rules->board;
}

static inline const struct arcade_game *board_game(const struct entity *board)
{
    return stage_game(board->ground->stage);
}

/* The plan's tile, or floor once its prize is taken. */
static inline enum tile board_tile_left(const struct entity *board, int32_t cell)
{
    enum tile tile = (enum tile)board_plan(board)->tiles[cell];
    return tile_is_prize(tile) && marks_have(&board->marks, cell) ? TILE_FLOOR : tile;
}

static inline int32_t board_prizes_left(const struct entity *board)
{
    return board_plan(board)->prize_count - (int32_t)board->marks.count;
}

static inline void board_restock(struct entity *board)
{
    entity_clear_marks(board);
    entity_add(board, BOARD_EDITION, 1);
}
