/* An adventure being put together, with the lines that its parts came from. */
#pragma once

#include "games/adventure/adventure.h"
#include "load/room_file.h"
#include "load/room_line.h"

enum { MOST_RETIRED_KINDS = 100 };

struct draft {
    struct reading *reading;
    const struct source *first_file;
    struct stage *stage;
    struct plan *plan;
    int64_t object_count;
    size_t *latest_contents; /* by kind: 1 more than the index of its latest content, or 0 */
    unsigned modules;        /* those chosen, as a bit for each */

    /* For a room file; else zeroed. */
    struct room_file room_file;
    const struct kind *columns[COUNT_LINES][MOST_NUMBERS_IN_LINE]; /* NULL past the last */

    /* Each is in step with the array of that name in `stage->rooms`. The first two are NULL for a
     * room file. */
    struct origin *room_origins, *exit_origins, *door_origins;
    size_t door_origin_capacity;
    struct origin goal_origin; /* zeroed if no manifest chooses the goal */
};

/* The first step, which adds the stage. */
void draft_start(struct draft *draft, struct reading *reading, const struct source *first_file);
/* Gives the stage its rooms and exits, and chooses what a room file has by default. Returns false
 * after a fault. */
bool draft_read_room_file(struct draft *draft, const struct source *source);
/* Adds what the room file counts to its rooms, once `columns` is settled. */
void draft_place_counts(struct draft *draft);
/* The last step, after rooms_finish(). Unless there has been a fault, it settles the goal, proves
 * that it can be won, warns of what else looks wrong, and turns on the modules. */
void draft_finish(struct draft *draft);
void draft_free(struct draft *draft);

/* Adds the zone that the first file's rooms are in. */
void draft_add_first_zone(struct draft *draft);
/* Add each room's contents together, so that repeats of a kind are joined; and only once every
 * kind has been made. */
void draft_add_content(struct draft *draft, int32_t room, const struct kind *kind, int32_t count);
/* As rooms_add_door(). */
int32_t draft_add_door(struct draft *draft, struct door door, struct origin origin);

struct origin draft_room_origin(const struct draft *draft, int32_t room);
/* Where a room's exits are listed, and where one of them is. */
struct origin draft_exits_origin(const struct draft *draft, int32_t room);
struct origin draft_exit_origin(const struct draft *draft, const struct exit *exit);

/* Where the goal is chosen, or else the start of the first file. */
struct origin draft_goal_origin(const struct draft *draft);

/* Parts of draft_finish(). */
bool draft_prove(struct draft *draft);
void draft_warn(const struct draft *draft);
/* In place of those two, where the prover is needed. */
void draft_prove_puzzles(struct draft *draft);
/* Where it is not: rules that can never run. */
void draft_warn_of_rules(const struct draft *draft);
/* In place of all those, where the plan is `beyond_proof`. */
void draft_warn_of_open_world(const struct draft *draft);
void draft_keep_retired_kinds(const struct draft *draft);

#define DRAFT_LABEL(draft, room) ROOM_LABEL((draft)->stage->rooms, room)
