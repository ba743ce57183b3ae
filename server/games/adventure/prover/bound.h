/* A bound on what any play from a state can do: that in which nothing is ever used up, no door
 * shuts again, and both sides of every one-way choice are taken. What is beyond it is impossible.
 */
#pragma once

#include "games/adventure/prover/step.h"

/* How something first came about. */
struct cause {
    enum { NOT_YET, FROM_START, BY_ROUTINE, BY_EDGE, BY_ITEM } type;
    int32_t index;
};

struct prospect {
    int64_t least, most; /* that a flag can be; that the player can have of a kind */
    struct cause raised, lowered;
    bool is_everywhere; /* a kind may be in any room */
    bool is_seen;       /* or at least in one that can be reached */
    int32_t first_sighting;
    int32_t first_waiting; /* of the triggers that cannot run until `least` or `most` changes */
    /* From bound_estimate(). */
    bool is_needed, is_in_the_way;
    int32_t belongs_in; /* a room, or NO_ROOM */
};

/* An object in a room. */
struct sighting {
    int32_t room, next;
    int32_t routine; /* that places it, or NONE */
    bool shines;
};

struct bound {
    struct model *model;
    const struct state *state;
    struct prospect *prospects; /* by variable */
    struct cause *regions;
    bool *passable;  /* by edge */
    int32_t *ran_in; /* by routine: a room, or NO_ROOM if it cannot run */
    bool *needed;    /* by routine: see bound_estimate() */
    int32_t light;   /* a kind of light that the player can carry, or NONE */
    int32_t winner;  /* a routine, or NONE */
    bool can_win;

    /* Private. */
    struct sighting *sightings;
    size_t sighting_count, sighting_capacity;
    int32_t *reached, reached_count;
    const struct trigger_phrase **ran_by;
    uint8_t *item_progress;
    bool *needed_regions;
    int32_t *next_waiting; /* by trigger: the next in its list */
    int32_t first_woken;   /* of the triggers whose wait is over */
    bool grew;
    /* Rules for several players are put off until nothing else grows, so that the causes which
     * guide the search are ones that a lone player can follow. */
    bool is_alone, has_put_off;
};

void bound_start(struct bound *bound, struct model *model, const struct state *first);
void bound_free(struct bound *bound);
/* Unless `is_whole`, it stops at the first win. The state must outlast the questions below. */
void bound_find(struct bound *bound, const struct state *state, bool is_whole);

static inline bool bound_reaches(const struct bound *bound, int32_t room)
{
    return bound->regions[bound->model->region_of[room]].type != NOT_YET;
}

bool bound_is_lit(const struct bound *bound, int32_t room);
bool bound_has(const struct bound *bound, const struct kind *kind);
bool bound_reaches_noun(const struct bound *bound, const struct trigger_phrase *trigger,
                        struct noun noun, int32_t room);
/* The first that cannot hold, or NULL. `room` may be NO_ROOM, for any. */
const struct condition *bound_obstacle(const struct bound *bound,
                                       const struct conditions *conditions, int32_t room);

/* estimate.c: for one that can win, marks what that win needed and returns how many things. */
int32_t bound_estimate(struct bound *bound);
/* After that: does the deed, which had these notes, do any of it? */
bool bound_favours(const struct bound *bound, const struct deed *deed,
                   const struct step_notes *notes);
