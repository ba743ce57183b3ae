/* Clyde comes for you, but loses his nerve within eight tiles. */
#include "games/arcade/maze/ghost.h"

enum { SHY_WITHIN = 8 };

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    struct offset offset = ghost_offset_to(ghost, hero->cell);
    if (offset.south * offset.south + offset.east * offset.east <= SHY_WITHIN * SHY_WITHIN)
        return ghost_away_from(ghost, hero->cell);
    return ghost_toward(ghost, hero->cell, HORIZONTAL);
}

const struct ghost_behaviour clyde = {
    .behaviour = GHOST_BEHAVIOUR("clyde", "Clyde"),
    .look = {"clyde", 'C', HUE_YELLOW},
    .lie_in_ticks = 2 * TICKS_PER_SECOND,
    .hunt = hunt,
};
