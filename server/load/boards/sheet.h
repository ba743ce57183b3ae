/* What the tile games' files share: a rectangle of characters, each of which is a tile. */
#pragma once

#include "games/arcade/arcade.h"
#include "load/faults.h"
#include "sim/search.h"

enum { MOST_TILES = 4096 * 4096 };

struct sheet {
    const struct source *source;
    struct faults *faults;
    const char *noun;    /* "map" */
    const char *letters; /* those allowed */
    const char *tiles;   /* the tile that each of them stands for */
    const char *legend;  /* the same, for a person */

    /* Found by sheet_read(). */
    int32_t rows, columns;
    size_t counts[128];
    bool sound; /* no fault so far */
};

/* Checks the characters and the shape. Returns true if each cell has one allowed letter. */
bool sheet_read(struct sheet *sheet);

/* The rest but the last need that to have been true. */
static inline char sheet_letter(const struct sheet *sheet, int32_t cell)
{
    return sheet->source->bytes[cell + cell / sheet->columns];
}

/* Adds a fault that names the cell's line and column. */
PRINTF_LIKE(3) void sheet_fault_at(struct sheet *sheet, int32_t cell, const char *format, ...);
/* The first cell that has the letter, or NO_CELL. */
int32_t sheet_find(const struct sheet *sheet, char letter);
/* Calls `check` for each cell on the border that is not a wall, with the one that faces it. */
void sheet_check_border(struct sheet *sheet,
                        void (*check)(struct sheet *sheet, int32_t cell, int32_t opposite));
/* Adds the stage and fills in `plan`, which it keeps. Every tile leads to its neighbours, across
 * the border too, unless they are walls or closed exits. */
struct stage *sheet_add_stage(const struct sheet *sheet, struct world *world, const char *name,
                              const struct rules *rules, struct tile_plan *plan);
/* Adds a fault for each prize that `search` cannot reach from the start. */
void sheet_check_paths(struct sheet *sheet, const struct stage *stage, struct search *search,
                       const char *prize);
/* Adds a fault unless the letter is there exactly once. */
void sheet_expect_one(struct sheet *sheet, char letter, const char *meaning);
