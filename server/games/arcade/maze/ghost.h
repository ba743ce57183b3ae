/* What all ghosts share. Each kind of ghost only says which way it goes when it has a choice. */
#pragma once

#include "games/arcade/maze/maze.h"

enum ghost_mood { GHOST_HUNTING, GHOST_FRIGHTENED, GHOST_EATEN };
enum { GHOST_HOME, GHOST_HEADING, GHOST_MOOD, GHOST_WAKES };

struct ghost_behaviour {
    struct behaviour behaviour;
    const char *about;       /* a sentence for the rules of a maze that places it */
    struct sprite_look look; /* its letter places it in a maze's file */
    int lie_in_ticks;        /* how long it stays at home when a life begins */
    enum direction (*hunt)(const struct entity *ghost, const struct entity *hero);
    /* Optional: may it turn back just now, even in a corridor? */
    bool (*shies_from)(const struct entity *ghost, const struct entity *hero);
};

extern const struct attribute ghost_attributes[];
const char *ghost_fault(const struct entity *ghost);

#define GHOST_BEHAVIOUR(kind_name, name_in_prose)                                                  \
    {                                                                                              \
        .name = (kind_name), .appearance = {.noun = (name_in_prose), .article = ""},               \
        .attributes = ghost_attributes, .fault = ghost_fault                                       \
    }

extern const struct ghost_behaviour blinky, inky, pinky, clyde, phantom;

/* The ghost that a maze's file places with this letter, or NULL. */
const struct ghost_behaviour *ghost_with_letter(char letter);

static inline bool entity_is_ghost(const struct entity *entity)
{
    return entity->kind->behaviour->attributes == ghost_attributes;
}

static inline const struct ghost_behaviour *ghost_behaviour(const struct entity *ghost)
{
    return (const struct ghost_behaviour *)ghost->kind->behaviour;
}

static inline enum ghost_mood ghost_mood(const struct entity *ghost)
{
    return (enum ghost_mood)entity_get(ghost, GHOST_MOOD);
}

/* For `hunt`. A ghost turns back only in a dead end or to shy away; of the ways left, these take
 * the shortest or the longest through the maze, and of equals the one on the favoured axis. */
enum axis { VERTICAL, HORIZONTAL };
enum direction ghost_toward(const struct entity *ghost, int32_t cell, enum axis favoured);
enum direction ghost_away_from(const struct entity *ghost, int32_t cell);
/* By the shortest way, or -1 if there is none. */
int32_t ghost_steps_to(const struct entity *ghost, int32_t cell);
/* The tile up to `steps` from `cell` that way, stopping short of a wall. */
int32_t ghost_look_along(const struct entity *ghost, int32_t cell, enum direction direction,
                         int steps);

struct offset {
    int32_t south, east;
};
struct offset ghost_offset_to(const struct entity *ghost, int32_t cell);
/* How many steps it would be from a ghost or a hero, if there were no walls. */
int32_t maze_straight_steps(const struct entity *from, int32_t cell);

struct entity *ghost_spawn(struct entity *board, const struct ghost_behaviour *ghost, int32_t cell);
int ghost_step_ms(const struct entity *ghost);
void ghost_step(struct entity *ghost, const struct party *party);
void ghost_be_eaten(struct entity *ghost);
/* As at the start of a level. */
void ghosts_reset(struct entity *board);
void ghosts_frighten(struct entity *board);
void ghosts_calm_when_due(struct entity *board);

/* Brings the phantom, or takes it away, when the clock says so. */
void phantom_come_or_go(struct entity *board, const struct party *party);
