/* An adventure being put together, with the lines that its parts came from. */
#pragma once

#include "games/adventure/plan/plan.h"
#include "load/room_file.h"
#include "load/room_line.h"

struct draft {
    struct reading *reading;
    struct room_file rooms;
    struct source manifest; /* zeroed if there is none */
    struct stage *stage;
    struct plan *plan;
    const struct kind *columns[COUNT_LINES][MOST_NUMBERS_IN_LINE]; /* NULL past the last */
    struct placement *placements;
    int64_t piece_count;
    size_t *lock_lines;
    size_t goal_line; /* 0 if no manifest chooses the goal */
};

/* The steps, in order. Each adds faults, and those that return false cannot be gone on from. */
bool draft_start(struct draft *draft, const struct source *room_source);
/* Places what the room file counts, leaving room for `extra` placements. */
void draft_place_counts(struct draft *draft, size_t extra);
/* Settles the goal, proves that it can be won, and warns of what else looks wrong. */
void draft_finish(struct draft *draft);
void draft_free(struct draft *draft);

/* Parts of draft_finish(). */
bool draft_prove(struct draft *draft);
void draft_warn(const struct draft *draft);

/* The arguments for the format ROOM. */
#define ROOM "room %d (%s)"
#define ROOM_OF(draft, cell) (cell) + 1, (draft)->rooms.names[cell]
