/* Blinky goes straight for you, up and down before left and right. */
#include "games/arcade/maze/ghost.h"

static enum direction hunt(const struct entity *ghost, const struct entity *hero)
{
    return ghost_toward(ghost, hero->cell, VERTICAL);
}

const struct ghost_behaviour blinky = {
    .behaviour = GHOST_BEHAVIOUR("blinky", "Blinky"),
    .about = "Blinky, in red, comes right at you.",
    .look = {"blinky", 'B', HUE_RED},
    .hunt = hunt,
};
