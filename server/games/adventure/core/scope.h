/* What a player can see and reach. Every command and rule asks here. */
#pragma once

#include "games/adventure/core/object.h"

/* A light that lies in the room, or that anyone there carries, lights it unless it is shut away. */
bool scope_is_lit(const struct entity *player);
/* True if what it holds is in view: an open container, or a surface. */
bool scope_shows_contents(const struct entity *holder);
/* "in" or "on" for one that does; else NULL. */
const char *scope_preposition(const struct entity *holder);

/* Visits each character and thing within reach until `visit` returns false: what the player holds,
 * and then, if there is light, what is in the room; each followed by what it shows. */
void scope_each(const struct entity *player, bool (*visit)(void *context, struct entity *object),
                void *context);
bool scope_reaches(const struct entity *player, const struct entity *object);
/* The first within reach, or NULL. */
struct entity *scope_find_kind(const struct entity *player, const struct kind *kind);
/* The room's scenery, of which there is none in the dark. */
const struct scenery *scope_scenery(const struct entity *player, size_t *count);
