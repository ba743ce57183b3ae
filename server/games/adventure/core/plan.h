/* What an adventure says beyond its rooms and kinds: the `plan` of its stage. */
#pragma once

#include "sim/world.h"

struct module;
struct rulebook;
struct scriptbook;

enum { MOST_KINDS = 100400, MOST_KEY_KINDS = 2000 };
enum { MOST_OBJECTS = 2000000, MOST_MODULES = 28 };

/* Some characters or things whose places are drawn, for each round or once for a lasting world. */
struct placement {
    const struct kind *kind;
    int32_t count;
    const int32_t *rooms;      /* each of the `count` is put in one of these */
    size_t room_count;         /* 0: any room that a player can reach and come back from */
    const struct kind *inside; /* if set, it starts in a box of this kind, and `rooms` is unused */
    int32_t zone;              /* the one whose file has it */
};

struct plan {
    const char *story, *ending; /* either may be NULL */
    int32_t entrance;
    const struct kind *goal;            /* or NULL */
    const struct placement *placements; /* besides the rooms' own contents */
    size_t placement_count;             /* those with `inside` come last, grouped by it */
    const struct rulebook *rulebook;    /* or NULL */
    const struct scriptbook *scripts;   /* or NULL */
    uint64_t proven_seed;               /* deal_draw() with this is known to be winnable */
    bool may_hide_dead_ends; /* --check's search for them was cut short; this is not stored */
    /* True for a world with puzzles, whose proof holds for that one deal alone. */
    bool (*keeps_proven_deal)(const struct stage *stage);

    /* These follow from the choice of modules. */
    const struct module *modules[MOST_MODULES + 1]; /* those that are on; ends with NULL */
    /* Those of them with each hook that every step asks for. */
    struct {
        const struct module *instead[MOST_MODULES + 1], *allows[MOST_MODULES + 1];
        const struct module *after[MOST_MODULES + 1], *enter[MOST_MODULES + 1];
    } with;
    bool wins_are_shared;
    /* It has fights, and so zones that reset and characters with things of their own. */
    bool resets;
    bool has_containers;      /* if not, a client's choices need no search for one */
    const char *beyond_proof; /* the name of a module that makes it so; or NULL */
    /* While the rules are being read: the modules that are known to be on by then. */
    const struct module *foreseen[MOST_MODULES + 1];
};

static inline const struct plan *plan_of(const struct stage *stage)
{
    return stage->plan;
}

/* How many of the kind a game starts with. Slow. */
int64_t plan_count(const struct stage *stage, const struct kind *kind);
/* True if some placement leaves a choice. */
bool plan_varies(const struct stage *stage);
