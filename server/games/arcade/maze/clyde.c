/* Clyde comes for you, but loses his nerve within eight tiles. */
#include "games/arcade/maze/ghost.h"

enum { SHY_WITHIN = 8 };

static bool is_near(const struct entity *ghost, const struct entity *hero)
{
    struct offset offset = ghost_offset_to(ghost, hero->cell);
    return offset.south * offset.south + offset.east * offset.east <= SHY_WITHIN * SHY_WITHIN;
}

/* Behind a wall he keeps going, or he would dither wherever he is furthest from you. */
static bool shies_from(const struct entity *ghost, const struct entity *hero)
{
    return is_near(ghost, hero) && ghost_steps_to(ghost, hero->cell) <= SHY_WITHIN;
}

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    if (is_near(ghost, hero))
        return ghost_away_from(ghost, hero->cell);
    return ghost_toward(ghost, hero->cell, HORIZONTAL);
}

const struct ghost_behaviour clyde = {
    .behaviour = GHOST_BEHAVIOUR("clyde", "Clyde"),
    .about = "Clyde loses his nerve up close.",
    .look = {"clyde", 'C', HUE_YELLOW},
    .lie_in_ticks = 2 * TICKS_PER_SECOND,
    .hunt = hunt,
    .shies_from = shies_from,
};
