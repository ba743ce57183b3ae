/* A tile game as the server last described it, and where its sprites are between tiles.
 * Times are milliseconds on any one clock. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "client/window/camera.h"

enum { BOARD_MOST_SIDE = 512, BOARD_MOST_SPRITES = 1024 };

struct tile {
    char look;
    uint64_t since; /* 0 if it came with the board */
};

struct sprite {
    json_t *data;
    int id;
    struct point from, to;
    uint64_t left_at, arrives_at;
    uint64_t state_since;
};

/* Zeroed, it is closed. */
struct board {
    json_t *data; /* the keys of Open, and the latest of each key of Frame; NULL when closed */
    int top, left, height, width; /* the part that `tiles` holds */
    struct tile *tiles;
    struct sprite *sprites;
    size_t sprite_count;
    uint64_t last_arrival;
};

void board_open(struct board *board, json_t *data);
void board_update(struct board *board, json_t *frame, uint64_t now);
void board_close(struct board *board);

/* NULL outside the part that was sent. */
struct tile *board_tile(const struct board *board, int row, int column);
/* Which neighbours are walls, as the sheet's index counts them. */
unsigned board_wall_mask(const struct board *board, int row, int column);
/* The sprite that the view follows, or NULL. */
const struct sprite *board_followed(const struct board *board);
/* The HUD's count of moves, or -1 if it has none. */
int64_t board_moves(const struct board *board);

struct point sprite_position(const struct sprite *sprite, uint64_t now);
