/* A board's tiles: the cells of a rectangle, numbered from 0 by rows, with four exit bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum direction { NO_DIRECTION = -1, NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT };
enum { NO_CELL = -1 };

struct grid {
    int32_t rows, columns;
    uint8_t *exits; /* per cell: bit `1 << direction` */
};

static inline int32_t grid_size(const struct grid *grid)
{
    return grid->rows * grid->columns;
}

static inline bool grid_has_exit(const struct grid *grid, int32_t cell, enum direction direction)
{
    return grid->exits[cell] >> direction & 1;
}

static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)(direction ^ 2);
}

/* The next cell that way, exit or not. Past the border it wraps around, as a tunnel does. */
static inline int32_t grid_beside(const struct grid *grid, int32_t cell, enum direction direction)
{
    int32_t columns = grid->columns;
    switch (direction) {
    case NORTH:
        return cell >= columns ? cell - columns : cell - columns + grid_size(grid);
    case SOUTH:
        return cell + columns < grid_size(grid) ? cell + columns : cell % columns;
    case EAST:
        return (cell + 1) % columns ? cell + 1 : cell + 1 - columns;
    default:
        return cell % columns ? cell - 1 : cell - 1 + columns;
    }
}

/* Where the exit leads, or NO_CELL. */
static inline int32_t grid_step(const struct grid *grid, int32_t cell, enum direction direction)
{
    return grid_has_exit(grid, cell, direction) ? grid_beside(grid, cell, direction) : NO_CELL;
}

/* "north"; its first letter is the short form. */
const char *direction_name(enum direction direction);
/* From "n" or "north", in any case; else NO_DIRECTION. */
enum direction direction_from_word(const char *word);
/* From one step of a route. */
enum direction direction_from_letter(char letter);
