/* A world is what its files say: stages and kinds. Once loaded it never changes. */
#pragma once

#include <stdatomic.h>

#include "sim/grid.h"
#include "sim/kind.h"

struct board_rules;
struct sim;
struct stage;

/* One game. Only `name` and `behaviours` are required. */
struct rules {
    const char *name;
    const struct behaviour *const *behaviours; /* ends with NULL */
    const struct behaviour *player;            /* humans, where this game is the one hosted */
    void (*start)(struct sim *sim);            /* where hosted: sets up a new game */
    void (*new_round)(struct sim *sim);        /* where hosted: at an admin's word */
    /* These reach the hosted game, and also the game of the area that the player has gone into. */
    void (*arrive)(struct entity *player, bool first); /* has logged in: show where they are */
    void (*depart)(struct entity *player);             /* is about to be absent */
    /* The player is about to be gone for good. It is called for every stage. */
    void (*remove)(struct entity *player);
    /* Moves a player to a cell of the hosted area, at an admin's word. */
    void (*teleport)(struct entity *player, int32_t cell);
    bool (*locked)(const struct entity *area, int32_t cell, enum direction direction);
    /* Slow analysis, run once off the event loop. It returns one block, for free(). */
    void *(*study)(const struct stage *stage);
    const struct board_rules *board; /* for a game that is drawn as tiles */
};

bool rules_have(const struct rules *rules, const struct behaviour *behaviour);

/* A grid under one game's rules. An area is a stage being played. */
struct stage {
    const char *name; /* what `play` takes, and what saves record */
    const char *title;
    const struct rules *rules;
    struct grid grid;
    const char **room_names;        /* per cell; NULL for tiles */
    const char **room_descriptions; /* per cell, each possibly NULL; or NULL itself */
    int32_t cabinet;                /* the room of the first stage that leads here, or NO_CELL */
    const void *plan;               /* the rest of what its game needs */
    _Atomic(void *) study;          /* NULL until `rules->study` has finished */
};

/* A file that the world was read from, less its byte-order mark and with LF line ends. */
struct source {
    const char *name;
    const char *bytes;
    size_t length;
};

struct world {
    const char *title;
    struct stage **stages; /* the first is the one hosted; the rest are its arcade */
    size_t stage_count;
    struct kind **kinds;
    size_t kind_count;
    struct source *sources; /* the first names the others */
    size_t source_count;
    /* Private. */
    atomic_int references;
    struct world_block *blocks;
    size_t stage_capacity, kind_capacity, source_capacity;
};

struct world *world_new(void);
struct world *world_retain(struct world *world);
void world_release(struct world *world);

/* For loaders. All that these return lives as long as the world; memory is zeroed. */
void *world_allocate(struct world *world, size_t count, size_t size);
char *world_copy_text(struct world *world, const char *text, size_t length);
const struct source *world_add_source(struct world *world, const char *name, const char *bytes,
                                      size_t length);
/* Also adds a kind for each of the rules' behaviours that the world lacks, and for a first stage
 * the kind "player". The stage's grid has no exits yet. */
struct stage *world_add_stage(struct world *world, const char *name, const struct rules *rules,
                              int32_t rows, int32_t columns);
/* Adds the default kinds of a list of behaviours that ends with NULL. */
void world_add_behaviours(struct world *world, const struct behaviour *const *behaviours);
/* A new kind that starts as a copy of `model`. */
struct kind *world_add_kind(struct world *world, const char *name, const struct kind *model);

/* These ignore case, and return NULL for an unknown name. */
struct kind *world_kind(const struct world *world, const char *name);
const struct stage *world_stage(const struct world *world, const char *name);
/* Runs each stage's `study`. Safe on any one thread. */
void world_study(struct world *world);
