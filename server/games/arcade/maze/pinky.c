/* Pinky heads you off: she aims four tiles ahead of you, and once she is in your path, at you. */
#include "games/arcade/maze/ghost.h"

enum { TILES_AHEAD = 4 };

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    enum direction facing = (enum direction)entity_get(hero, HERO_FACING);
    int32_t aim = hero->cell;
    for (int ahead = 0; ahead < TILES_AHEAD && aim != ghost->cell; ahead++)
        aim = ghost_look_along(ghost, aim, facing, 1);
    return ghost_toward(ghost, aim == ghost->cell ? hero->cell : aim, VERTICAL);
}

const struct ghost_behaviour pinky = {
    .behaviour = GHOST_BEHAVIOUR("pinky", "Pinky"),
    .about = "Pinky tries to head you off.",
    .look = {"pinky", 'K', HUE_MAGENTA},
    .lie_in_ticks = TICKS_PER_SECOND,
    .hunt = hunt,
};
