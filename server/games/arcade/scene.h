/* The parts of a scene that every tile game builds alike. */
#pragma once

#include "games/arcade/party.h"

/* The player's own hero, or for a watcher the owner's. */
const struct entity *scene_followed(const struct entity *board, const struct entity *player);
/* Adds every hero, the followed one last so that it is on top. `pose` sets its state and pace. */
void scene_add_heroes(struct scene *scene, const struct entity *followed,
                      void (*pose)(struct sprite *sprite));
PRINTF_LIKE(3)
void scene_add_gauge(struct scene *scene, const char *label, const char *format, ...);
/* The first banner set is the one shown. `keys` follows it where there is a keyboard; or NULL. */
PRINTF_LIKE(3)
void scene_set_banner(struct scene *scene, const char *keys, const char *format, ...);
/* Sets a banner for a watcher, or for an owner who has a request to answer. */
void scene_announce_visitors(struct scene *scene, const struct entity *player);
