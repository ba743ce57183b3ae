/* Inky favours left and right. From afar he makes for a spot behind you; close by, for you. */
#include "games/arcade/maze/ghost.h"

enum { CLOSE = 6, TILES_BEHIND = 3 };

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    enum direction direct = ghost_toward(ghost, hero->cell, HORIZONTAL);
    if (search_distance(&ghost->sim->search, ghost->cell) <= CLOSE)
        return direct;
    enum direction behind = direction_opposite((enum direction)entity_get(hero, HERO_FACING));
    return ghost_toward(ghost, ghost_look_along(ghost, hero->cell, behind, TILES_BEHIND),
                        HORIZONTAL);
}

const struct ghost_behaviour inky = {
    .behaviour = GHOST_BEHAVIOUR("inky", "Inky"),
    .about = "Inky, in blue, creeps up behind.",
    .look = {"inky", 'I', HUE_CYAN},
    .hunt = hunt,
};
